package store

import (
	"database/sql"
	"slices"
	"testing"
	"time"

	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/model/record"
)

func TestUsageFollowsTheDaysOfAZoneThatSkipsMidnight(t *testing.T) {
	s, _ := newStore(t)
	santiago := must(time.LoadLocation("America/Santiago"))
	jump := time.Date(2026, time.September, 6, 4, 0, 0, 0, time.UTC) // from 23:59:59 to 01:00
	s.SetZone(santiago)
	for i, after := range []time.Duration{-30 * time.Minute, -time.Millisecond, 0, 22 * time.Hour} {
		result := solo(1, 5)
		result.ID = record.GameID(i)
		result.Finished = jump.Add(after)
		ok(t, errorOf(s.SaveResults(t.Context(), ann, result, result)))
	}
	lastTwoDays := func(zone *time.Location) [2]record.UsageCount {
		days := must(s.Usage(t.Context(), jump.In(zone))).Days
		return [2]record.UsageCount{days[daysShown-2].Counts[record.AnyActivity], days[daysShown-1].Counts[record.AnyActivity]}
	}
	equal(t, "as played", lastTwoDays(santiago), [2]record.UsageCount{{Games: 2, Players: 1}, {Games: 2, Players: 1}})
	ok(t, s.FillUsage(t.Context(), jump))
	equal(t, "counted again", lastTwoDays(santiago), [2]record.UsageCount{{Games: 2, Players: 1}, {Games: 2, Players: 1}})
	s.SetZone(time.UTC)
	ok(t, s.FillUsage(t.Context(), jump))
	equal(t, "in another zone", lastTwoDays(time.UTC), [2]record.UsageCount{{}, {Games: 3, Players: 1}})
}

func TestARecountReadsResultsInAnIndexsOrderAndSortsNoneInMemory(t *testing.T) {
	s, _ := newStore(t)
	plan := must(readAll(t.Context(), s, func(rows *sql.Rows) (step string, err error) {
		err = rows.Scan(new(int), new(int), new(int), &step)
		return step, err
	}, `EXPLAIN QUERY PLAN `+playedByPlayer, 0, 0))
	equal(t, "the first step", plan[0], "MERGE (UNION ALL)")
	equal(t, "results come by player", slices.Contains(plan, "SCAN results USING INDEX results_by_time"), true)
}

// BenchmarkCountingUsage is what the running counts add to storing a keen player's result.
func BenchmarkCountingUsage(b *testing.B) {
	s, path := newStore(b)
	storetest.Seed(b, path, ann, 10_000, 100_000, 1000)
	result := solo(1, 5)
	result.ID = 1 << 40
	for name, zone := range map[string]*time.Location{"off": nil, "on": time.UTC} {
		s.SetZone(zone)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				result.ID++
				ok(b, errorOf(s.SaveResults(b.Context(), ann, result)))
			}
		})
	}
}
