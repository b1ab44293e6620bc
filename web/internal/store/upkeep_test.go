package store

import (
	"database/sql"
	"slices"
	"strings"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/record"
)

func TestADuelWithTheComputerIsCountedAsARecountWouldCountIt(t *testing.T) {
	s, _ := newStore(t)
	s.SetZone(time.UTC)
	result := solo(1, 4)
	result.Mode = record.ModeComputer
	result.Finished = noon
	result.Duel = new(must(match.NewDuel(engine.Rules{}, 0)))
	save(t, s, ann, result)

	want := map[record.Activity]record.UsageCount{record.AnyActivity: {Games: 1, Players: 1}, record.Activity(record.ModeComputer): {Games: 1, Players: 1}}
	equal(t, "as it is saved", must(s.Usage(t.Context(), noon)).Today(), want)
	ok(t, s.FillUsage(t.Context(), noon))
	equal(t, "recounted", must(s.Usage(t.Context(), noon)).Today(), want)
}

func TestTheLadderCountsAPlayerOnceHoweverManyDaysTheyPlayAndNotAfterAnErasure(t *testing.T) {
	s, _ := newStore(t)
	standing := record.Newcomer()
	standing.Series = 20
	standing.Rating.Deviation = 80
	standing.Listed = true
	for _, day := range []int{0, 1, 2, 2} {
		standing.Latest = noon.AddDate(0, 0, day)
		ok(t, s.write(t.Context(), func(c *conn) error { return c.saveRating(ann, standing) }))
	}
	equal(t, "players", must(s.Ladder(t.Context(), ann, standing.Latest)).Players, 1)
	must(s.Erase(t.Context(), ann, noon))
	equal(t, "players after an erasure", must(s.Ladder(t.Context(), ann, standing.Latest)).Players, 0)
}

// Both hold the write lock, and any player may ask for them.
func TestNeitherAMergeNorAnErasureReadsAWholeTable(t *testing.T) {
	s, _ := newStore(t)
	tables := rowCounts(t, s)
	detail := func(rows *sql.Rows) (text string, err error) {
		err = rows.Scan(new(int), new(int), new(int), &text)
		return text, err
	}
	for _, data := range allPlayerData() {
		for _, query := range slices.Concat(data.merge, data.erase) {
			plan := must(read(t.Context(), s, func(c *conn) ([]string, error) {
				return all(c, detail, `EXPLAIN QUERY PLAN `+query, ann[:], bob[:])
			}))
			for _, step := range plan {
				words := strings.Fields(step)
				if words[0] != "SCAN" {
					continue
				}
				if _, isTable := tables[words[1]]; isTable {
					t.Errorf("%s: %s", query, step)
				}
			}
		}
	}
}
