package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"iter"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/model/record"
)

const (
	// ChallengesPerDay is the most challenges that a player makes in 24 hours.
	ChallengesPerDay = 50
	// challengesListed is the most rows in a list of challenges.
	challengesListed = 50
	// PlaysListed is the most plays of a challenge that are read at once.
	PlaysListed = 200

	// maxIDDraws bounds the search for an unused id, in case the source of randomness is broken.
	maxIDDraws = 20
)

// ErrTooManyChallenges refuses a challenge beyond [ChallengesPerDay].
var ErrTooManyChallenges = fmt.Errorf("more than %d challenges in a day", ChallengesPerDay)

var errNoFreeID = errors.New("every random id drawn was taken")

// NewChallenge asks for a challenge.
type NewChallenge struct {
	Name string
	Game engine.Game // a new game around the secret, or a finished one

	// A form says which challenge was its author's latest. If they have made the same one since, it was sent twice.
	FromForm bool
	Latest   record.ChallengeID
}

// CreateChallenge stores a challenge, or returns the one that its form has made already.
func (s *Store) CreateChallenge(ctx context.Context, author record.PlayerID, order NewChallenge, now time.Time, random io.Reader) (id record.ChallengeID, err error) {
	err = s.writeAs(ctx, author, func(c *conn, author record.PlayerID) error {
		id, err = one(c, column[record.ChallengeID], `
			SELECT id FROM (SELECT id, name, game FROM challenges WHERE author = $1 `+newestFirst+` LIMIT 1)
			WHERE $2 AND id != $3 AND name = $4 AND game = $5`, author[:], order.FromForm, int64(order.Latest), order.Name, order.Game.Bytes())
		if errors.Is(err, ErrNotFound) {
			id, err = c.createChallenge(author, order.Name, order.Game, now, random)
		}
		return err
	})
	return id, err
}

func (c *conn) createChallenge(author record.PlayerID, name string, game engine.Game, now time.Time, random io.Reader) (record.ChallengeID, error) {
	made, err := one(c, column[int], `SELECT count(*) FROM challenges WHERE author = $1 AND created > $2`,
		author[:], now.Add(-24*time.Hour).UnixMilli())
	if err != nil {
		return 0, err
	}
	if made >= ChallengesPerDay {
		return 0, ErrTooManyChallenges
	}
	for range maxIDDraws {
		id, err := record.NewLinkID[record.Challenge](random)
		if err != nil {
			return 0, err
		}
		added, err := c.execChanged(`
			INSERT INTO challenges (id, author, name, game, created) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT DO NOTHING`, int64(id), author[:], name, game.Bytes(), now.UnixMilli())
		if err != nil || added {
			return id, err
		}
	}
	return 0, errNoFreeID
}

const newestFirst = `ORDER BY created DESC, rowid DESC`

// The mode is in the text, and no parameter, so that the partial index results_by_challenge applies.
var (
	isChallenge     = fmt.Sprintf(`mode = %d`, record.ModeChallenge)
	selectChallenge = `
		SELECT id, name, game, created, author = $1,
			(SELECT count(*) FROM results WHERE ` + isChallenge + ` AND slot = challenges.id)
		FROM challenges `
)

// Challenge returns a challenge as a player sees it, or [ErrNotFound].
func (s *Store) Challenge(ctx context.Context, player record.PlayerID, id record.ChallengeID) (record.Challenge, error) {
	return readOneAs(ctx, s, player, scanChallenge, selectChallenge+`WHERE id = $2`, int64(id))
}

// Challenges returns the latest challenges that a player made, the newest first.
func (s *Store) Challenges(ctx context.Context, author record.PlayerID) ([]record.Challenge, error) {
	return readAllAs(ctx, s, author, scanChallenge, selectChallenge+`WHERE author = $1 `+newestFirst+` LIMIT $2`, challengesListed)
}

// AllChallenges yields every challenge that a player made, oldest first.
func (s *Store) AllChallenges(ctx context.Context, author record.PlayerID) iter.Seq2[record.Challenge, error] {
	key := func(c record.Challenge) []any { return []any{c.Created.UnixMilli(), c.ID} }
	return inPages(ctx, s, author, scanChallenge, record.Challenge{}, key,
		selectChallenge+`WHERE author = $1 AND (created, id) > ($3, $4) ORDER BY created, id LIMIT $2`)
}

func scanChallenge(rows *sql.Rows) (c record.Challenge, err error) {
	err = rows.Scan(&c.ID, &c.Name, via(&c.Game, engine.GameFromBytes), millis(&c.Created), &c.Mine, &c.Plays)
	return c, err
}

// ChallengePlays returns plays of a challenge, the newest first, after skipping some.
// Their games hold the secret.
func (s *Store) ChallengePlays(ctx context.Context, player record.PlayerID, id record.ChallengeID, skip int) ([]record.ChallengePlay, error) {
	scan := func(rows *sql.Rows) (play record.ChallengePlay, err error) {
		err = rows.Scan(append(resultFields(&play.Result), &play.Mine)...)
		return play, err
	}
	return readAllAs(ctx, s, player, scan, `
		SELECT `+resultColumns+`, player = $1 FROM results
		WHERE `+isChallenge+` AND slot = $2 ORDER BY finished DESC, rowid DESC LIMIT $3 OFFSET $4`, int64(id), PlaysListed, skip)
}

func challengeData() playerData {
	return playerData{
		merge: []string{`UPDATE challenges SET author = $2 WHERE author = $1`},
		owns:  []owned{{holding: record.HeldChallenges, rows: `challenges WHERE author = $1`}},
	}
}
