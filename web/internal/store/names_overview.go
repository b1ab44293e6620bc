package store

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// How much the host's page of names reads.
const (
	reportedListed  = 100
	recentListed    = 30 // of rooms, challenges, plays and lasting nicknames each
	decisionsListed = 200
	logListed       = 50
)

// NameOverview is all that the host's page of names shows.
type NameOverview struct {
	SuggestedOnly bool
	Reported      []PlacedName // the most reported first
	Recent        []PlacedName
	Replaced      []Replacement
	Restricted    []Restriction
	Log           []LogEntry // the latest first
}

// PlacedName is a name, and where it is shown.
type PlacedName struct {
	Name    string
	Place   record.Place
	Reports int
}

// Replacement is a name that the host took out of use.
type Replacement struct{ Name, With string }

// Restriction is a player who is kept to suggested names, known by the name that led to it.
type Restriction struct {
	ID   int
	Name string
}

// LogEntry is something that the host did.
type LogEntry struct {
	At      time.Time
	Action  AdminAction
	Subject string
}

// NameOverview reads the host's page of names.
func (s *Store) NameOverview(ctx context.Context, now time.Time) (NameOverview, error) {
	return read(ctx, s, func(c *conn) (overview NameOverview, err error) {
		if overview.Reported, err = c.reportedNames(); err != nil {
			return overview, err
		}
		if overview.Recent, err = c.recentNames(now); err != nil {
			return overview, err
		}
		if overview.Replaced, err = c.replacements(); err != nil {
			return overview, err
		}
		if overview.Restricted, err = c.restrictions(); err != nil {
			return overview, err
		}
		if overview.Log, err = c.adminLog(); err != nil {
			return overview, err
		}
		everyone, err := c.setting(suggestedOnlySetting)
		overview.SuggestedOnly = everyone != ""
		return overview, err
	})
}

func (c *conn) reportedNames() ([]PlacedName, error) {
	return all(c, func(rows *sql.Rows) (name PlacedName, err error) {
		var place string
		if err = rows.Scan(&name.Name, &place, &name.Reports); err == nil {
			name.Place, err = record.ParsePlace(place)
		}
		return name, err
	}, `SELECT name, place, max(reports) FROM name_reports GROUP BY name, place ORDER BY 3 DESC, max(latest) DESC LIMIT $1`, reportedListed)
}

// recentNames has those of the latest rooms, challenges and plays, of the ladder, and of the newest duellists.
func (c *conn) recentNames(now time.Time) (recent []PlacedName, err error) {
	add := func(place record.Place, names []record.HeldName) {
		for _, held := range names {
			if name := (PlacedName{Name: held.Name, Place: place}); !slices.Contains(recent, name) {
				recent = append(recent, name)
			}
		}
	}
	_, err = c.eachRoom(func(c *conn, code room.Code) error {
		names, err := c.roomNames(code)
		add(record.Place{Kind: record.InRoom, Key: string(code)}, names)
		return err
	}, `SELECT code FROM rooms ORDER BY touched DESC LIMIT $1`, recentListed)
	if err != nil {
		return nil, err
	}
	inChallenges, err := c.recentChallengeNames()
	if err != nil {
		return nil, err
	}
	recent = append(recent, inChallenges...)
	ranked, err := c.ladderNames(now)
	if err != nil {
		return nil, err
	}
	add(record.Place{Kind: record.OnLadder}, ranked)
	lasting, err := all(c, scanHeldName, `SELECT player, name FROM nicknames ORDER BY rowid DESC LIMIT $1`, recentListed)
	add(record.Place{Kind: record.AmongRivals}, slices.DeleteFunc(lasting, func(held record.HeldName) bool { return slices.Contains(ranked, held) }))
	return recent, err
}

// recentChallengeNames picks the latest plays by the challenges' index alone, which is far smaller than the table.
func (c *conn) recentChallengeNames() ([]PlacedName, error) {
	return all(c, func(rows *sql.Rows) (name PlacedName, err error) {
		var id record.ChallengeID
		err = rows.Scan(&id, &name.Name)
		name.Place = record.Place{Kind: record.InChallenge, Key: id.String()}
		return name, err
	}, `
		SELECT id, name FROM (
			SELECT * FROM (SELECT id, name, created AS at FROM challenges WHERE name != '' ORDER BY rowid DESC LIMIT $1)
			UNION ALL SELECT slot, name, finished FROM results WHERE name != '' AND rowid IN
				(SELECT rowid FROM results INDEXED BY results_by_challenge WHERE `+isChallenge+` ORDER BY +finished DESC LIMIT $1))
		GROUP BY id, name ORDER BY max(at) DESC`, recentListed)
}

func (c *conn) replacements() ([]Replacement, error) {
	return all(c, func(rows *sql.Rows) (r Replacement, err error) {
		err = rows.Scan(&r.Name, &r.With)
		return r, err
	}, `SELECT name, replacement FROM replaced_names ORDER BY rowid DESC LIMIT $1`, decisionsListed)
}

func (c *conn) restrictions() ([]Restriction, error) {
	return all(c, func(rows *sql.Rows) (r Restriction, err error) {
		err = rows.Scan(&r.ID, &r.Name)
		return r, err
	}, `SELECT id, name FROM restricted_players ORDER BY id DESC LIMIT $1`, decisionsListed)
}

func (c *conn) adminLog() ([]LogEntry, error) {
	return all(c, func(rows *sql.Rows) (entry LogEntry, err error) {
		err = rows.Scan(millis{&entry.At}, &entry.Action, &entry.Subject)
		return entry, err
	}, `SELECT done, action, subject FROM admin_log ORDER BY id DESC LIMIT $1`, logListed)
}
