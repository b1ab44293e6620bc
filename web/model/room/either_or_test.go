package room_test

import (
	"fmt"
	"strings"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/web/model/room"
)

func TestAnEitherOrOnTheProjectorIsStoredWithItsCases(t *testing.T) {
	rules := engine.Rules{}
	clues := must(rules.ParseClues("238:1B1S"))
	steps := deduce.Tell(rules, clues, deduce.Options{Known: []deduce.Fact{{Kind: deduce.Out, Digit: 3}}}).Steps[1:]
	r := must(classRound(room.SetupForm{Round: "together"}).Guess(ann, anyRound, room.AnyPuzzle, rules.CodeAt(719), noon))
	r = must(r.Reveal(ann, anyRound, 1, 0, 1, steps, noon))
	var got strings.Builder
	for _, c := range must(room.FromBytes(r.Bytes())).View(ann).Class.Board.Step.Cases {
		fmt.Fprintln(&got, c.Supposed, c.Steps[len(c.Steps)-1].Facts)
	}
	if want := "2 at 1 [8 at 2]\n8 at 3 [2 at 2]\n"; got.String() != want {
		t.Errorf("the cases open as %q, want %q", got.String(), want)
	}
}
