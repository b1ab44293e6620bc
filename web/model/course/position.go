package course

import (
	"math/rand/v2"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

const (
	mostTaps       = 4
	mostKeysAcross = 6 // in a place's line, on a phone
)

// Position is a drill's question. It asks for every fact of one kind that is certain, or else for the best of some guesses.
type Position struct {
	Seed    uint32 // that gives it again at the first try
	Rules   engine.Rules
	Clues   []engine.Clue
	Known   []deduce.Fact
	Asks    deduce.Kind // zero for a choice among guesses
	Choices []Choice

	Steps      []deduce.Step // that lead to the right facts
	Candidates []engine.Code
}

// Choice is one thing that can be tapped: a fact or a guess.
type Choice struct {
	Right  bool
	Marked bool // it is right, and has been found
	Tapped bool // it is the latest tap, right or wrong

	Fact    deduce.Fact
	Against engine.Code // a candidate of which a wrong fact is untrue
	Never   bool        // it is untrue of them all

	Guess engine.Code
	Worst int // the most candidates that it can leave
}

// String names the choice in a form.
func (c Choice) String() string {
	if c.Guess.IsZero() {
		return c.Fact.String()
	}
	return c.Guess.String()
}

// position draws positions, from a seed onward, until one suits the drill. Drill 0 is the example.
func (l Lesson) position(drill int, seed uint32) Position {
	r := l.recipes[drill]
	var rules engine.Rules
	if r.long {
		rules, _ = engine.NewRules(4, engine.ZeroToNine, 0) // these rules exist
	}
	codes := rules.Codes()
	for ; ; seed++ {
		random := rand.New(rand.NewPCG(uint64(seed), uint64(l.stream<<8|drill)))
		p := r.draw(codes, random)
		p.Seed = seed
		p.Rules = rules
		if r.opening && p.offerOpenings(codes, random) {
			return p
		}
		if r.technique == 0 && !r.opening && p.offerGuesses(codes, random) {
			return p
		}
		if r.technique != 0 && p.offerFacts() && p.explain(r) {
			return p
		}
	}
}

func (r recipe) draw(codes []engine.Code, random *rand.Rand) Position {
	p := Position{Asks: r.asks}
	secret := codes[random.IntN(len(codes))]
	for len(p.Clues) < r.rows {
		guess := codes[random.IntN(len(codes))]
		if clue := (engine.Clue{Guess: guess, Score: secret.Score(guess)}); r.allows(p.Clues, clue) {
			p.Clues = append(p.Clues, clue)
		}
	}
	// What is given as known is about the rows' digits, so that it matters.
	wanted := map[deduce.Kind]int{deduce.In: r.in, deduce.Out: r.out}
	for _, digit := range random.Perm(10) {
		fact := deduce.Fact{Kind: deduce.Out, Digit: digit}
		if secret.Has(digit) {
			fact.Kind = deduce.In
		}
		if p.shows(digit) && wanted[fact.Kind] > 0 {
			wanted[fact.Kind]--
			p.Known = append(p.Known, fact)
		}
	}
	slices.SortFunc(p.Known, func(a, b deduce.Fact) int { return a.Digit - b.Digit })
	for _, code := range codes {
		if engine.RuledOutBy(p.Clues, code) < 0 && !slices.ContainsFunc(p.Known, func(f deduce.Fact) bool { return !f.Holds(code) }) {
			p.Candidates = append(p.Candidates, code)
		}
	}
	return p
}

func (r recipe) allows(earlier []engine.Clue, next engine.Clue) bool {
	for _, clue := range earlier {
		if clue == next || r.follows != nil && !r.follows(clue.Guess, next.Guess) {
			return false
		}
	}
	return !next.IsHit()
}

func (p *Position) shows(digit int) bool {
	return slices.ContainsFunc(p.Clues, func(clue engine.Clue) bool { return clue.Guess.Has(digit) })
}

// askable lists the facts to choose among, in the keypad's order. Places are asked only of the rows' digits.
func (p *Position) askable() (facts []deduce.Fact) {
	for _, digit := range [...]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 0} {
		isOut := slices.Contains(p.Known, deduce.Fact{Kind: deduce.Out, Digit: digit})
		isIn := slices.Contains(p.Known, deduce.Fact{Kind: deduce.In, Digit: digit})
		switch {
		case isOut:
		case p.Asks == deduce.In || p.Asks == deduce.Out:
			if !isIn {
				facts = append(facts, deduce.Fact{Kind: p.Asks, Digit: digit})
			}
		case p.shows(digit):
			for place := range p.Rules.Length() {
				facts = append(facts, deduce.Fact{Kind: p.Asks, Digit: digit, Place: place})
			}
		}
	}
	return facts
}

