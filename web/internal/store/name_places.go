package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

const (
	// namesPerPlace is the most names that are read of one place: the latest.
	namesPerPlace = 1000
	// recentListed is how many rooms, challenges, plays, duels and nicknames the admin's page reads, of each.
	recentListed = 30
)

// namePlace is a kind of page that shows names: all that complaints, replacements and restrictions need to know of it.
type namePlace struct {
	kind nickname.PlaceKind
	// parseKey gives a key its one spelling. It is nil for a kind that has one page.
	parseKey func(string) (string, error)
	// columns store its names. A room's are inside its state, and are changed through the room.
	columns []nameColumn
	// entries reads the names on one page, for package nickname to say which the viewer may see.
	entries func(c *conn, v visit) ([]nickname.Entry, error)
	// recent, which is optional, reads the latest names for the admin.
	recent func(c *conn, now time.Time) ([]nickname.Placed, error)
	// holders, which is optional, finds who has the name $1 where the page differs for each viewer.
	holders string
}

// nameColumn is a column of names, beside the column of their holders.
type nameColumn struct {
	table, name, holder string
	only, index         string // optional: the rows that can have a name, and the partial index of them
	twins               bool   // equal names are numbered as in a room: "Kim (2)"
}

// visit is a look at a place. The admin's has no viewer.
type visit struct {
	place  nickname.Place
	viewer record.PlayerID
	now    time.Time
}

// allNamePlaces is the one list of the places that show a name. A test fails for a column of text that is missing here.
func allNamePlaces() []namePlace {
	return []namePlace{
		{kind: nickname.InRoom, parseKey: parseKeyBy(room.ParseCode), entries: (*conn).roomEntries, recent: (*conn).recentInRooms},
		{kind: nickname.InLobby, entries: (*conn).lobbyEntries},
		{
			kind: nickname.InClass, parseKey: parseKeyBy(room.ParseCode), entries: (*conn).classEntries,
			columns: []nameColumn{{table: "class_rows", name: "name", holder: "player", twins: true}},
		},
		{
			kind: nickname.InChallenge, parseKey: parseKeyBy(record.ParseChallengeID), entries: (*conn).challengeEntries, recent: (*conn).recentInChallenges,
			columns: []nameColumn{
				{table: "challenges", name: "name", holder: "author"},
				{table: "results", name: "name", holder: "player", only: isChallenge, index: "results_by_challenge"},
			},
		},
		{
			kind: nickname.InClub, parseKey: parseKeyBy(club.ParseID), entries: (*conn).clubEntries, recent: (*conn).recentInClubs,
			columns: []nameColumn{{table: "clubs", name: "title", holder: "titled_by"}, {table: "club_members", name: "name", holder: "player"}},
		},
		{
			kind: nickname.OnLadder, entries: (*conn).ladderEntries, recent: (*conn).recentOnLadder,
			columns: []nameColumn{{table: "nicknames", name: "name", holder: "player"}},
		},
		{
			kind: nickname.AmongRivals, entries: (*conn).rivalEntries, recent: (*conn).recentRivals,
			holders: `SELECT player FROM nicknames WHERE name = $1 UNION SELECT rival FROM duels WHERE rival_name = $1 AND rival IS NOT NULL
				UNION SELECT rival FROM series WHERE rival_name = $1 AND rival IS NOT NULL`,
			columns: []nameColumn{{table: "duels", name: "rival_name", holder: "rival"}, {table: "series", name: "rival_name", holder: "rival"}},
		},
	}
}

func allNameColumns() (columns []nameColumn) {
	for _, place := range allNamePlaces() {
		columns = append(columns, place.columns...)
	}
	return columns
}

func namePlaceOf(kind nickname.PlaceKind) (namePlace, error) {
	for _, place := range allNamePlaces() {
		if place.kind == kind {
			return place, nil
		}
	}
	return namePlace{}, nickname.ErrNoPlace
}

// ParsePlace reads a place such as "room:abcde", and gives its key its one spelling.
func ParsePlace(text string) (nickname.Place, error) {
	kind, key, keyed := strings.Cut(text, ":")
	place, err := namePlaceOf(nickname.PlaceKind(kind))
	if err != nil || keyed != (place.parseKey != nil) || keyed && key == "" {
		return nickname.Place{}, nickname.ErrNoPlace
	}
	if keyed {
		key, err = place.parseKey(key)
	}
	return nickname.Place{Kind: place.kind, Key: key}, err
}

func parseKeyBy[Key room.Code | record.ChallengeID | club.ID](parse func(string) (Key, error)) func(string) (string, error) {
	return func(text string) (string, error) {
		key, err := parse(text)
		return fmt.Sprint(key), err
	}
}

// scan reads a holder, a name, whether the holder made the place, and whether the viewer is inside it.
func (v visit) scan(rows *sql.Rows) (nickname.Entry, error) {
	entry := nickname.Entry{Place: v.place}
	err := rows.Scan(playerIn(&entry.Player), &entry.Name, &entry.Maker, &entry.Insider)
	return entry, err
}

// scanLinked reads the id in a place's link, and a name that is shown there.
func scanLinked(kind nickname.PlaceKind) func(*sql.Rows) (nickname.Placed, error) {
	return func(rows *sql.Rows) (name nickname.Placed, err error) {
		var id record.LinkID[nickname.Place]
		err = rows.Scan(&id, &name.Name)
		name.Place = nickname.Place{Kind: kind, Key: id.String()}
		return name, err
	}
}

