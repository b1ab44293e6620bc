package search

import (
	"math/bits"
	"slices"
)

// block holds up to 64 candidates, one a bit, so that a few word operations
// score a guess against them all.
type block struct {
	all       uint64
	at        [places][16]uint64 // by place and digit; empty for noDigit
	has       [16]uint64
	shared    tally // with the current family
	byStrikes tally // by the guess being split
}

// tally has, for each count from 0 to 5, the candidates with that count.
type tally [places + 1]uint64

// add counts, for each candidate, how many of five masks hold it.
func add(a, b, c, d, e uint64) (ones, twos, fours uint64) {
	odd, carry := a^b^c, a&b|(a^b)&c
	more := d&e | (d^e)&odd
	return odd ^ d ^ e, carry ^ more, carry & more
}

func (t *tally) set(all, ones, twos, fours uint64) {
	t[0] = all &^ (ones | twos | fours)
	t[1] = ones &^ (twos | fours)
	t[2] = twos &^ ones
	t[3] = twos & ones
	t[4] = fours &^ ones
	t[5] = fours & ones
}

func (b *block) strikes(g code) (ones, twos, fours uint64) {
	return add(b.at[0][g&15], b.at[1][g>>4&15], b.at[2][g>>8&15], b.at[3][g>>12&15], b.at[4][g>>16&15])
}

// board is a set of candidates laid out for scoring.
type board struct {
	set    []code
	length int
	blocks []block
	groups [places + 1]int // candidates by the digits that they share with the current family

	parts []part // room for split
	codes []code
}

func (b *board) lay(set []code, length int) {
	b.set = set
	b.length = length
	b.blocks = append(b.blocks[:0], make([]block, (len(set)+63)/64)...)
	for i, c := range set {
		k := &b.blocks[i/64]
		bit := uint64(1) << (i % 64)
		k.all |= bit
		k.at[0][c&15] |= bit
		k.at[1][c>>4&15] |= bit
		k.at[2][c>>8&15] |= bit
		k.at[3][c>>12&15] |= bit
		k.at[4][c>>16&15] |= bit
	}
	for i := range b.blocks {
		k := &b.blocks[i]
		k.at[3][noDigit], k.at[4][noDigit] = 0, 0
		for d := range digits {
			k.has[d] = k.at[0][d] | k.at[1][d] | k.at[2][d] | k.at[3][d] | k.at[4][d]
		}
	}
}

// take makes the guess's family the current one, and counts the digits that each candidate shares with it.
func (b *board) take(g code) {
	var n1, n2, n3, n4, n5 int
	for i := range b.blocks {
		k := &b.blocks[i]
		ones, twos, fours := add(k.has[g&15], k.has[g>>4&15], k.has[g>>8&15], k.has[g>>12&15], k.has[g>>16&15])
		t := &k.shared
		t.set(k.all, ones, twos, fours)
		n1, n2, n3, n4, n5 = n1+count(t[1]), n2+count(t[2]), n3+count(t[3]), n4+count(t[4]), n5+count(t[5])
	}
	n := &b.groups
	n[0], n[1], n[2], n[3], n[4], n[5] = len(b.set)-n1-n2-n3-n4-n5, n1, n2, n3, n4, n5
}

// familyPrice is a floor under every guess of the current family.
func (b *board) familyPrice(t *priceTable) price {
	n := &b.groups
	return t.group[0][n[0]] + t.group[1][n[1]] + t.group[2][n[2]] + t.group[3][n[3]] + t.group[4][n[4]] + t.group[5][n[5]]
}

// price adds up the parts that a guess of the current family leaves. It is the
// innermost loop, so it is written out: sXY counts the candidates that share X
// digits and have Y strikes, and those with no strike are the rest of their group.
func (b *board) price(g code, t *priceTable) price {
	var s11, s21, s22, s31, s32, s33, s41, s42, s43, s44, s51, s52, s53, s55 int
	for i := range b.blocks {
		k := &b.blocks[i]
		ones, twos, fours := k.strikes(g)
		one, two, three := ones&^(twos|fours), twos&^ones, twos&ones
		s11 += count(k.shared[1] & one)
		s21 += count(k.shared[2] & one)
		s22 += count(k.shared[2] & two)
		s31 += count(k.shared[3] & one)
		s32 += count(k.shared[3] & two)
		s33 += count(k.shared[3] & three)
		if four := k.shared[4]; four != 0 {
			s41, s42, s43, s44 = s41+count(four&one), s42+count(four&two), s43+count(four&three), s44+count(four&fours)
		}
		if five := k.shared[5]; five != 0 {
			s51, s52, s53, s55 = s51+count(five&one), s52+count(five&two), s53+count(five&three), s55+count(five&fours)
		}
	}
	n := &b.groups
	part := t.part
	sum := part[n[0]] + part[n[1]-s11] + part[s11] +
		part[n[2]-s21-s22] + part[s21] + part[s22] +
		part[n[3]-s31-s32-s33] + part[s31] + part[s32] + part[s33]
	if n[4] > 0 {
		sum += part[n[4]-s41-s42-s43-s44] + part[s41] + part[s42] + part[s43] + part[s44]
	}
	if n[5] > 0 {
		sum += part[n[5]-s51-s52-s53-s55] + part[s51] + part[s52] + part[s53] + part[s55]
	}
	hits := [...]int{s33, s44, s55}[b.length-3]
	return sum - part[hits] // a hit needs no further guess
}

// holds reports whether a guess is a candidate.
func (b *board) holds(g code) bool { return slices.Contains(b.set, g) }

// split lists the parts that a guess leaves, smallest first and without the hit.
// They are valid until the next split.
func (b *board) split(g code) []part {
	b.take(g)
	for i := range b.blocks {
		k := &b.blocks[i]
		ones, twos, fours := k.strikes(g)
		k.byStrikes.set(k.all, ones, twos, fours)
	}
	parts := b.parts[:0]
	codes := slices.Grow(b.codes[:0], len(b.set))
	for shared, size := range b.groups {
		for strikes := 0; size > 0 && strikes <= min(shared, b.length-1); strikes++ {
			start := len(codes)
			for i := range b.blocks {
				for mask := b.blocks[i].shared[shared] & b.blocks[i].byStrikes[strikes]; mask != 0; mask &= mask - 1 {
					codes = append(codes, b.set[i*64+bits.TrailingZeros64(mask)])
				}
			}
			if len(codes) > start {
				parts = insertBySize(parts, part{set: codes[start:]})
			}
		}
	}
	b.parts = parts
	b.codes = codes
	return parts
}

func insertBySize(parts []part, p part) []part {
	i := len(parts)
	for parts = append(parts, p); i > 0 && len(parts[i-1].set) > len(p.set); i-- {
		parts[i] = parts[i-1]
	}
	parts[i] = p
	return parts
}

// tiny is the largest set for which scoring pairs beats laying out a board.
const tiny = 9

// splitsPerfectly reports whether some candidate of a tiny set gives each of the
// others an answer of its own.
func splitsPerfectly(set []code) bool {
	var sets [tiny]digitSet
	for i, c := range set {
		sets[i] = c.digitSet()
	}
	for i, g := range set {
		var answers uint64
		for j, c := range set {
			differ := g ^ c
			differ |= differ >> 2
			misses := count(uint64((differ | differ>>1) & 0x11111))
			answers |= 1 << ((misses*8 + count(uint64(sets[i]&sets[j]))) & 63)
		}
		if count(answers) == len(set) {
			return true
		}
	}
	return false
}
