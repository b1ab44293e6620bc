package store

import (
	"context"
	"database/sql"
	"time"

	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/room"
)

// daysShown is how many days the host's page looks back, today included.
const daysShown = 30

// everythingPlayed numbers its rows as [record.Activity] does. Each part has an index that starts with the player.
const everythingPlayed = `(
	SELECT player, mode AS activity, finished FROM results
	UNION ALL SELECT player, 101, finished FROM puzzle_attempts
	UNION ALL SELECT player, 102, started FROM runs
	UNION ALL SELECT player, 103, finished FROM class_rows JOIN class_rounds ON id = round WHERE kind != 0 AND attempts > 0 AND player IS NOT NULL)`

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
	const thatDay = `SELECT 1 FROM ` + everythingPlayed + ` WHERE player = $1 AND finished >= $2 AND finished < $3`
	return c.exec(`
		INSERT INTO usage_counts (day, activity, games, players) VALUES
			($4, 0, 1, (`+thatDay+` LIMIT 1 OFFSET 1) IS NULL),
			($4, $5, 1, (`+thatDay+` AND activity = $5 LIMIT 1 OFFSET 1) IS NULL)
		ON CONFLICT DO UPDATE SET games = games + 1, players = players + excluded.players`,
		player[:], midnight(at, 0).UnixMilli(), midnight(at, 1).UnixMilli(), dateOf(at), activity)
}

// countClassRow counts a row of a report, unless it is a race's, which has its own result.
func (c *conn) countClassRow(r room.Report, row room.ReportRow) error {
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
