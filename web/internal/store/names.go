package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

const (
	// namesPerPlace is the most names that are read of one place: the latest.
	namesPerPlace = 1000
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
		err = c.eachPlace(viewer, place, now, func(_ record.Place, shown []record.HeldName) {
			for _, held := range shown {
				if !slices.Contains(names, held.Name) {
					names = append(names, held.Name)
				}
			}
		})
		return names, err
	})
}

// ReportName tells the host of a name that the viewer can see in a place.
// It looks before it takes the write lock, since a place may show a thousand names.
func (s *Store) ReportName(ctx context.Context, viewer record.PlayerID, place record.Place, name string, now time.Time) error {
	seenAt, err := readAs(ctx, s, viewer, func(c *conn, viewer record.PlayerID) (map[record.PlayerID]record.Place, error) {
		seenAt := map[record.PlayerID]record.Place{}
		return seenAt, c.eachPlace(viewer, place, now, func(place record.Place, shown []record.HeldName) {
			for _, holder := range holdersOf(shown, name) {
				seenAt[holder] = place
			}
		})
	})
	if err != nil {
		return err
	}
	if len(seenAt) == 0 {
		return ErrNameGone
	}
	return s.write(ctx, func(c *conn) error {
		for holder, place := range seenAt {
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

// eachPlace visits a place with the names that a viewer sees there. The lobby stands for each
// of the viewer's rooms, so that a report from it names a room that the host can close.
func (c *conn) eachPlace(viewer record.PlayerID, place record.Place, now time.Time, visit func(record.Place, []record.HeldName)) error {
	if place.Kind != record.InLobby {
		shown, err := c.namesSeenBy(viewer, place, now)
		visit(place, shown)
		return err
	}
	_, err := c.eachRoom(func(c *conn, code room.Code) error {
		return c.eachPlace(viewer, record.Place{Kind: record.InRoom, Key: string(code)}, now, visit)
	}, `SELECT code FROM seats JOIN rooms ON code = room WHERE player = $1 AND present ORDER BY touched DESC LIMIT $2`, viewer[:], RoomsPerPlayer)
	return err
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
	case record.InLobby: // eachPlace visits its rooms
	case record.InClass:
		names, err = c.classNames(viewer, place.Key)
	case record.InChallenge:
		names, err = c.challengeNames(viewer, place.Key)
	case record.OnLadder:
		names, err = c.ladderNames(now)
	case record.AmongRivals:
		names, err = all(c, scanHeldName, `
			SELECT player, name FROM nicknames WHERE player IN
				(SELECT rival FROM duels WHERE player = $1 UNION SELECT rival FROM series WHERE player = $1) LIMIT $2`, viewer[:], namesPerPlace)
	}
	return slices.DeleteFunc(names, func(held record.HeldName) bool { return held.Name == "" || held.Player == viewer }), err
}

// roomNames finds none in a room that has gone.
func (c *conn) roomNames(code room.Code) ([]record.HeldName, error) {
	found, err := c.room(record.PlayerID{}, code)
	if errors.Is(err, ErrNotFound) || errors.Is(err, ErrRoomExpired) || errors.Is(err, room.ErrDamaged) {
		return nil, nil
	}
	return found.Names(), err
}

// classNames drops the number that tells twins apart, so that replacing the name reaches their room too.
func (c *conn) classNames(host record.PlayerID, code string) ([]record.HeldName, error) {
	names, err := all(c, scanHeldName, `
		SELECT DISTINCT player, name FROM class_rounds JOIN class_rows ON round = id
		WHERE host = $1 AND room = $2 AND player IS NOT NULL LIMIT $3`, host[:], code, namesPerPlace)
	for i, held := range names {
		names[i].Name = room.WithoutTwinNumber(held.Name)
	}
	return names, err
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
			ORDER BY finished DESC LIMIT $3)`, viewer[:], int64(id), namesPerPlace)
}

func (c *conn) ladderNames(now time.Time) ([]record.HeldName, error) {
	return all(c, scanHeldName, `
		SELECT player, name FROM ratings CROSS JOIN nicknames USING (player)
		WHERE ranked AND day >= $1 ORDER BY points DESC LIMIT $2`, record.FirstActiveDay(now), ladderRungs)
}
