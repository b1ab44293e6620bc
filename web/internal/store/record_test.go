package store

import (
	"math"
	"testing"

	"numberbaseball/engine"
)

func with(r Result, change func(*Result)) Result {
	change(&r)
	return r
}

func TestEachGameCountsOnceByItsFirstResult(t *testing.T) {
	s, _ := newStore(t)
	first := []Result{solo(1, 9), daily(2, 7, 8), challenged(3, 7, 6)}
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
	want := Result{
		ID: math.MaxUint64, Mode: ModeChallenge, Rules: must(engine.NewRules(5, engine.NoLeadingZero, 9)),
		Attempts: 9, Outcome: Lost, Helped: true, Finished: noon, Challenge: 1<<50 - 1, Name: "민지⚾",
	}
	save(t, s, ann, want)
	equal(t, "result", must(s.ChallengeResult(t.Context(), ann, want.Challenge)), want)
}

func TestImpossibleResultSavesNothing(t *testing.T) {
	s, _ := newStore(t)
	for want, change := range map[string]func(*Result){
		"a result cannot have mode 0":      func(r *Result) { r.Mode = 0 },
		"a result cannot have outcome 4":   func(r *Result) { r.Outcome = 4 },
		"a result cannot have -1 attempts": func(r *Result) { r.Attempts = -1 },
		"a solo result has no day":         func(r *Result) { r.OnDay = true },
	} {
		equal(t, "error", s.SaveResults(t.Context(), ann, solo(1, 5), with(solo(2, 5), change)).Error(), want)
	}
	equal(t, "results", resultsOf(t, s, ann), nil)
}

func TestRecordKeepsUnlikeGamesApart(t *testing.T) {
	s, _ := newStore(t)
	four := must(engine.NewRules(4, engine.ZeroToNine, 0))
	save(t, s, ann,
		solo(1, 4), daily(2, 1, 4), challenged(3, 1, 7),
		NewResult(4, ModeSolo, must(must(engine.NewGame(engine.Rules{}, wonIn(1).Secret())).GiveUp()), noon),
		with(solo(5, 2), func(r *Result) { r.Helped = true }),
		with(solo(6, 3), func(r *Result) { r.Mode = ModeEvasive }),
		with(solo(7, 1), func(r *Result) { r.Mode = ModeComputer }),
		with(solo(8, 5), func(r *Result) { r.Mode, r.Outcome = ModeDuel, Drawn }),
		with(solo(9, 5), func(r *Result) { r.Mode, r.Outcome = ModeRace, Lost }),
		with(solo(10, 1), func(r *Result) { r.Rules = four }),
	)
	save(t, s, bob, solo(1, 1))

	record := must(s.Record(t.Context(), ann, 1))
	record.Recent = nil
	equal(t, "record", record, Record{
		Games: 10,
		RuleSets: []RuleSet{{
			Plain:   Tally{Games: 4, Wins: 3, Histogram: []int{4: 2, 7: 1}},
			Helped:  Tally{Games: 1, Wins: 1, Histogram: []int{2: 1}},
			Evasive: Tally{Games: 1, Wins: 1, Histogram: []int{3: 1}},
		}, {
			Rules: four, Plain: Tally{Games: 1, Wins: 1, Histogram: []int{1: 1}},
		}},
		Computer: Tally{Games: 1, Wins: 1, Histogram: []int{1: 1}},
		Duels:    Tally{Games: 1, Draws: 1},
		Races:    Tally{Games: 1},
		Streak:   Streak{Current: 1, Best: 1},
	})
	plain := record.RuleSets[0].Plain
	equal(t, "mean, best and losses", []float64{plain.Mean(), float64(plain.Best()), float64(plain.Losses())}, []float64{5, 4, 1})
	equal(t, "the mean of no wins", record.Races.Mean(), 0)
}

func TestRecentGamesComeNewestFirst(t *testing.T) {
	s, _ := newStore(t)
	var want []Result
	for id := GameID(RecentGames + 5); id > 0; id-- {
		want = append(want, solo(id, 3))
	}
	save(t, s, ann, want...)
	equal(t, "recent", must(s.Record(t.Context(), ann, 1)).Recent, want[:RecentGames])
}

func TestDownloadMissesNoGameBetweenPages(t *testing.T) {
	s, _ := newStore(t)
	var want []Result
	for id := range GameID(2 * resultsPerPage) {
		want = append(want, NewResult(id, ModeSolo, wonIn(2), noon))
	}
	save(t, s, ann, want...)
	equal(t, "results", resultsOf(t, s, ann), want)
}

func TestStreakEndsWithALossOrASkippedDay(t *testing.T) {
	s, _ := newStore(t)
	// One letter a day, and the last is today: won, lost, won from the archive, or not played.
	for days, want := range map[string]Streak{
		".":       {0, 0},
		"WWW":     {3, 3},
		"WWW.":    {3, 3},
		"WWW..":   {0, 3},
		"WWWL":    {0, 3},
		"WWWL.":   {0, 3},
		"WWWLW":   {1, 3},
		"WW.WWW":  {3, 3},
		"WWAW":    {1, 2},
		"AAA":     {0, 0},
		"..LWW.":  {2, 2},
		"W.W.W.W": {1, 1},
	} {
		var player PlayerID
		copy(player[:], days)
		for i, day := range days {
			r := daily(GameID(i), i+1, 5)
			r.OnDay = day != 'A'
			if day == 'L' {
				r.Outcome = Lost
			}
			if day != '.' {
				save(t, s, player, r)
			}
		}
		equal(t, days, must(s.Streak(t.Context(), player, len(days))), want)
	}
}

func TestDailyFinishedAfterMidnightCountsForTheDayItBegan(t *testing.T) {
	s, _ := newStore(t)
	save(t, s, ann, daily(1, 24, 5), with(daily(2, 25, 6), func(r *Result) { r.Finished = noon.AddDate(0, 0, 1) }))
	equal(t, "streak", must(s.Streak(t.Context(), ann, 26)).Current, 2)
	equal(t, "attempts", must(s.DailyResult(t.Context(), ann, 25)).Attempts, 6)
	_, err := s.DailyResult(t.Context(), ann, 26)
	wantError(t, err, ErrNotFound)
}

func TestArchiveListsTheDaysPlayedInARange(t *testing.T) {
	s, _ := newStore(t)
	save(t, s, ann, daily(1, 6, 5), daily(2, 5, 5), daily(3, 2, 5), solo(4, 5), daily(5, 1, 5))
	equal(t, "days", must(s.DailyResults(t.Context(), ann, 2, 5)), []Result{daily(3, 2, 5), daily(2, 5, 5)})
}

func TestDaysTallyLeavesOutTheArchive(t *testing.T) {
	s, _ := newStore(t)
	save(t, s, ann, daily(1, 1, 3), daily(2, 2, 1))
	save(t, s, bob, with(daily(1, 1, 9), func(r *Result) { r.Outcome = Lost }))
	save(t, s, cho, with(daily(1, 1, 1), func(r *Result) { r.OnDay = false }))
	equal(t, "tally", must(s.DailyTally(t.Context(), 1)), Tally{Games: 2, Wins: 1, Histogram: []int{3: 1}})
}
