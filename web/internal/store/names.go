package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/rivalry"
	"numberbaseball/web/internal/room"
)

const (
	// namesAPlace is the most names that are read of one place: the latest.
	namesAPlace = 1000
	// nameReportLifetime is how long a report waits for the host.
	nameReportLifetime = 90 * 24 * time.Hour
)

// ErrNameGone refuses a name that is not, or no longer, shown in a place.
var ErrNameGone = errors.New("the name is not there")

func scanHeldName(rows *sql.Rows) (held record.HeldName, err error) {
	var player []byte
	err = rows.Scan(&player, &held.Name)
	copy(held.Player[:], player)
	return held, err
}

// NamesAt lists the names of other people that a viewer can see in a place, once each.
func (s *Store) NamesAt(ctx context.Context, viewer record.PlayerID, place record.Place, now time.Time) ([]string, error) {
	return readAs(ctx, s, viewer, func(c *conn, viewer record.PlayerID) (names []string, err error) {
		shown, err := c.namesSeenBy(viewer, place, now)
		for _, held := range shown {
			if !slices.Contains(names, held.Name) {
				names = append(names, held.Name)
			}
		}
		return names, err
	})
}

// ReportName tells the host of a name that the viewer can see in a place.
func (s *Store) ReportName(ctx context.Context, viewer record.PlayerID, place record.Place, name string, now time.Time) error {
	return s.writeAs(ctx, viewer, func(c *conn, viewer record.PlayerID) error {
		shown, err := c.namesSeenBy(viewer, place, now)
		if err != nil {
			return err
		}
		holders := holdersOf(shown, name)
		if len(holders) == 0 {
			return ErrNameGone
		}
		for _, holder := range holders {
			err := c.exec(`
				INSERT INTO name_reports (player, name, place, reports, latest) VALUES ($1, $2, $3, 1, $4)
				ON CONFLICT DO UPDATE SET reports = reports + 1, latest = $4`, holder[:], name, place.String(), now.UnixMilli())
			if err != nil {
				return err
			}
		}
		return c.exec(`DELETE FROM name_reports WHERE latest <= $1`, now.Add(-nameReportLifetime).UnixMilli())
	})
}

func holdersOf(names []record.HeldName, name string) (holders []record.PlayerID) {
	for _, held := range names {
		if held.Name == name && !slices.Contains(holders, held.Player) {
			holders = append(holders, held.Player)
		}
	}
	return holders
}

// namesSeenBy keeps from a viewer the names in other people's reports, challenges and records.
func (c *conn) namesSeenBy(viewer record.PlayerID, place record.Place, now time.Time) (names []record.HeldName, err error) {
	switch place.Kind {
	case record.InRoom:
		names, err = c.roomNames(room.Code(place.Key))
	case record.InClass:
		names, err = all(c, scanHeldName, `
			SELECT DISTINCT player, name FROM class_rounds JOIN class_rows ON round = id
			WHERE host = $1 AND room = $2 AND player IS NOT NULL LIMIT $3`, viewer[:], place.Key, namesAPlace)
	case record.InChallenge:
		names, err = c.challengeNames(viewer, place.Key)
	case record.OnLadder:
		names, err = c.ladderNames(now)
	case record.AmongRivals:
		names, err = all(c, scanHeldName, `
			SELECT player, name FROM nicknames WHERE player IN
				(SELECT rival FROM duels WHERE player = $1 UNION SELECT rival FROM series WHERE player = $1) LIMIT $2`, viewer[:], namesAPlace)
	}
	return slices.DeleteFunc(names, func(held record.HeldName) bool { return held.Name == "" || held.Player == viewer }), err
}

// roomNames finds none in a room that has gone.
func (c *conn) roomNames(code room.Code) ([]record.HeldName, error) {
	found, err := c.room(record.PlayerID{}, code, nil)
	if errors.Is(err, ErrNotFound) || errors.Is(err, ErrRoomExpired) || errors.Is(err, room.ErrDamaged) {
		return nil, nil
	}
	return found.Names(), err
}

// challengeNames has the author's, and for the author and those who finished, the players' too.
func (c *conn) challengeNames(viewer record.PlayerID, key string) ([]record.HeldName, error) {
	id, err := record.ParseChallengeID(key)
	if err != nil {
		return nil, err
	}
	return all(c, scanHeldName, `
		SELECT author, name FROM challenges WHERE id = $2
		UNION ALL SELECT * FROM (
			SELECT player, name FROM results WHERE `+isChallenge+` AND slot = $2 AND name != '' AND (
				EXISTS (SELECT 1 FROM challenges WHERE id = $2 AND author = $1) OR
				EXISTS (SELECT 1 FROM results WHERE player = $1 AND `+isChallenge+` AND slot = $2))
			ORDER BY finished DESC LIMIT $3)`, viewer[:], int64(id), namesAPlace)
}

func (c *conn) ladderNames(now time.Time) ([]record.HeldName, error) {
	return all(c, scanHeldName, `
		SELECT player, name FROM ratings CROSS JOIN nicknames USING (player)
		WHERE ranked AND day >= $1 ORDER BY points DESC LIMIT $2`, rivalry.FirstActiveDay(now), ladderRungs)
}

// NameRules is what the host has decided that bears on one player's nickname.
type NameRules struct {
	SuggestedOnly bool // on the whole site, or for this player
	Restricted    bool // this player, who is also kept off the ladder
	Replaced      []string
}

// NameRules returns the rules for a player, and which of some names the host has replaced.
func (s *Store) NameRules(ctx context.Context, player record.PlayerID, names ...string) (NameRules, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (rules NameRules, err error) {
		if rules.Restricted, err = one(c, column[bool], `SELECT count(*) > 0 FROM restricted_players WHERE player = $1`, player[:]); err != nil {
			return rules, err
		}
		everyone, err := c.setting(suggestedOnlySetting)
		rules.SuggestedOnly = rules.Restricted || everyone != ""
		for _, name := range names {
			replaced, err := one(c, column[bool], `SELECT count(*) > 0 FROM replaced_names WHERE likeness = $1`, room.Likeness(name))
			if err != nil {
				return rules, err
			}
			if replaced {
				rules.Replaced = append(rules.Replaced, name)
			}
		}
		return rules, err
	})
}

// HasNameRules reports whether [Store.NameRules] could find any.
func (s *Store) HasNameRules(ctx context.Context) (bool, error) {
	return read(ctx, s, func(c *conn) (bool, error) {
		return one(c, column[bool], `
			SELECT EXISTS (SELECT 1 FROM restricted_players) OR EXISTS (SELECT 1 FROM replaced_names)
				OR EXISTS (SELECT 1 FROM site_settings WHERE name = $1 AND value != '')`, suggestedOnlySetting)
	})
}

// currentName follows what the host did to a name while it was in a cookie, with a challenge under way.
func (c *conn) currentName(player record.PlayerID, name string) (string, error) {
	if name == "" {
		return "", nil
	}
	return one(c, column[string], `
		SELECT coalesce(
			(SELECT replacement FROM replaced_names WHERE likeness = $3),
			(SELECT '' FROM restricted_players WHERE player = $1 AND name = $2), $2)`, player[:], name, room.Likeness(name))
}
