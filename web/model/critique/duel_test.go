package critique_test

import (
	"fmt"
	"testing"

	"numberbaseball/engine/match"
	"numberbaseball/engine/solver"
	"numberbaseball/web/model/critique"
)

func TestTheLargerOfSkillAndLuckDecidesADuel(t *testing.T) {
	secondWon := []match.SeatView{{State: match.Lost}, {State: match.Won}}
	drawn := []match.SeatView{{State: match.Drawn}, {State: match.Drawn}}
	resigned := []match.SeatView{{State: match.Won}, {State: match.Lost, Status: match.Resigned}}
	for name, each := range map[string]struct {
		seats []match.SeatView
		steps [2][]solver.Step
		want  string // the cause, the seat and the step
	}{
		"the loser's costliest guess": {secondWon, [2][]solver.Step{{{Cost: 0.2}, {Cost: 0.9}}, {{}, {Luck: 0.5}}}, "skill 0 1"},
		"the winner's best luck":      {secondWon, [2][]solver.Step{{{}, {Cost: 0.4}}, {{Luck: 0.9}, {Luck: 0.1}}}, "luck 1 0"},
		"the loser's worst luck":      {secondWon, [2][]solver.Step{{{}, {Luck: -1}}, {{Luck: 0.2}, {Cost: 0.1}}}, "luck 0 1"},
		"a draw between equals":       {drawn, [2][]solver.Step{{{Cost: 0.1}}, {{Luck: -0.1}}}, "even -1 0"},
		"the first escapes":           {drawn, [2][]solver.Step{{{Cost: 1}, {Luck: 1}}, {{}, {}}}, "luck 0 1"},
		"the second escapes":          {drawn, [2][]solver.Step{{{}, {}}, {{Luck: 1}, {Cost: 1}}}, "luck 1 0"},
		"a forfeit with no guess":     {resigned, [2][]solver.Step{}, "forfeit -1 0"},
	} {
		v := critique.JudgeDuel(match.View{Seats: each.seats}, each.steps)
		if got := fmt.Sprintf("%s %d %d", v.Cause, v.Seat, v.Step); got != each.want {
			t.Errorf("%s: got %s, want %s", name, got, each.want)
		}
	}
}
