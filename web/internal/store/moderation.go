package store

import (
	"context"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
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

// Decision is one action of the host's with its arguments, ready for [Store.Do].
type Decision func(ctx context.Context, s *Store, now time.Time) (Effect, error)

// Effect is what a [Decision] changed.
type Effect struct {
	Action  AdminAction
	Subject string // for the host's log
	Done    bool   // false if it had been done already, as after a double tap
	Rooms   []room.Code
}

// Do carries a decision out, and logs it if it changed anything.
func (s *Store) Do(ctx context.Context, decision Decision, now time.Time) (Effect, error) {
	return decision(ctx, s, now)
}

// writeLogged is write, with the change's line in the host's log.
func (s *Store) writeLogged(ctx context.Context, now time.Time, apply func(*conn) (Effect, error)) (effect Effect, err error) {
	err = s.write(ctx, func(c *conn) (err error) {
		if effect, err = apply(c); err != nil || !effect.Done {
			return err
		}
		err = c.exec(`INSERT INTO admin_log (done, action, subject) VALUES ($1, $2, $3)`, now.UnixMilli(), string(effect.Action), effect.Subject)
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

// transaction is a decision that one short transaction carries out.
func transaction(apply func(c *conn, now time.Time) (Effect, error)) Decision {
	return func(ctx context.Context, s *Store, now time.Time) (Effect, error) {
		return s.writeLogged(ctx, now, func(c *conn) (Effect, error) { return apply(c, now) })
	}
}

// oneStatement is a decision that one statement carries out.
func oneStatement(action AdminAction, subject, statement string, args ...any) Decision {
	return transaction(func(c *conn, _ time.Time) (Effect, error) {
		done, err := c.execChanged(statement, args...)
		return Effect{Action: action, Subject: subject, Done: done}, err
	})
}

// DismissReports leaves a name as it is.
func DismissReports(place record.Place, name string) Decision {
	return oneStatement(ActDismiss, name, `DELETE FROM name_reports WHERE name = $1 AND place = $2`, name, place.String())
}

// DeleteChallenge removes a challenge. Those who played it keep their results, with no names.
func DeleteChallenge(id record.ChallengeID) Decision {
	return transaction(func(c *conn, _ time.Time) (Effect, error) {
		if err := c.exec(`UPDATE results SET name = '' WHERE `+isChallenge+` AND slot = $1 AND name != ''`, int64(id)); err != nil {
			return Effect{}, err
		}
		done, err := c.execChanged(`DELETE FROM challenges WHERE id = $1`, int64(id))
		return Effect{Action: ActDeleteChallenge, Subject: id.String(), Done: done}, err
	})
}

// CloseRoom ends a room as being idle would.
func CloseRoom(code room.Code) Decision {
	return transaction(func(c *conn, now time.Time) (Effect, error) {
		closed, err := c.eachRoom(func(c *conn, code room.Code) error { return c.abandonRoom(code, now) }, roomIfOpen, string(code))
		return Effect{Action: ActCloseRoom, Subject: string(code), Done: len(closed) > 0, Rooms: closed}, err
	})
}

const roomIfOpen = `SELECT code FROM rooms WHERE code = $1`

// SetSuggestedOnly says whether every new name on the site must be a suggested one.
func SetSuggestedOnly(on bool) Decision {
	if on {
		return oneStatement(ActSuggestedOnly, "", `INSERT INTO site_settings (name, value) VALUES ($1, 'on') ON CONFLICT DO NOTHING`, suggestedOnlySetting)
	}
	return oneStatement(ActAnyNames, "", `DELETE FROM site_settings WHERE name = $1`, suggestedOnlySetting)
}
