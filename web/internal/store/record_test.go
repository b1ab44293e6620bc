package store

import (
	"math"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/web/model/record"
)

func with(r record.Result, change func(*record.Result)) record.Result {
	change(&r)
	return r
}

func TestEachGameCountsOnceByItsFirstResult(t *testing.T) {
	s, _ := newStore(t)
	first := []record.Result{solo(1, 9), daily(2, 7, 8), challenged(3, 7, 6)}
	save(t, s, ann, first...)
	save(t, s, ann, first...)
	save(t, s, ann, solo(1, 1), daily(20, 7, 1), challenged(30, 7, 1))
	equal(t, "results", resultsOf(t, s, ann), first)
	equal(t, "the day's best", must(s.DailyTally(t.Context(), 7)).Best(), 8)

	save(t, s, bob, first...)
	equal(t, "another player's", resultsOf(t, s, bob), first)
}

func TestResultKeepsEveryField(t *testing.T) {
	s, _ := newStore(t)
	want := record.Result{
		ID: math.MaxUint64, Mode: record.ModeChallenge, Rules: must(engine.NewRules(5, engine.NoLeadingZero, 9)),
		Attempts: 9, Outcome: record.Lost, Helped: true, Finished: noon, Name: "민지⚾",
	}
	save(t, s, ann, want)
	equal(t, "result", must(s.Result(t.Context(), ann, want.Mode, want.ID)), want)
}

func TestImpossibleResultSavesNothing(t *testing.T) {
	s, _ := newStore(t)
	for want, change := range map[string]func(*record.Result){
		"a result cannot have mode 0":      func(r *record.Result) { r.Mode = 0 },
		"a result cannot have outcome 4":   func(r *record.Result) { r.Outcome = 4 },
		"a result cannot have -1 attempts": func(r *record.Result) { r.Attempts = -1 },
		"a solo result has no day":         func(r *record.Result) { r.OnDay = true },
	} {
		equal(t, "error", errorOf(s.SaveResults(t.Context(), ann, solo(1, 5), with(solo(2, 5), change))).Error(), want)
	}
	equal(t, "results", resultsOf(t, s, ann), nil)
}

func TestRecordKeepsUnlikeGamesApart(t *testing.T) {
	s, _ := newStore(t)
	four := must(engine.NewRules(4, engine.ZeroToNine, 0))
	save(t, s, ann,
		solo(1, 4), daily(2, 1, 4), challenged(3, 1, 7),
		record.NewResult(4, record.ModeSolo, must(must(engine.NewGame(engine.Rules{}, wonIn(1).Secret())).GiveUp()), noon),
		with(solo(5, 2), func(r *record.Result) { r.Helped = true }),
		with(solo(6, 3), func(r *record.Result) { r.Mode = record.ModeEvasive }),
		with(solo(7, 1), func(r *record.Result) { r.Mode = record.ModeComputer }),
		with(solo(8, 5), func(r *record.Result) { r.Mode, r.Outcome = record.ModeDuel, record.Drawn }),
		with(solo(9, 5), func(r *record.Result) { r.Mode, r.Outcome = record.ModeRace, record.Lost }),
		with(solo(10, 1), func(r *record.Result) { r.Rules = four }),
	)
	save(t, s, bob, solo(1, 1))

	got := must(s.Record(t.Context(), ann))
	got.Recent = nil
	equal(t, "record", got, record.Record{
		Games: 10,
		RuleSets: []record.RuleSet{{
			Plain:   record.Tally{Games: 4, Wins: 3, Histogram: []int{4: 2, 7: 1}},
			Helped:  record.Tally{Games: 1, Wins: 1, Histogram: []int{2: 1}},
			Evasive: record.Tally{Games: 1, Wins: 1, Histogram: []int{3: 1}},
		}, {
			Rules: four, Plain: record.Tally{Games: 1, Wins: 1, Histogram: []int{1: 1}},
		}},
		Computer: record.Tally{Games: 1, Wins: 1, Histogram: []int{1: 1}},
		Duels:    record.Tally{Games: 1, Draws: 1},
		Races:    record.Tally{Games: 1},
	})
	equal(t, "streak", record.StreakOf(must(s.Days(t.Context(), ann)), 1), record.Streak{Current: 1, Best: 1})
	plain := got.RuleSets[0].Plain
	equal(t, "mean, best and losses", []float64{plain.Mean(), float64(plain.Best()), float64(plain.Losses())}, []float64{5, 4, 1})
	equal(t, "the mean of no wins", got.Races.Mean(), 0)
}

