package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// daysShown is how many days the host's page looks back, today included.
const daysShown = 30

// What was played, numbered as [record.Activity] does. Each part has an index that starts with the player.
const (
	gamesPlayed   = `SELECT player, mode AS activity, finished FROM results`
	puzzlesPlayed = `SELECT player, 101 AS activity, finished FROM puzzle_attempts`
	runsPlayed    = `SELECT player, 102 AS activity, started AS finished FROM runs`
	roundsPlayed  = `SELECT player, 103 AS activity, finished FROM class_rows JOIN class_rounds ON id = round
		WHERE kind != 0 AND attempts > 0 AND player IS NOT NULL`
	lessonsPlayed = `SELECT player, 104 AS activity, updated AS finished FROM lessons WHERE drills = 3`

	everythingPlayed = `(` + gamesPlayed + ` UNION ALL ` + puzzlesPlayed + ` UNION ALL ` + runsPlayed + ` UNION ALL ` + roundsPlayed +
		` UNION ALL ` + lessonsPlayed + `)`
)

// Usage is how much a site is used.
type Usage struct {
	Days     []UsageDay // the oldest first, and today last
	Rooms    int
	Reported int // names that wait for the host
	Bytes    int64
}

// UsageDay is one day's counts.
type UsageDay struct {
	Date   time.Time
	Counts map[record.Activity]UsageCount
}

// UsageCount is what was played, with a game for each player in it, and by how many.
type UsageCount struct{ Games, Players int }

// Today returns the counts of the latest day.
func (u Usage) Today() map[record.Activity]UsageCount { return u.Days[len(u.Days)-1].Counts }

// Usage reads the running counts, up to the date that now has in its own zone.
func (s *Store) Usage(ctx context.Context, now time.Time) (Usage, error) {
	return read(ctx, s, func(c *conn) (Usage, error) {
		usage, err := one(c, func(rows *sql.Rows) (u Usage, err error) {
			err = rows.Scan(&u.Rooms, &u.Reported, &u.Bytes)
			return u, err
		}, `SELECT (SELECT count(*) FROM rooms), (SELECT count(DISTINCT name) FROM name_reports), page_count * page_size
			FROM pragma_page_count, pragma_page_size`)
		if err != nil {
			return usage, err
		}
		usage.Days, err = c.usageDays(now)
		return usage, err
	})
}

func (c *conn) usageDays(now time.Time) ([]UsageDay, error) {
	days := make([]UsageDay, daysShown)
	byDate := map[string]map[record.Activity]UsageCount{}
	for i := range days {
		days[i] = UsageDay{Date: midnight(now, i+1-daysShown), Counts: map[record.Activity]UsageCount{}}
		byDate[dateOf(days[i].Date)] = days[i].Counts
	}
	_, err := all(c, func(rows *sql.Rows) (count UsageCount, err error) {
		var date string
		var activity record.Activity
		err = rows.Scan(&date, &activity, &count.Games, &count.Players)
		if counts := byDate[date]; counts != nil {
			counts[activity] = count
		}
		return count, err
	}, `SELECT day, activity, games, players FROM usage_counts WHERE day >= $1`, dateOf(days[0].Date))
	return days, err
}

// countPlayed adds a row of everythingPlayed that has just been stored to the running counts.
func (c *conn) countPlayed(player record.PlayerID, activity record.Activity, at time.Time) error {
	zone := c.zone.Load()
	if zone == nil {
		return nil // FillUsage will find it
	}
	at = at.In(zone)
	firstOfActivity, err := c.firstOfDay(player, at, rowsOf(activity))
	if err != nil {
		return err
	}
	// Only then are all the tables asked, which costs more than storing the game did.
	firstOfAll := firstOfActivity
	if firstOfActivity {
		if firstOfAll, err = c.firstOfDay(player, at, everythingPlayed); err != nil {
			return err
		}
	}
	return c.exec(`
		INSERT INTO usage_counts (day, activity, games, players) VALUES ($1, 0, 1, $2), ($1, $3, 1, $4)
		ON CONFLICT DO UPDATE SET games = games + 1, players = players + excluded.players`,
		dateOf(at), firstOfAll, activity, firstOfActivity)
}

// firstOfDay reports whether a player has no second row in a subquery, on an instant's day.
func (c *conn) firstOfDay(player record.PlayerID, at time.Time, rows string) (bool, error) {
	return oneOr(c, true, column[bool],
		`SELECT FALSE FROM `+rows+` WHERE player = $1 AND finished >= $2 AND finished < $3 LIMIT 1 OFFSET 1`,
		player[:], midnight(at, 0).UnixMilli(), midnight(at, 1).UnixMilli())
}

// rowsOf returns the part of everythingPlayed that is one activity's.
func rowsOf(activity record.Activity) string {
	switch activity {
	case record.PuzzleActivity:
		return `(` + puzzlesPlayed + `)`
	case record.RunActivity:
		return `(` + runsPlayed + `)`
	case record.ClassActivity:
		return `(` + roundsPlayed + `)`
	case record.LessonActivity:
		return `(` + lessonsPlayed + `)`
	default:
		// The plus keeps SQLite to the index by time, where the mode's would walk all of the player's days.
		return fmt.Sprintf(`(%s WHERE +mode = %d)`, gamesPlayed, activity)
	}
}

// countClassRow counts a row of a report, unless it is a race's, which has its own result.
func (c *conn) countClassRow(r room.FinishedRound, row room.ReportRow) error {
	if r.Kind == room.RaceRound || row.Attempts == 0 || row.Player.IsZero() {
		return nil
	}
	return c.countPlayed(row.Player, record.ClassActivity, r.Finished)
}

// midnight returns the start of the day that lies some days after an instant's, in that instant's zone.
func midnight(at time.Time, days int) time.Time {
	year, month, day := at.Date()
	start := time.Date(year, month, day+days, 0, 0, 0, 0, at.Location())
	if start.Hour() == 23 { // the clocks skip this midnight
		return start.Add(time.Hour)
	}
	return start
}

func dateOf(at time.Time) string { return at.Format(time.DateOnly) }