// offerFacts judges each fact against every candidate, so that no true one is ever called wrong.
func (p *Position) offerFacts() bool {
	facts := p.askable()
	if len(facts) > mostKeysAcross*p.Rules.Length() {
		return false
	}
	for _, fact := range facts {
		choice := Choice{Fact: fact, Right: true}
		if against := slices.IndexFunc(p.Candidates, func(code engine.Code) bool { return !fact.Holds(code) }); against >= 0 {
			choice = Choice{Fact: fact, Against: p.Candidates[against], Never: !slices.ContainsFunc(p.Candidates, fact.Holds)}
		}
		p.Choices = append(p.Choices, choice)
	}
	right := len(p.rightFacts())
	return right > 0 && right <= mostTaps
}

func (p *Position) rightFacts() (facts []deduce.Fact) {
	for _, choice := range p.Choices {
		if choice.Right {
			facts = append(facts, choice.Fact)
		}
	}
	return facts
}

// explain reports whether a few steps, with the recipe's technique among them, state every right fact.
func (p *Position) explain(r recipe) bool {
	right := p.rightFacts()
	reason := deduce.Explain // which takes one point at a time, as a lesson should
	if r.technique == deduce.EitherOr {
		reason = deduce.Tell
	}
	p.Steps = reason(p.Rules, p.Clues, deduce.Options{MaxTier: r.technique.Tier(), Known: p.Known}).Toward(right...)
	length := 0
	for _, step := range p.Steps {
		length += step.Length()
		right = slices.DeleteFunc(right, func(fact deduce.Fact) bool { return slices.Contains(step.Facts, fact) })
	}
	return len(right) == 0 && length <= r.steps && slices.ContainsFunc(p.Steps, func(step deduce.Step) bool { return step.Technique == r.technique })
}

// offerGuesses offers two candidates and two other codes. It reports whether one of them is plainly the best.
func (p *Position) offerGuesses(codes []engine.Code, random *rand.Rand) bool {
	const fewest, most = 4, 6
	if len(p.Candidates) < fewest || len(p.Candidates) > most {
		return false
	}
	for _, from := range [][]engine.Code{p.Candidates, p.Candidates, codes, codes} {
		guess := from[random.IntN(len(from))]
		if slices.ContainsFunc(p.Choices, func(c Choice) bool { return c.Guess == guess }) {
			return false
		}
		p.Choices = append(p.Choices, Choice{Guess: guess, Worst: worstCase(p.Candidates, guess)})
	}
	slices.SortFunc(p.Choices, byWorst)
	p.Choices[0].Right = true
	plain := 2*p.Choices[0].Worst < len(p.Candidates) && p.Choices[1].Worst > p.Choices[0].Worst
	slices.SortFunc(p.Choices, func(a, b Choice) int { return p.Rules.Index(a.Guess) - p.Rules.Index(b.Guess) })
	return plain
}

// offerOpenings offers new digits, the latest ones in another order, and those with one changed.
// It reports whether the new digits are plainly the best.
func (p *Position) offerOpenings(codes []engine.Code, random *rand.Rand) bool {
	latest := p.Clues[len(p.Clues)-1].Guess
	for _, suits := range []func(engine.Code) bool{
		func(code engine.Code) bool {
			return !slices.ContainsFunc(p.Clues, func(clue engine.Clue) bool { return !sharesNoDigit(clue.Guess, code) })
		},
		func(code engine.Code) bool { return latest.Score(code).Balls == code.Len() },
		func(code engine.Code) bool { return changesOneDigit(latest, code) },
	} {
		from := slices.DeleteFunc(slices.Clone(codes), func(code engine.Code) bool { return !suits(code) })
		guess := from[random.IntN(len(from))]
		p.Choices = append(p.Choices, Choice{Guess: guess, Worst: worstCase(p.Candidates, guess), Right: len(p.Choices) == 0})
	}
	plain := 4*p.Choices[0].Worst < 3*min(p.Choices[1].Worst, p.Choices[2].Worst)
	slices.SortFunc(p.Choices, func(a, b Choice) int { return p.Rules.Index(a.Guess) - p.Rules.Index(b.Guess) })
	return plain
}

func worstCase(candidates []engine.Code, guess engine.Code) (worst int) {
	left := map[engine.Score]int{}
	for _, code := range candidates {
		score := code.Score(guess)
		left[score]++
		worst = max(worst, left[score])
	}
	return worst
}
