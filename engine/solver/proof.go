package solver

import (
	"math/bits"
	"slices"

	"numberbaseball/engine"
)

const (
	fewClues   = 32 // up to this many, a proof may use any clue
	shortProof = 3  // proofs this short are sought exhaustively, among few clues
)

// codeSet holds one bit for each valid code.
type codeSet []uint64

func newCodeSet(size int) codeSet { return make(codeSet, (size+63)/64) }

func (s codeSet) add(index int) { s[index/64] |= 1 << (index % 64) }

// prover finds which clues prove a claim: those that, between them, rule out
// every code of which the claim is false.
type prover struct {
	codes      []engine.Code
	candidates []engine.Code
	rows       []int                         // the clues that a proof may use
	fits       []codeSet                     // for each of them, the codes that fit it
	at         [engine.MaxLength][10]codeSet // the codes with a digit in a place
}

func newProver(rules engine.Rules, clues []engine.Clue) *prover {
	p := &prover{codes: rules.Codes()}
	now := position{candidates: p.codes}
	for row, clue := range clues {
		next := now.after(clue)
		if len(clues) <= fewClues || len(next.candidates) < len(now.candidates) {
			p.rows = append(p.rows, row)
			p.fits = append(p.fits, p.fitting(clue))
		}
		now = next
	}
	p.candidates = now.candidates
	for place := range rules.Length() {
		for digit := range p.at[place] {
			p.at[place][digit] = newCodeSet(len(p.codes))
		}
		for i := range p.codes {
			p.at[place][p.codes[i].Digit(place)].add(i)
		}
	}
	return p
}

func (p *prover) fitting(clue engine.Clue) codeSet {
	set := newCodeSet(len(p.codes))
	for i, code := range p.codes {
		if clue.Fits(code) {
			set.add(i)
		}
	}
	return set
}

// having gathers the codes in which some place and its digit pass a test.
func (p *prover) having(test func(place, digit int) bool) codeSet {
	set := newCodeSet(len(p.codes))
	for place := range p.at {
		for digit, codes := range p.at[place] {
			if test(place, digit) {
				for i, word := range codes {
					set[i] |= word
				}
			}
		}
	}
	return set
}

func (p *prover) everyCode() codeSet { return p.having(func(int, int) bool { return true }) }

// against gathers the codes of which a fact is false.
func (p *prover) against(f Fact) codeSet {
	switch f.Kind {
	case DigitIn:
		set := p.everyCode()
		for i, word := range p.having(func(_, digit int) bool { return digit == f.Digits[0] }) {
			set[i] &^= word
		}
		return set
	case DigitOut:
		return p.having(func(_, digit int) bool { return digit == f.Digits[0] })
	case NotInPlace:
		return p.having(func(place, digit int) bool { return place == f.Place && digit == f.Digits[0] })
	default:
		return p.having(func(place, digit int) bool { return place == f.Place && !slices.Contains(f.Digits, digit) })
	}
}

// prove returns clues that rule out a set of codes, which must hold no
// candidate. None of them can be left out, so for an empty set there are none.
func (p *prover) prove(against codeSet) []int {
	var proof []int
	found := false
	for size := 0; size <= shortProof && !found && len(p.rows) <= fewClues; size++ {
		proof, found = p.extend(against, nil, size)
	}
	if !found {
		proof = p.greedy(against)
	}
	for i, index := range proof {
		proof[i] = p.rows[index]
	}
	return proof
}

// extend tries every way to add more clues to a proof.
func (p *prover) extend(against codeSet, proof []int, more int) ([]int, bool) {
	if more == 0 {
		return slices.Clone(proof), p.survivors(against, proof, 1) == 0
	}
	first := 0
	if len(proof) > 0 {
		first = proof[len(proof)-1] + 1
	}
	for next := first; next < len(p.rows); next++ {
		if longer, found := p.extend(against, append(proof, next), more-1); found {
			return longer, true
		}
	}
	return nil, false
}

// greedy adds the most telling clue until the claim is proven, then drops the spare ones.
func (p *prover) greedy(against codeSet) []int {
	var proof []int
	for left := p.survivors(against, nil, len(p.codes)); left > 0; {
		best := 0
		for next := range p.rows {
			if n := p.survivors(against, append(proof, next), left); n < left {
				best = next
				left = n
			}
		}
		proof = append(proof, best)
	}
	for _, spare := range slices.Clone(proof) {
		without := slices.DeleteFunc(slices.Clone(proof), func(index int) bool { return index == spare })
		if p.survivors(against, without, 1) == 0 {
			proof = without
		}
	}
	slices.Sort(proof)
	return proof
}

// survivors counts the codes of a set that fit every clue of a proof, and may stop at enough.
func (p *prover) survivors(set codeSet, proof []int, enough int) int {
	count := 0
	for i, word := range set {
		for _, index := range proof {
			word &= p.fits[index][i]
		}
		if count += bits.OnesCount64(word); count >= enough {
			break
		}
	}
	return count
}
