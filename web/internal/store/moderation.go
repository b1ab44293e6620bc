package store

import (
	"context"
	"errors"
	"time"

	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/room"
)

// logKept is how many of the host's actions stay in the database.
const logKept = 1000

// AdminAction is a kind of thing that the host can do. Its text is stored and logged.
type AdminAction string

// The actions.
const (
	ActReplace         AdminAction = "replace"
	ActAllow           AdminAction = "allow"
	ActRestrict        AdminAction = "restrict"
	ActLift            AdminAction = "lift"
	ActDismiss         AdminAction = "dismiss"
	ActDeleteChallenge AdminAction = "delete-challenge"
	ActCloseRoom       AdminAction = "close-room"
	ActSuggestedOnly   AdminAction = "suggested-only"
	ActAnyNames        AdminAction = "any-names"
)

// Deed is one action of the host's, ready for [Store.Do].
type Deed struct {
	Action AdminAction
	apply  func(c *conn, now time.Time) (Effect, error)
}

// Effect is what a [Deed] changed.
type Effect struct {
	Done    bool // false if it had been done already, as after a double tap
	Subject string
	Rooms   []room.Code
}

// Do carries a deed out and logs it, in one transaction.
func (s *Store) Do(ctx context.Context, deed Deed, now time.Time) (effect Effect, err error) {
	err = s.write(ctx, func(c *conn) (err error) {
		if effect, err = deed.apply(c, now); err != nil || !effect.Done {
			return err
		}
		err = c.exec(`INSERT INTO admin_log (done, action, subject) VALUES ($1, $2, $3)`, now.UnixMilli(), string(deed.Action), effect.Subject)
		if err != nil {
			return err
		}
		return c.exec(`DELETE FROM admin_log WHERE id <= last_insert_rowid() - $1`, logKept)
	})
	if err != nil {
		return Effect{}, err
	}
	return effect, nil
}

// statementDeed is a deed of one statement.
func statementDeed(action AdminAction, subject, statement string, args ...any) Deed {
	return Deed{action, func(c *conn, _ time.Time) (Effect, error) {
		done, err := c.execChanged(statement, args...)
		return Effect{Done: done, Subject: subject}, err
	}}
}

// ReplaceName changes a name wherever it is stored, whoever holds it, and takes it out of use.
func ReplaceName(name, with string) Deed {
	return Deed{ActReplace, func(c *conn, now time.Time) (effect Effect, err error) {
		effect.Subject = name + " → " + with
		effect.Done, err = c.execChanged(`
			INSERT INTO replaced_names (likeness, name, replacement) VALUES ($1, $2, $3)
			ON CONFLICT DO UPDATE SET name = $2, replacement = $3 WHERE name != $2 OR replacement != $3`, room.Likeness(name), name, with)
		if err != nil {
			return effect, err
		}
		if err := c.exec(`DELETE FROM replaced_names WHERE likeness = $1`, room.Likeness(with)); err != nil {
			return effect, err
		}
		effect.Rooms, err = c.eachRoom(func(c *conn, code room.Code) error {
			return c.editRoom(code, now, func(r room.Room) room.Room {
				return r.ReplaceNames(func(held record.HeldName) bool { return held.Name == name }, with)
			})
		}, `SELECT code FROM rooms WHERE instr(state, $1)`, []byte(name))
		if err != nil {
			return effect, err
		}
		return effect, c.execEach([]string{
			`UPDATE challenges SET name = $2 WHERE name = $1`,
			`UPDATE results INDEXED BY results_by_challenge SET name = $2 WHERE ` + isChallenge + ` AND name = $1`,
			`UPDATE nicknames SET name = $2 WHERE name = $1`,
			// A report tells twins apart as their room did: "Kim (2)".
			`UPDATE class_rows SET name = $2 || substr(name, length($1) + 1) WHERE name = $1 OR instr(name, $1 || ' (') = 1`,
			`UPDATE replaced_names SET replacement = $2 WHERE replacement = $1`,
			`DELETE FROM name_reports WHERE name = $1 AND name != $2`,
		}, name, with)
	}}
}

// AllowName puts a replaced name back into use.
func AllowName(name string) Deed {
	return statementDeed(ActAllow, name, `DELETE FROM replaced_names WHERE likeness = $1`, room.Likeness(name))
}

// DismissReports leaves a name as it is.
func DismissReports(place record.Place, name string) Deed {
	return statementDeed(ActDismiss, name, `DELETE FROM name_reports WHERE name = $1 AND place = $2`, name, place.String())
}

// Restrict keeps whoever holds a name in a place to suggested names and off the ladder.
// All of their names become the one that suggest gives them.
func Restrict(place record.Place, name string, suggest func(record.PlayerID) string) Deed {
	return Deed{ActRestrict, func(c *conn, now time.Time) (Effect, error) {
		holders, err := c.holders(place, name)
		if err != nil {
			return Effect{}, err
		}
		if len(holders) == 0 {
			return Effect{}, ErrNameGone
		}
		effect := Effect{Done: true, Subject: name}
		for _, player := range holders {
			rooms, err := c.restrict(player, name, suggest(player), now)
			if err != nil {
				return effect, err
			}
			effect.Rooms = append(effect.Rooms, rooms...)
		}
		return effect, nil
	}}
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
func LiftRestriction(id int) Deed {
	return Deed{ActLift, func(c *conn, _ time.Time) (Effect, error) {
		name, err := one(c, column[string], `DELETE FROM restricted_players WHERE id = $1 RETURNING name`, id)
		if errors.Is(err, ErrNotFound) {
			return Effect{}, nil
		}
		return Effect{Done: true, Subject: name}, err
	}}
}

// DeleteChallenge removes a challenge. Those who played it keep their results, with no names.
func DeleteChallenge(id record.ChallengeID) Deed {
	return Deed{ActDeleteChallenge, func(c *conn, _ time.Time) (Effect, error) {
		if err := c.exec(`UPDATE results SET name = '' WHERE `+isChallenge+` AND slot = $1`, int64(id)); err != nil {
			return Effect{}, err
		}
		done, err := c.execChanged(`DELETE FROM challenges WHERE id = $1`, int64(id))
		return Effect{Done: done, Subject: id.String()}, err
	}}
}

// CloseRoom ends a room as being idle would.
func CloseRoom(code room.Code) Deed {
	return Deed{ActCloseRoom, func(c *conn, now time.Time) (Effect, error) {
		closed, err := c.eachRoom(func(c *conn, code room.Code) error { return c.abandonRoom(code, now) },
			`SELECT code FROM rooms WHERE code = $1`, string(code))
		return Effect{Done: len(closed) > 0, Subject: string(code), Rooms: closed}, err
	}}
}

// SetSuggestedOnly says whether every new name on the site must be a suggested one.
func SetSuggestedOnly(on bool) Deed {
	if on {
		return statementDeed(ActSuggestedOnly, "", `INSERT INTO site_settings (name, value) VALUES ($1, 'on') ON CONFLICT DO NOTHING`, suggestedOnlySetting)
	}
	return statementDeed(ActAnyNames, "", `DELETE FROM site_settings WHERE name = $1`, suggestedOnlySetting)
}
