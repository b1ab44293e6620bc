package book

import (
	"bytes"
	"slices"

	"numberbaseball/engine"
)

// Standard returns the one list of clues that stands for all its reorderings
// and renamings.
func Standard(rules engine.Rules, clues []engine.Clue) []engine.Clue {
	standard, _ := standardize(rules, clues)
	return standard
}

// renaming turns a position into its standard form.
type renaming struct {
	places []int    // the old place of each new one
	digits [10]byte // the new digit for each old one, as a character
}

// standardize tries every order of places and clues, names the digits in order
// of appearance, and keeps the form that sorts first.
func standardize(rules engine.Rules, clues []engine.Clue) ([]engine.Clue, renaming) {
	if len(clues) == 0 { // as at the end of every game, which is set beside perfect play
		return nil, newRenaming(rules, nil, nil, []int{0, 1, 2, 3, 4}[:rules.Length()])
	}
	var best renaming
	var bestOrder []int
	var least, form []byte
	orders := permutations(len(clues))
	for _, places := range permutations(rules.Length()) {
		if rules.Digits() == engine.NoLeadingZero && places[0] != 0 {
			continue
		}
		for _, order := range orders {
			r := newRenaming(rules, clues, order, places)
			form = form[:0]
			for _, i := range order {
				form = append(r.apply(form, clues[i].Guess), byte(clues[i].Score.Strikes), byte(clues[i].Score.Balls))
			}
			if best.places == nil || bytes.Compare(form, least) < 0 {
				best = r
				bestOrder = order
				least = append(least[:0], form...)
			}
		}
	}
	standard := make([]engine.Clue, len(clues))
	for to, from := range bestOrder {
		standard[to] = engine.Clue{Guess: code(rules, best.apply(nil, clues[from].Guess)), Score: clues[from].Score}
	}
	return standard, best
}

func newRenaming(rules engine.Rules, clues []engine.Clue, order, places []int) renaming {
	r := renaming{places: places}
	next := byte('0')
	name := func(digit int) {
		if r.digits[digit] == 0 {
			r.digits[digit] = next
			next++
		}
	}
	if rules.Digits() != engine.ZeroToNine {
		name(0) // the rules treat 0 differently, so it is never renamed
	}
	for _, i := range order {
		for _, place := range places {
			name(clues[i].Guess.Digit(place))
		}
	}
	for digit := range r.digits {
		name(digit)
	}
	return r
}

// apply appends the renamed digits of a code.
func (r renaming) apply(text []byte, code engine.Code) []byte {
	for _, place := range r.places {
		text = append(text, r.digits[code.Digit(place)])
	}
	return text
}

// undo turns a guess for the standard form into one for the position itself.
func (r renaming) undo(rules engine.Rules, guess string) engine.Code {
	text := make([]byte, len(guess))
	for to, from := range r.places {
		text[from] = '0' + byte(bytes.IndexByte(r.digits[:], guess[to]))
	}
	return code(rules, text)
}

func code(rules engine.Rules, text []byte) engine.Code {
	c, _ := rules.ParseCode(string(text)) // a renaming keeps codes valid
	return c
}

// permutations lists the orders of 0 to n-1, the unchanged one first.
func permutations(n int) [][]int {
	if n == 0 {
		return [][]int{{}}
	}
	var all [][]int
	for _, shorter := range permutations(n - 1) {
		for at := n - 1; at >= 0; at-- {
			all = append(all, slices.Insert(slices.Clone(shorter), at, n-1))
		}
	}
	return all
}
