package record_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

const (
	levels        = 5 // careless on 0, 20, 40, 60 and 80 of 100 guesses
	perLevel      = 40
	sampledGames  = 1000
	seriesADay    = 4
	longestCareer = 80
)

// attempts plays a game. A careless guess is any code, and the others fit the clues.
func attempts(level int, random *rand.Rand) int {
	all := engine.Rules{}.Codes()
	secret := all[random.IntN(len(all))]
	candidates := slices.Clone(all)
	for made := 1; ; made++ {
		guess := candidates[random.IntN(len(candidates))]
		if random.IntN(levels) < level {
			guess = all[random.IntN(len(all))]
		}
		if guess == secret {
			return made
		}
		clue := engine.Clue{Guess: guess, Score: secret.Score(guess)}
		candidates = slices.DeleteFunc(candidates, func(code engine.Code) bool { return !clue.Fits(code) })
	}
}

type simulated struct {
	record.MatchRating
	level int
	games []int // a sample of attempts, since a duel's two games do not affect each other
}

// series returns the first player's outcome, and then the second's.
func series(a, b *simulated, random *rand.Rand) (match.State, match.State) {
	var wins [2]int
	for game := 0; game < room.SeriesGames && max(wins[0], wins[1]) < room.SeriesWins; game++ {
		switch cmp.Compare(a.games[random.IntN(sampledGames)], b.games[random.IntN(sampledGames)]) {
		case -1:
			wins[0]++
		case 1:
			wins[1]++
		}
	}
	outcomes := []match.State{match.Lost, match.Drawn, match.Won}
	lead := cmp.Compare(wins[0], wins[1])
	return outcomes[1+lead], outcomes[1-lead]
}

// sorted is the percentage of pairs, this many levels apart, in which the stronger has the higher rating.
func sorted(players []*simulated, apart int) int {
	right, pairs := 0, 0
	for _, stronger := range players {
		for _, weaker := range players {
			if weaker.level != stronger.level+apart {
				continue
			}
			pairs++
			if stronger.Points() > weaker.Points() {
				right++
			}
		}
	}
	return (100*right + pairs/2) / pairs
}

// The manual prints this table.
func TestRatingsSortPlayersOfKnownStrength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var players []*simulated
	for level := range levels {
		games := make([]int, sampledGames)
		total := 0
		for i := range games {
			games[i] = attempts(level, random)
			total += games[i]
		}
		t.Logf("level %d takes %.2f attempts", level, float64(total)/sampledGames)
		for range perLevel {
			players = append(players, &simulated{MatchRating: record.Newcomer(), level: level, games: games})
		}
	}
	now := time.Unix(0, 0)
	got := map[int]string{}
	for played := 1; played <= longestCareer; played++ {
		now = now.Add(record.OneDay / seriesADay)
		// At random, since a small server has nobody to choose from.
		random.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
		for pair := range slices.Chunk(players, 2) {
			a, b := pair[0].MatchRating, pair[1].MatchRating
			first, second := series(pair[0], pair[1], random)
			pair[0].MatchRating = a.After(b, first, now)
			pair[1].MatchRating = b.After(a, second, now)
		}
		settled := 0
		for _, p := range players {
			if !p.Provisional() {
				settled++
			}
		}
		got[played] = fmt.Sprintf("%d%% %d%% %d%%, %d settled", sorted(players, 1), sorted(players, 2), sorted(players, 4), settled)
	}
	for _, want := range []struct {
		series int
		sorted string
	}{
		{5, "67% 83% 98%, 0 settled"}, {10, "77% 93% 100%, 0 settled"}, {20, "86% 99% 100%, 139 settled"},
		{40, "92% 100% 100%, 200 settled"}, {80, "95% 100% 100%, 200 settled"},
	} {
		t.Logf("after %d series: %s", want.series, got[want.series])
		if got[want.series] != want.sorted {
			t.Errorf("want %s", want.sorted)
		}
	}
}
