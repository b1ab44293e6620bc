package critique

import (
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

// MemoCheck is how a player's marks stand against the clues. It never looks at the secret.
type MemoCheck struct {
	Marks    int
	Wrong    []deduce.Fact // true of no candidate
	Unproven []deduce.Fact // true of only some
	Clash    bool          // each could be true, but not all at once
	Why      []deduce.Step // the way to the opposite of a wrong mark
}

// CheckMemo tries the marks on the candidates that the clues leave.
func CheckMemo(rules engine.Rules, clues []engine.Clue, candidates []engine.Code, marks []deduce.Fact) MemoCheck {
	check := MemoCheck{Marks: len(marks)}
	var truths []deduce.Fact
	for _, mark := range marks {
		switch {
		case !slices.ContainsFunc(candidates, mark.Holds):
			check.Wrong = append(check.Wrong, mark)
			truths = append(truths, Opposite(mark))
		case slices.ContainsFunc(candidates, Opposite(mark).Holds):
			check.Unproven = append(check.Unproven, mark)
		}
	}
	if len(check.Wrong) > 0 {
		check.Why = simplest(rules, clues, truths)
		return check
	}
	check.Clash = !slices.ContainsFunc(candidates, func(code engine.Code) bool {
		return !slices.ContainsFunc(check.Unproven, func(mark deduce.Fact) bool { return !mark.Holds(code) })
	})
	return check
}

// Opposite negates a mark. A memo has no mark for a OneOf.
func Opposite(mark deduce.Fact) deduce.Fact {
	mark.Kind = [...]deduce.Kind{
		deduce.In: deduce.Out, deduce.Out: deduce.In, deduce.At: deduce.NotAt, deduce.NotAt: deduce.At, deduce.OneOf: deduce.OneOf,
	}[mark.Kind]
	return mark
}
