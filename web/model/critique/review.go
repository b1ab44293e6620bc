package critique

import (
	"numberbaseball/engine"
	"numberbaseball/engine/solver"
)

// Review is a finished game as the coach reads it.
type Review struct {
	Game      engine.Game
	Help      Help
	Moves     []Move
	Miss      Miss           // has no steps when no deduction was missed
	Costliest solver.Verdict // for its lesson
	Praise    int            // a row, or -1
}

// NewReview reads a game, given the solver's steps for its guesses.
func NewReview(game engine.Game, steps []solver.Step, help Help) Review {
	moves := Weigh(game.Rules(), steps)
	for row := range moves {
		moves[row].Hinted = help.Hinted.Has(row)
	}
	miss, _ := worstMiss(game.Rules(), moves)
	return Review{Game: game, Help: help, Moves: moves, Miss: miss, Costliest: solver.Judge(steps), Praise: Praise(moves, help)}
}

// Comparison is how a second try, or the latest games, stand beside what came before.
type Comparison string

// The comparisons, as markup names them.
const (
	FoundBest Comparison = "best"
	Better    Comparison = "better"
	Worse     Comparison = "worse"
	Same      Comparison = "same"
)

// Compare goes first by the chance to hit in time. It counts costs as the same when their two decimals would be.
func Compare(tried, played Move) Comparison {
	const rounding = 0.005
	counted := tried.BestHits > 0 && played.BestHits > 0
	switch gain := played.Cost - tried.Cost; {
	case tried.IsBest():
		return FoundBest
	case counted && tried.PlayedHits > played.PlayedHits:
		return Better
	case counted && tried.PlayedHits < played.PlayedHits:
		return Worse
	case gain >= rounding:
		return Better
	case gain <= -rounding:
		return Worse
	}
	return Same
}
