package solver

import (
	"math/rand/v2"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// weighedForHit bounds the candidates that [GoForHit] compares, so that it needs no deadline.
const weighedForHit = 32

// GoForHit returns a candidate for the viewer of a duel to guess when a probe would
// come too late: at the last at-bat, in the last inning, or when the rival's clues
// leave one code. Otherwise it reports false, and [Level.Guess] has the move.
func GoForHit(view match.View, random *rand.Rand) (engine.Code, bool) {
	if view.Turn == match.NoSeat || view.Turn != view.Seat || !mustHit(view) {
		return engine.Code{}, false
	}
	p := position{candidates: Candidates(view.Rules, view.Seats[view.Seat].Clues)}
	// All are as likely to hit. After a miss, the chance of the next guess grows with the number of answers.
	var best engine.Code
	mostAnswers := 0
	for _, i := range random.Perm(len(p.candidates))[:min(len(p.candidates), weighedForHit)] {
		if answers := len(p.split(p.candidates[i])); answers > mostAnswers {
			best = p.candidates[i]
			mostAnswers = answers
		}
	}
	return best, !best.IsZero()
}

func mustHit(view match.View) bool {
	if view.LastAtBat || view.Inning == view.Rules.Innings() {
		return true
	}
	return len(Candidates(view.Rules, view.Seats[1-view.Seat].Clues)) == 1
}
