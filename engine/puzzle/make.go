package puzzle

import (
	"iter"
	"math/rand/v2"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

// scheme is the version of the way from a seed to its puzzles. Printed worksheets
// rely on it, so it never changes: testdata/scheme1.txt pins its output, which also
// depends on the steps that deduce takes. Another way needs a new function beside [Series].
const scheme = 1

const fewestClues = 3

// Make returns the first puzzle of a seed's [Series]. It takes some milliseconds
// at the highest level. A level that does not exist is an [engine.SettingError].
func Make(rules engine.Rules, level Level, seed uint64) (Puzzle, error) {
	if err := level.check(); err != nil {
		return Puzzle{}, err
	}
	return newMaker(rules, level, seed).next(), nil
}

// Series yields puzzles without end. The same rules, level and seed give the same
// ones, in every release. From level 3 no clue is spare. A level that does not
// exist is an [engine.SettingError].
func Series(rules engine.Rules, level Level, seed uint64) (iter.Seq[Puzzle], error) {
	if err := level.check(); err != nil {
		return nil, err
	}
	return func(yield func(Puzzle) bool) {
		m := newMaker(rules, level, seed)
		for {
			if !yield(m.next()) {
				return
			}
		}
	}, nil
}

// source draws from PCG-DXSM, whose output is specified. The methods of rand.Rand make no such promise.
type source struct{ pcg *rand.PCG }

func newSource(rules engine.Rules, level Level, seed uint64) source {
	stream := scheme<<24 | rules.Length()<<16 | int(rules.Digits())<<8 | int(level)
	return source{rand.NewPCG(seed, uint64(stream))}
}

func (s source) below(n int) int { return int(s.pcg.Uint64() % uint64(n)) }

func shuffle[T any](random source, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := random.below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

type maker struct {
	rules  engine.Rules
	level  Level
	random source
}

func newMaker(rules engine.Rules, level Level, seed uint64) maker {
	return maker{rules: rules.Unlimited(), level: level, random: newSource(rules, level, seed)}
}

// next draws sets of clues until one has the level.
func (m maker) next() Puzzle {
	for {
		clues := m.draw()
		if len(clues) < fewestClues || len(clues) > m.rules.Length()+2 {
			continue
		}
		if m.level == MaxLevel && m.givesADigitAway(clues) {
			continue
		}
		if p := grade(m.rules, clues, m.maxTier()); p.Level == m.level {
			return p
		}
	}
}

// givesADigitAway reports whether any digit is found to be in or out with nothing supposed.
func (m maker) givesADigitAway(clues []engine.Clue) bool {
	for _, step := range deduce.Explain(m.rules, clues, deduce.Options{MaxTier: 2}).Steps {
		for _, fact := range step.Facts {
			if fact.Kind != deduce.NotAt && fact.Kind != deduce.OneOf {
				return true
			}
		}
	}
	return false
}

func (m maker) maxTier() int { return min(max(int(m.level)-1, 1), everyTier) }

// draw adds clues until they are enough, and then drops those that are not needed.
func (m maker) draw() []engine.Clue {
	answer := m.code()
	var clues []engine.Clue
	for len(clues) < fewestClues || !m.areEnough(clues) {
		if len(clues) == mostClues {
			return nil
		}
		clues = append(clues, m.clue(answer, len(clues)))
	}
	for i := len(clues) - 2; i >= 0; i-- { // the last was needed
		if fewer := slices.Delete(slices.Clone(clues), i, i+1); m.areEnough(fewer) {
			clues = fewer
		}
	}
	if len(clues) == fewestClues && m.areEnough(clues[:fewestClues-1]) {
		return nil
	}
	if m.level > 1 {
		shuffle(m.random, clues)
	}
	return clues
}

// areEnough reports whether the clues leave one answer. The easy levels must
// reach it a row at a time, so they may keep a clue that an expert could spare.
func (m maker) areEnough(clues []engine.Clue) bool {
	return countAnswers(m.rules, clues) == 1 && (m.maxTier() > 1 || grade(m.rules, clues, 1).Level != 0)
}

// clue draws a row that suits the level. The easy ones start from a row
// that settles its digits; the hard ones have no such foothold.
func (m maker) clue(answer engine.Code, row int) engine.Clue {
	for {
		guess := m.code()
		clue := engine.Clue{Guess: guess, Score: answer.Score(guess)}
		wantsFoothold := m.level <= 2 && row == 0
		switch {
		case clue.IsHit():
		case wantsFoothold && !settlesItsDigits(clue):
		case m.level >= 4 && settlesItsDigits(clue):
		default:
			return clue
		}
	}
}

func (m maker) code() engine.Code { return m.rules.CodeAt(m.random.below(m.rules.Count())) }
