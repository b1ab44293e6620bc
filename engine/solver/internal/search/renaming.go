package search

import "numberbaseball/engine"

// renaming moves places and renames digits. Doing so to the candidates and the
// guess alike changes no score, and so no total.
type renaming struct {
	from  order     // the old place of each new one
	digit [16]uint8 // the new name of each digit
}

func unchanged() renaming {
	return renaming{order{0, 1, 2, 3, 4}, [16]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, noDigit: noDigit}}
}

func (r *renaming) apply(c code) code {
	return code(r.digit[c.digit(int(r.from[0]))]) |
		code(r.digit[c.digit(int(r.from[1]))])<<4 |
		code(r.digit[c.digit(int(r.from[2]))])<<8 |
		code(r.digit[c.digit(int(r.from[3]))])<<12 |
		code(r.digit[c.digit(int(r.from[4]))])<<16
}

// freedom says which places and digits the rules treat alike.
type freedom struct {
	length, firstPlace, firstDigit int
}

func newFreedom(rules engine.Rules) freedom {
	f := freedom{length: rules.Length()}
	if rules.Digits() != engine.ZeroToNine {
		f.firstDigit = 1
	}
	if rules.Digits() == engine.NoLeadingZero {
		f.firstPlace = 1
	}
	return f
}

// profile describes each digit in each place by a number that renamings carry
// along. It only suggests renamings; each is checked before a proof rests on it.
type profile struct {
	cell  [places][16]uint32
	place [places]uint32
}

func scramble(x uint32) uint32 {
	x *= 0x9e3779b1
	return (x ^ x>>15) * 0x85ebca6b
}

func (p *profile) read(set []code) {
	var n [places][16]uint32
	for _, c := range set {
		n[0][c&15]++
		n[1][c>>4&15]++
		n[2][c>>8&15]++
		n[3][c>>12&15]++
		n[4][c>>16&15]++
	}
	for d := range digits {
		all := (n[0][d] + n[1][d] + n[2][d] + n[3][d] + n[4][d]) << 12
		for place := range places {
			n[place][d] = scramble(n[place][d] + all)
		}
	}
	*p = profile{}
	for _, c := range set {
		w := scramble(n[0][c&15] + n[1][c>>4&15] + n[2][c>>8&15] + n[3][c>>12&15] + n[4][c>>16&15])
		p.cell[0][c&15] += w
		p.cell[1][c>>4&15] += w
		p.cell[2][c>>8&15] += w
		p.cell[3][c>>12&15] += w
		p.cell[4][c>>16&15] += w
	}
	for place := range places {
		for _, w := range p.cell[place][:digits] {
			p.place[place] += scramble(w)
		}
	}
}

// column describes a digit, with the places in the given order.
func (p *profile) column(from order, d int) uint32 {
	return p.cell[from[0]][d]*0x2545f491 + p.cell[from[1]][d]*0x9e3779b1 + p.cell[from[2]][d]*0x85ebca6b +
		p.cell[from[3]][d]*0xc2b2ae35 + p.cell[from[4]][d]*0x27d4eb2f
}

// standard sorts places and digits by their profile, which brings most sets
// that differ only by a renaming to the same form.
func (p *profile) standard(f freedom) renaming {
	r := unchanged()
	for i := f.firstPlace + 1; i < f.length; i++ {
		for j := i; j > f.firstPlace && p.place[r.from[j]] < p.place[r.from[j-1]]; j-- {
			r.from[j], r.from[j-1] = r.from[j-1], r.from[j]
		}
	}
	var keys [digits]uint64
	for d := f.firstDigit; d < digits; d++ {
		keys[d] = (uint64(p.column(r.from, d))+1)<<4 | uint64(d)
	}
	for d := f.firstDigit; d < digits; d++ {
		var rank uint64
		for _, key := range keys {
			rank += (key - keys[d]) >> 63
		}
		r.digit[d] = uint8(rank)
	}
	return r
}
