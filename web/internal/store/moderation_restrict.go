package store

import (
	"context"
	"errors"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// Restrict keeps whoever holds a name in a place to suggested names and off the ladder.
// All of their names become the one that suggest gives them.
func Restrict(place record.Place, name string, suggest func(record.PlayerID) string) Decision {
	return func(ctx context.Context, s *Store, now time.Time) (Effect, error) {
		// Outside the write lock, since no index leads to a name.
		holders, err := read(ctx, s, func(c *conn) ([]record.PlayerID, error) { return c.holders(place, name) })
		if err != nil {
			return Effect{}, err
		}
		return s.writeLogged(ctx, now, func(c *conn) (Effect, error) {
			if len(holders) == 0 {
				return Effect{}, c.checkRestricted(name)
			}
			effect := Effect{Action: ActRestrict, Subject: name, Done: true}
			for _, holder := range holders {
				player, err := c.resolve(holder) // they may have been merged since
				if err != nil {
					return Effect{}, err
				}
				rooms, err := c.restrict(player, name, suggest(player), now)
				if err != nil {
					return Effect{}, err
				}
				effect.Rooms = append(effect.Rooms, rooms...)
			}
			return effect, nil
		})
	}
}

// checkRestricted tells a form that was sent twice from a name that has gone.
func (c *conn) checkRestricted(name string) error {
	restricted, err := one(c, column[bool], `SELECT EXISTS (SELECT 1 FROM restricted_players WHERE name = $1)`, name)
	if err == nil && !restricted {
		return ErrNameGone
	}
	return err
}

// holders trusts a report first, since its player may have changed their name or left since.
func (c *conn) holders(place record.Place, name string) ([]record.PlayerID, error) {
	reported, err := all(c, scanPlayer, `SELECT player FROM name_reports WHERE name = $1 AND place = $2`, name, place.String())
	if err != nil || len(reported) > 0 {
		return reported, err
	}
	switch place.Kind {
	case record.InRoom:
		names, err := c.roomNames(room.Code(place.Key))
		return holdersOf(names, name), err
	case record.InChallenge:
		id, err := record.ParseChallengeID(place.Key)
		if err != nil {
			return nil, err
		}
		return all(c, scanPlayer, `
			SELECT author FROM challenges WHERE id = $1 AND name = $2
			UNION SELECT player FROM results WHERE `+isChallenge+` AND slot = $1 AND name = $2`, int64(id), name)
	case record.OnLadder:
		return all(c, scanPlayer, `SELECT player FROM ratings CROSS JOIN nicknames USING (player) WHERE ranked AND name = $1`, name)
	case record.AmongRivals:
		return all(c, scanPlayer, `SELECT player FROM nicknames WHERE name = $1`, name)
	default:
		return nil, nil // a class's names come before the host only in reports
	}
}

func (c *conn) restrict(player record.PlayerID, name, suggestion string, now time.Time) ([]room.Code, error) {
	if err := c.exec(`INSERT INTO restricted_players (player, name) VALUES ($1, $2) ON CONFLICT DO NOTHING`, player[:], name); err != nil {
		return nil, err
	}
	err := c.execEach([]string{
		`DELETE FROM name_reports WHERE player = $1`,
		`UPDATE ratings SET listed = FALSE, ranked = FALSE WHERE player = $1`,
	}, player[:])
	if err != nil {
		return nil, err
	}
	err = c.execEach([]string{
		`UPDATE challenges SET name = $2 WHERE author = $1 AND name != ''`,
		`UPDATE results SET name = $2 WHERE player = $1 AND ` + isChallenge + ` AND name != ''`,
		`UPDATE nicknames SET name = $2 WHERE player = $1`,
		`UPDATE class_rows SET name = $2 WHERE player = $1`,
	}, player[:], suggestion)
	if err != nil {
		return nil, err
	}
	return c.editRoomsOf(player, now, func(r room.Room) room.Room {
		return r.ReplaceNames(func(held record.HeldName) bool { return held.Player == player }, suggestion)
	})
}

// LiftRestriction undoes [Restrict], except that the player's names stay as they are now.
func LiftRestriction(id int) Decision {
	return transaction(func(c *conn, _ time.Time) (Effect, error) {
		name, err := one(c, column[string], `DELETE FROM restricted_players WHERE id = $1 RETURNING name`, id)
		if errors.Is(err, ErrNotFound) {
			return Effect{}, nil
		}
		return Effect{Action: ActLift, Subject: name, Done: true}, err
	})
}

func moderationData() playerData {
	return playerData{
		merge: []string{
			`UPDATE OR REPLACE name_reports SET player = $2 WHERE player = $1`,
			`UPDATE OR REPLACE restricted_players SET player = $2 WHERE player = $1`,
			// By now the rating is $2's, and a merge must be no way back onto the ladder.
			`UPDATE ratings SET listed = FALSE, ranked = FALSE WHERE player IN ($1, $2) AND player IN (SELECT player FROM restricted_players)`,
		},
		erase: []string{
			`DELETE FROM name_reports WHERE player = $1`,
			`DELETE FROM restricted_players WHERE player = $1`,
		},
	}
}