func placed(entries []nickname.Entry, err error) ([]nickname.Placed, error) {
	var names []nickname.Placed
	for _, entry := range entries {
		if name := (nickname.Placed{Name: entry.Name, Place: entry.Place}); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, err
}

// entriesOfRooms reads the rooms whose codes a query finds. One that has gone has no names.
func (c *conn) entriesOfRooms(query string, args ...any) (entries []nickname.Entry, err error) {
	_, err = c.eachRoom(func(code room.Code) error {
		found, err := c.room(record.PlayerID{}, code)
		if errors.Is(err, room.ErrDamaged) {
			return nil
		}
		for _, held := range found.Names() {
			entries = append(entries, nickname.Entry{HeldName: held, Place: nickname.Place{Kind: nickname.InRoom, Key: string(code)}})
		}
		return err
	}, query, args...)
	return entries, err
}

const roomIfOpen = `SELECT code FROM rooms WHERE code = $1`

func (c *conn) roomEntries(v visit) ([]nickname.Entry, error) {
	return c.entriesOfRooms(roomIfOpen, v.place.Key)
}

// lobbyEntries places each name in its room, so that a complaint names a room that the admin can close.
func (c *conn) lobbyEntries(v visit) ([]nickname.Entry, error) {
	return c.entriesOfRooms(`SELECT code FROM seats JOIN rooms ON code = room WHERE player = $1 AND present ORDER BY touched DESC LIMIT $2`,
		v.viewer[:], RoomsPerPlayer)
}

func (c *conn) recentInRooms(time.Time) ([]nickname.Placed, error) {
	return placed(c.entriesOfRooms(`SELECT code FROM rooms ORDER BY touched DESC LIMIT $1`, recentListed))
}

// classEntries drops the number that tells twins apart, so that replacing the name reaches their room too.
func (c *conn) classEntries(v visit) ([]nickname.Entry, error) {
	entries, err := all(c, v.scan, `
		SELECT DISTINCT player, name, FALSE, TRUE FROM class_rounds JOIN class_rows ON round = id
		WHERE room = $2 AND `+readsReport+` AND player IS NOT NULL LIMIT $3`, v.viewer[:], v.place.Key, namesPerPlace)
	for i, entry := range entries {
		entries[i].Name = nickname.WithoutTwinNumber(entry.Name)
	}
	return entries, err
}

func (c *conn) challengeEntries(v visit) ([]nickname.Entry, error) {
	id, err := record.ParseChallengeID(v.place.Key)
	if err != nil {
		return nil, err
	}
	return all(c, v.scan, `
		SELECT *, EXISTS (SELECT 1 FROM challenges WHERE id = $2 AND author = $1) OR
			EXISTS (SELECT 1 FROM results WHERE player = $1 AND `+isChallenge+` AND slot = $2)
		FROM (SELECT author, name, TRUE FROM challenges WHERE id = $2 UNION ALL SELECT * FROM
			(SELECT player, name, FALSE FROM results WHERE `+isChallenge+` AND slot = $2 AND name != '' ORDER BY finished DESC LIMIT $3))`,
		v.viewer[:], int64(id), namesPerPlace)
}

// recentInChallenges picks the latest plays by the challenges' index alone, which is far smaller than the table.
func (c *conn) recentInChallenges(time.Time) ([]nickname.Placed, error) {
	return all(c, scanLinked(nickname.InChallenge), `
		SELECT id, name FROM (
			SELECT * FROM (SELECT id, name, created AS at FROM challenges WHERE name != '' ORDER BY rowid DESC LIMIT $1)
			UNION ALL SELECT slot, name, finished FROM results WHERE name != '' AND rowid IN
				(SELECT rowid FROM results INDEXED BY results_by_challenge WHERE `+isChallenge+` ORDER BY +finished DESC LIMIT $1))
		GROUP BY id, name ORDER BY max(at) DESC`, recentListed)
}

func (c *conn) ladderEntries(v visit) ([]nickname.Entry, error) {
	return all(c, v.scan, `SELECT player, name, FALSE, FALSE `+topOfLadder, v.now.UnixMilli(), ladderRungs)
}

func (c *conn) recentOnLadder(now time.Time) ([]nickname.Placed, error) {
	return placed(c.ladderEntries(visit{place: nickname.Place{Kind: nickname.OnLadder}, now: now}))
}

func (c *conn) rivalEntries(v visit) ([]nickname.Entry, error) {
	return all(c, v.scan, `
		SELECT rival, rival_name, FALSE, TRUE FROM (
			SELECT rival, rival_name, finished FROM duels WHERE player = $1 UNION ALL SELECT rival, rival_name, finished FROM series WHERE player = $1)
		WHERE rival_name != '' GROUP BY rival, rival_name ORDER BY max(finished) DESC LIMIT $2`, v.viewer[:], namesPerPlace)
}

// recentRivals has the newest nicknames and duellists, without the names that the ladder shows already.
func (c *conn) recentRivals(now time.Time) ([]nickname.Placed, error) {
	return placed(all(c, visit{place: nickname.Place{Kind: nickname.AmongRivals}}.scan, `
		SELECT player, name, FALSE, FALSE FROM (
			SELECT * FROM (SELECT player, name FROM nicknames ORDER BY rowid DESC LIMIT $3)
			UNION ALL SELECT * FROM (SELECT rival, rival_name FROM duels WHERE rival_name != '' ORDER BY rowid DESC LIMIT $3))
		WHERE (player, name) NOT IN (SELECT player, name `+topOfLadder+`)`, now.UnixMilli(), ladderRungs, recentListed))
}
