package practice

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
)

func TestAPastimeTakesItsAnswerADigitAtATime(t *testing.T) {
	made, err := puzzle.Make(engine.Rules{}, puzzle.MinLevel, 7)
	if err != nil {
		t.Fatal(err)
	}
	solved := 0
	for n := range 1000 {
		p := NewPastime(made, fmt.Sprintf("x%03d", n))
		if whole := len(p.Typed) == 3; whole != (p.Solved || p.Conflict > 0) || p.Solved && p.Conflict > 0 {
			t.Fatalf("%03d: %+v", n, p)
		}
		if p.Solved {
			solved++
		}
	}
	if solved != 1 {
		t.Errorf("%d answers", solved)
	}
}

func FuzzParseLink(f *testing.F) {
	for _, digits := range []engine.Digits{engine.ZeroToNine, engine.OneToNine, engine.NoLeadingZero} {
		rules, _ := engine.NewRules(engine.MinLength+int(digits), digits, 0)
		made, _ := puzzle.Make(rules, 3, 1)
		if read, err := ParseLink(Link(made)); err != nil || read.Rules != rules || !slices.Equal(read.Clues, made.Clues) {
			f.Errorf("the link of %v reads as %v: %v", made, read, err)
		}
		f.Add(Link(made))
	}
	f.Add(Link(puzzle.Puzzle{}))
	f.Fuzz(func(t *testing.T, link string) {
		p, err := ParseLink(link)
		if err != nil && !errors.Is(err, ErrBadLink) || err == nil && engine.RuledOutBy(p.Clues, p.Answer) >= 0 {
			t.Errorf("%q reads as %v: %v", link, p, err)
		}
	})
}
