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

func newCodeSet(codes []engine.Code, holds func(engine.Code) bool) codeSet {
	set := make(codeSet, (len(codes)+63)/64)
	for i, code := range codes {
		if holds(code) {
			set[i/64] |= 1 << (i % 64)
		}
	}
	return set
}

// prover finds which clues prove a claim: those that, between them, rule out
// every code of which the claim is false.
type prover struct {
	codes []engine.Code
	rows  []int     // the clues that a proof may use
	fits  []codeSet // for each of them, the codes that fit it
}

func newProver(rules engine.Rules, clues []engine.Clue) prover {
	p := prover{codes: rules.Codes()}
	at := position{candidates: p.codes}
	for row, clue := range clues {
		next := at.after(clue)
		if len(clues) <= fewClues || len(next.candidates) < len(at.candidates) {
			p.rows = append(p.rows, row)
			p.fits = append(p.fits, newCodeSet(p.codes, clue.Fits))
		}
		at = next
	}
	return p
}

// prove returns clues that prove a claim true of every candidate, none of which
// can be left out. It returns none when the rules alone prove it.
func (p prover) prove(claim func(engine.Code) bool) []int {
	against := newCodeSet(p.codes, func(code engine.Code) bool { return !claim(code) })
	proof, found := []int(nil), false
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
func (p prover) extend(against codeSet, proof []int, more int) ([]int, bool) {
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
func (p prover) greedy(against codeSet) []int {
	var proof []int
	for left := p.survivors(against, nil, len(p.codes)); left > 0; {
		best := 0
		for next := range p.rows {
			if n := p.survivors(against, append(proof, next), left); n < left {
				best, left = next, n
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
func (p prover) survivors(set codeSet, proof []int, enough int) int {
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
