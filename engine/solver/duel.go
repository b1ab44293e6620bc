package solver

import (
	"math/rand/v2"

	"numberbaseball/engine"
)

// weighedForHit bounds the candidates that [GoForHit] compares, so that it needs no deadline.
const weighedForHit = 32

// GoForHit returns a candidate to guess in a duel when a probe would come too late:
// in the last inning, or when the rival has hit or has one code left. Otherwise
// it reports false, and [Level.Guess] has the move.
func GoForHit(rules engine.Rules, own, rival []engine.Clue, random *rand.Rand) (engine.Code, bool) {
	lastInning := len(own)+1 == rules.Innings()
	if !lastInning && len(Candidates(rules, rival)) != 1 {
		return engine.Code{}, false
	}
	p := position{candidates: Candidates(rules, own)}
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
