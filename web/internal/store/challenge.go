package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/internal/record"
)

const (
	// ChallengesPerDay is the most challenges that a player makes in 24 hours.
	ChallengesPerDay = 50
	// ChallengesListed is the most rows in a list of challenges or of their plays.
	ChallengesListed = 50

	// maxIDDraws bounds the search for an unused id, in case the source of randomness is broken.
	maxIDDraws = 20
)

// ErrTooManyChallenges refuses a challenge beyond [ChallengesPerDay].
var ErrTooManyChallenges = fmt.Errorf("more than %d challenges in a day", ChallengesPerDay)

var errNoFreeID = errors.New("every random id drawn was taken")

// CreateChallenge stores a challenge. The game is either a new one, around a
// secret that the author picked, or one that they finished.
func (s *Store) CreateChallenge(ctx context.Context, author record.PlayerID, name string, game engine.Game, now time.Time, random io.Reader) (record.ChallengeID, error) {
	if game.IsZero() {
		return 0, errors.New("a challenge needs a secret")
	}
	var id record.ChallengeID
	err := s.writeAs(ctx, author, func(c *conn, author record.PlayerID) error {
		made, err := one(c, column[int], `SELECT count(*) FROM challenges WHERE author = $1 AND created > $2`,
			author[:], now.Add(-24*time.Hour).UnixMilli())
		if err != nil {
			return err
		}
		if made >= ChallengesPerDay {
			return ErrTooManyChallenges
		}
		for range maxIDDraws {
			if id, err = record.NewChallengeID(random); err != nil {
				return err
			}
			added, err := c.execChanged(`
				INSERT INTO challenges (id, author, name, game, created) VALUES ($1, $2, $3, $4, $5)
				ON CONFLICT DO NOTHING`, int64(id), author[:], name, game.Bytes(), now.UnixMilli())
			if err != nil || added {
				return err
			}
		}
		return errNoFreeID
	})
	return id, err
}

// The mode is spelled out so that the partial index results_by_challenge applies.
const (
	isChallenge     = `mode = 4`
	selectChallenge = `
		SELECT id, name, game, created, author = $1,
			(SELECT count(*) FROM results WHERE ` + isChallenge + ` AND slot = challenges.id)
		FROM challenges `
)

// Challenge returns a challenge as a player sees it, or [ErrNotFound].
func (s *Store) Challenge(ctx context.Context, player record.PlayerID, id record.ChallengeID) (record.Challenge, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (record.Challenge, error) {
		return one(c, scanChallenge, selectChallenge+`WHERE id = $2`, player[:], int64(id))
	})
}

// Challenges returns the latest challenges that a player made, the newest first.
func (s *Store) Challenges(ctx context.Context, author record.PlayerID) ([]record.Challenge, error) {
	return readAs(ctx, s, author, func(c *conn, author record.PlayerID) ([]record.Challenge, error) {
		return all(c, scanChallenge, selectChallenge+`WHERE author = $1 ORDER BY created DESC LIMIT $2`,
			author[:], ChallengesListed)
	})
}

func scanChallenge(rows *sql.Rows) (c record.Challenge, err error) {
	var game []byte
	var created int64
	if err := rows.Scan(&c.ID, &c.Name, &game, &created, &c.Mine, &c.Plays); err != nil {
		return record.Challenge{}, err
	}
	c.Created = fromMillis(created)
	c.Game, err = engine.GameFromBytes(game)
	return c, err
}

// ChallengePlays returns the latest plays of a challenge, the newest first.
// Their games hold the secret.
func (s *Store) ChallengePlays(ctx context.Context, player record.PlayerID, id record.ChallengeID) ([]record.ChallengePlay, error) {
	scan := func(rows *sql.Rows) (play record.ChallengePlay, err error) {
		play.Result, err = scanResultAnd(rows, &play.Mine)
		return play, err
	}
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) ([]record.ChallengePlay, error) {
		return all(c, scan, `
			SELECT `+resultColumns+`, player = $1 FROM results
			WHERE `+isChallenge+` AND slot = $2 ORDER BY finished DESC LIMIT $3`,
			player[:], int64(id), ChallengesListed)
	})
}