func TestRecentGamesComeNewestFirst(t *testing.T) {
	s, _ := newStore(t)
	var want []record.Result
	for id := record.GameID(recentGames + 5); id > 0; id-- {
		want = append(want, solo(id, 3))
	}
	save(t, s, ann, want...)
	equal(t, "recent", must(s.Record(t.Context(), ann)).Recent, want[:recentGames])
}

func TestDownloadMissesNoGameBetweenPages(t *testing.T) {
	s, _ := newStore(t)
	var want []record.Result
	for id := range record.GameID(2 * rowsPerPage) {
		want = append(want, record.NewResult(id, record.ModeSolo, wonIn(2), noon))
	}
	save(t, s, ann, want...)
	equal(t, "results", resultsOf(t, s, ann), want)
}

func TestStreakEndsWithALossOrASkippedDay(t *testing.T) {
	s, _ := newStore(t)
	// One letter a day, and the last is today: won, lost, won from the archive, or not played.
	for days, want := range map[string]record.Streak{
		".":       {Current: 0, Best: 0},
		"WWW":     {Current: 3, Best: 3},
		"WWW.":    {Current: 3, Best: 3},
		"WWW..":   {Current: 0, Best: 3},
		"WWWL":    {Current: 0, Best: 3},
		"WWWL.":   {Current: 0, Best: 3},
		"WWWLW":   {Current: 1, Best: 3},
		"WW.WWW":  {Current: 3, Best: 3},
		"WWAW":    {Current: 1, Best: 2},
		"AAA":     {Current: 0, Best: 0},
		"..LWW.":  {Current: 2, Best: 2},
		"W.W.W.W": {Current: 1, Best: 1},
	} {
		var player record.PlayerID
		copy(player[:], days)
		for i, day := range days {
			r := daily(record.GameID(i), i+1, 5)
			r.OnDay = day != 'A'
			if day == 'L' {
				r.Outcome = record.Lost
			}
			if day != '.' {
				save(t, s, player, r)
			}
		}
		equal(t, days, record.StreakOf(must(s.Days(t.Context(), player)), len(days)), want)
	}
}

func TestDailyFinishedAfterMidnightCountsForTheDayItBegan(t *testing.T) {
	s, _ := newStore(t)
	save(t, s, ann, daily(1, 24, 5), with(daily(2, 25, 6), func(r *record.Result) { r.Finished = noon.AddDate(0, 0, 1) }))
	equal(t, "streak", record.StreakOf(must(s.Days(t.Context(), ann)), 26).Current, 2)
	equal(t, "attempts", must(s.Result(t.Context(), ann, record.ModeDaily, 25)).Attempts, 6)
	_, err := s.Result(t.Context(), ann, record.ModeDaily, 26)
	wantError(t, err, ErrNotFound)
}

func TestArchiveListsTheDaysPlayedInARange(t *testing.T) {
	s, _ := newStore(t)
	save(t, s, ann, daily(1, 6, 5), daily(2, 5, 5), daily(3, 2, 5), solo(4, 5), daily(5, 1, 5))
	equal(t, "days", must(s.DailyResults(t.Context(), ann, 2, 5)), []record.Result{daily(3, 2, 5), daily(2, 5, 5)})
}

func TestDaysTallyLeavesOutTheArchive(t *testing.T) {
	s, _ := newStore(t)
	save(t, s, ann, daily(1, 1, 3), daily(2, 2, 1))
	save(t, s, bob, with(daily(1, 1, 9), func(r *record.Result) { r.Outcome = record.Lost }))
	save(t, s, cho, with(daily(1, 1, 1), func(r *record.Result) { r.OnDay = false }))
	equal(t, "tally", must(s.DailyTally(t.Context(), 1)), record.Tally{Games: 2, Wins: 1, Histogram: []int{3: 1}})
}
