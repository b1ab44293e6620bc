package store

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// logKept is how many of the admin's actions stay in the database.
const logKept = 1000

// Effect is what a decision changed.
type Effect struct {
	Done  bool // false if it had been done already, as after a double tap
	Rooms []room.Code

	subject string // for the admin's log
	name    string // the player's name in the subject, if it has one
}

// Decide carries out a decision of the admin's, and logs it if it changed anything.
func (s *Store) Decide(ctx context.Context, d nickname.Decision, now time.Time) (Effect, error) {
	switch d.Action {
	case nickname.Replace:
		return s.replaceName(ctx, d.Name, d.With, now)
	case nickname.Restrict:
		return s.restrictHolders(ctx, d, now)
	default:
		return s.writeLogged(ctx, d.Action, now, func(c *conn) (Effect, error) { return c.decide(d, now) })
	}
}

// decide carries out the decisions that fit in one short transaction.
func (c *conn) decide(d nickname.Decision, now time.Time) (e Effect, err error) {
	e.name = d.Name
	switch d.Action {
	case nickname.Allow:
		e.Done, err = c.allow(d.Name)
	case nickname.Lift:
		e.name, err = oneOr(c, "", column[string], `DELETE FROM restricted_players WHERE id = $1 RETURNING name`, d.Restriction)
		e.Done = e.name != ""
	case nickname.Dismiss:
		e.Done, err = c.dismiss(d.Name, d.Place)
	case nickname.DeleteChallenge:
		e.Done, err = c.deleteChallenge(d.Place.Key)
	case nickname.CloseRoom:
		e.Rooms, err = c.closeRooms(now, roomIfOpen, d.Place.Key)
		e.Done = len(e.Rooms) > 0
	case nickname.SuggestedOnly:
		e.Done, err = c.execChanged(`INSERT INTO site_settings (name, value) VALUES ($1, 'on') ON CONFLICT DO NOTHING`, suggestedOnlySetting)
	case nickname.AnyNames:
		e.Done, err = c.execChanged(`DELETE FROM site_settings WHERE name = $1`, suggestedOnlySetting)
	default:
		err = fmt.Errorf("no such action as %q", d.Action)
	}
	e.subject = cmp.Or(e.name, d.Place.Key)
	return e, err
}

// allow lets a name be taken in all its spellings, whether the admin or the screen refused it.
func (c *conn) allow(name string) (bool, error) {
	stem := nickname.Stem(name)
	unblocked, err := c.execChanged(`DELETE FROM replaced_names WHERE likeness IN ($1, $2)`, stem, nickname.Digest(stem))
	if err != nil || nickname.Screen(name) == nil {
		return unblocked, err
	}
	added, err := c.execChanged(`INSERT OR IGNORE INTO allowed_names (digest) VALUES ($1)`, nickname.Digest(stem))
	return unblocked || added, err
}

func (c *conn) dismiss(name string, place nickname.Place) (bool, error) {
	holders, err := all(c, scanPlayer, `DELETE FROM complaints WHERE name = $1 AND place = $2 RETURNING player`, name, place.String())
	for _, holder := range holders {
		err = cmp.Or(err, c.noteHolder(holder, name))
	}
	return len(holders) > 0, err
}

// writeLogged commits a change together with its line in the admin's log.
func (s *Store) writeLogged(ctx context.Context, action nickname.Action, now time.Time, apply func(*conn) (Effect, error)) (effect Effect, err error) {
	err = s.write(ctx, func(c *conn) (err error) {
		if effect, err = apply(c); err != nil || !effect.Done {
			return err
		}
		err = c.exec(`INSERT INTO admin_log (done, action, subject, likeness) VALUES ($1, $2, $3, $4)`,
			now.UnixMilli(), string(action), effect.subject, nickname.Stem(effect.name))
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

// deleteChallenge lets those who played it keep their results, with no names.
func (c *conn) deleteChallenge(key string) (bool, error) {
	id, err := record.ParseChallengeID(key)
	if err != nil {
		return false, err
	}
	if err := c.exec(`UPDATE results SET name = '' WHERE `+isChallenge+` AND slot = $1 AND name != ''`, int64(id)); err != nil {
		return false, err
	}
	return c.execChanged(`DELETE FROM challenges WHERE id = $1`, int64(id))
}

// restrictHolders keeps whoever holds a name in a place to suggested names and off the ladder.
func (s *Store) restrictHolders(ctx context.Context, d nickname.Decision, now time.Time) (Effect, error) {
	// Outside the write lock, since no index leads to a name.
	holders, err := read(ctx, s, func(c *conn) ([]record.PlayerID, error) { return c.holders(d.Place, d.Name, now) })
	if err != nil {
		return Effect{}, err
	}
	return s.writeLogged(ctx, d.Action, now, func(c *conn) (Effect, error) {
		if len(holders) == 0 {
			sentTwice, err := one(c, column[bool], `SELECT EXISTS (SELECT 1 FROM restricted_players WHERE name = $1)`, d.Name)
			if err == nil && !sentTwice {
				err = nickname.ErrGone
			}
			return Effect{}, err
		}
		effect := Effect{Done: true, subject: d.Name, name: d.Name}
		for _, holder := range holders {
			player, err := c.resolve(holder) // they may have been merged since
			if err != nil {
				return Effect{}, err
			}
			rooms, err := c.restrict(player, d.Name, d.Suggest(player), now)
			if err != nil {
				return Effect{}, err
			}
			effect.Rooms = append(effect.Rooms, rooms...)
		}
		return effect, nil
	})
}

// holders trusts a complaint first, since its player may have changed their name or left since.
func (c *conn) holders(place nickname.Place, name string, now time.Time) ([]record.PlayerID, error) {
	holders, err := all(c, scanPlayer, `SELECT player FROM complaints WHERE name = $1 AND place = $2`, name, place.String())
	if err != nil || len(holders) > 0 {
		return holders, err
	}
	kind, err := namePlaceOf(place.Kind)
	if err != nil {
		return nil, err
	}
	if kind.holders != "" {
		return all(c, scanPlayer, kind.holders, name)
	}
	entries, err := kind.entries(c, visit{place: place, now: now})
	for _, entry := range entries {
		if entry.Name == name && name != "" && !slices.Contains(holders, entry.Player) {
			holders = append(holders, entry.Player)
		}
	}
	return holders, err
}

// restrict also changes all of the player's names to the suggestion. It returns their rooms.
func (c *conn) restrict(player record.PlayerID, name, suggestion string, now time.Time) ([]room.Code, error) {
	if err := c.noteHolder(player, name); err != nil {
		return nil, err
	}
	statements := []string{
		`INSERT INTO restricted_players (player, name) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
		`DELETE FROM complaints WHERE player = $1`,
		`UPDATE ratings SET listed = FALSE, ranked = FALSE WHERE player = $1`,
	}
	for _, n := range allNameColumns() {
		statements = append(statements,
			fmt.Sprintf(`UPDATE %s SET %s = $3 WHERE %s = $1 AND %[2]s != '' AND %[4]s`, n.table, n.name, n.holder, cmp.Or(n.only, "TRUE")))
	}
	if err := c.execEach(statements, player[:], name, suggestion); err != nil {
		return nil, err
	}
	return c.editRoomsOf(player, now, func(r room.Room) room.Room {
		return r.ReplaceNames(func(held record.HeldName) bool { return held.Player == player }, suggestion)
	})
}
