package puzzle

import (
	"slices"
	"strconv"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

// Level is how hard a puzzle is, going by the solution that package deduce finds:
//
//	1  a row settles all its digits, and a few steps of one row each do the rest
//	2  one row at a time is still enough
//	3  rows must be compared, or counted against the length
//	4  something must be supposed
//	5  the suppositions are many or long
type Level int

// The easiest and hardest levels.
const (
	MinLevel Level = 1
	MaxLevel Level = 5
)

// ParseLevel reads "1" to "5", or returns an [engine.SettingError].
func ParseLevel(text string) (Level, error) {
	n, err := strconv.Atoi(text)
	if err != nil || Level(n).check() != nil {
		return 0, engine.SettingError{Name: "level", Value: text}
	}
	return Level(n), nil
}

func (l Level) check() error {
	if l < MinLevel || l > MaxLevel {
		return engine.SettingError{Name: "level", Value: strconv.Itoa(int(l))}
	}
	return nil
}

const everyTier = 3

// grade solves clues with the techniques up to a tier. The puzzle is zero if they fall short.
func grade(rules engine.Rules, clues []engine.Clue, maxTier int) Puzzle {
	explanation := deduce.Explain(rules, clues, deduce.Options{MaxTier: maxTier})
	if explanation.Answer.IsZero() {
		return Puzzle{}
	}
	return Puzzle{Rules: rules, Clues: clues, Answer: explanation.Answer, Level: levelOf(rules, clues, explanation.Solution())}
}

func levelOf(rules engine.Rules, clues []engine.Clue, solution []deduce.Step) Level {
	tier := 1
	supposing := 0 // steps inside all the suppositions
	for _, step := range solution {
		tier = max(tier, step.Technique.Tier())
		supposing += len(step.Steps)
	}
	switch {
	case supposing >= rules.Length()+2:
		return 5
	case tier > 1:
		return Level(tier + 1)
	case len(solution) <= 2*rules.Length()+1 && slices.ContainsFunc(clues, settlesItsDigits) && !slices.ContainsFunc(solution, isSubtle):
		return 1
	}
	return 2
}

// settlesItsDigits reports whether a row's score alone shows that its digits are all out, or all in.
func settlesItsDigits(clue engine.Clue) bool {
	return clue.Score.IsOut() || clue.Score.Balls+clue.Score.Strikes == clue.Guess.Len()
}

// isSubtle reports whether a step of one row is beyond a beginner.
func isSubtle(step deduce.Step) bool {
	return step.Technique == deduce.NoPlace || step.Technique == deduce.BallsUsedUp || step.Technique == deduce.BallsNeeded
}
