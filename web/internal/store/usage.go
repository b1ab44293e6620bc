package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// daysShown is how many days the admin's page looks back, today included.
const daysShown = 30

// What was played, as rows of a player, an activity and a time. Each part has an index that starts with the player.
// The plus drops mode's affinity, to match the constants. Without it, a recount sorts every row in memory.
var (
	gamesPlayed   = `SELECT player, +mode AS activity, finished FROM results`
	puzzlesPlayed = fmt.Sprintf(`SELECT player, %d AS activity, finished FROM puzzle_attempts`, record.PuzzleActivity)
	runsPlayed    = fmt.Sprintf(`SELECT player, %d AS activity, started AS finished FROM runs`, record.RunActivity)
	roundsPlayed  = fmt.Sprintf(`SELECT player, %d AS activity, finished FROM class_rows JOIN class_rounds ON id = round
		WHERE kind != %d AND attempts > 0 AND player IS NOT NULL`, record.ClassActivity, room.RaceRound)
	lessonsPlayed = fmt.Sprintf(`SELECT player, %d AS activity, updated AS finished FROM lessons WHERE drills = %d`,
		record.LessonActivity, record.LessonDrills)

	everythingPlayed = `(` + strings.Join([]string{gamesPlayed, puzzlesPlayed, runsPlayed, roundsPlayed, lessonsPlayed}, ` UNION ALL `) + `)`
)

// Usage reads the running counts, up to the date that now has in its own zone.
func (s *Store) Usage(ctx context.Context, now time.Time) (record.Usage, error) {
	return read(ctx, s, func(c *conn) (record.Usage, error) {
		usage, err := one(c, func(rows *sql.Rows) (u record.Usage, err error) {
			err = rows.Scan(&u.Rooms, &u.Clubs, &u.Complaints, &u.Bytes)
			return u, err
		}, `SELECT (SELECT count(*) FROM rooms), (SELECT count(*) FROM clubs),
			(SELECT count(DISTINCT name) FROM complaints), page_count * page_size
			FROM pragma_page_count, pragma_page_size`)
		if err != nil {
			return usage, err
		}
		usage.Days, err = c.usageDays(now)
		return usage, err
	})
}

func (c *conn) usageDays(now time.Time) ([]record.UsageDay, error) {
	days := make([]record.UsageDay, daysShown)
	byDate := map[string]map[record.Activity]record.UsageCount{}
	for i := range days {
		days[i] = record.UsageDay{Date: midnight(now, i+1-daysShown), Counts: map[record.Activity]record.UsageCount{}}
		byDate[dateOf(days[i].Date)] = days[i].Counts
	}
	err := c.each(func(rows *sql.Rows) error {
		var date string
		var activity record.Activity
		var count record.UsageCount
		err := rows.Scan(&date, &activity, &count.Games, &count.Players)
		if counts := byDate[date]; counts != nil {
			counts[activity] = count
		}
		return err
	}, `SELECT day, activity, games, players FROM usage_counts WHERE day >= $1`, dateOf(days[0].Date))
	return days, err
}

// countPlayed adds something that has just been played and stored to the running counts.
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
		INSERT INTO usage_counts (day, activity, games, players) VALUES ($1, $5, 1, $2), ($1, $3, 1, $4)
		ON CONFLICT DO UPDATE SET games = games + 1, players = players + excluded.players`,
		dateOf(at), firstOfAll, activity, firstOfActivity, record.AnyActivity)
}

// firstOfDay reports whether a player has no second row in a subquery, on an instant's day.
func (c *conn) firstOfDay(player record.PlayerID, at time.Time, rows string) (bool, error) {
	return oneOr(c, true, column[bool],
		`SELECT FALSE FROM `+rows+` WHERE player = $1 AND finished >= $2 AND finished < $3 LIMIT 1 OFFSET 1`,
		player[:], midnight(at, 0).UnixMilli(), midnight(at, 1).UnixMilli())
}

// rowsOf returns a subquery for all that was played of one activity.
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
