package search

import (
	"math/bits"

	"numberbaseball/engine"
)

const (
	places = engine.MaxLength
	digits = 10
)

// code packs a digit into each four bits, the first place lowest. Unused places
// hold noDigit, so that one routine serves every length.
type code uint32

const (
	noDigit       = 15
	codeBits      = 4 * places
	blank    code = 1<<codeBits - 1
)

func pack(c engine.Code) code {
	packed := blank
	for place := range c.Len() {
		packed = packed.with(place, c.Digit(place))
	}
	return packed
}

func packAll(codes []engine.Code) []code {
	packed := make([]code, len(codes))
	for i, c := range codes {
		packed[i] = pack(c)
	}
	return packed
}

func (c code) unpack(rules engine.Rules) engine.Code {
	text := make([]byte, rules.Length())
	for place := range text {
		text[place] = '0' + byte(c.digit(place))
	}
	unpacked, _ := rules.ParseCode(string(text)) // only valid guesses are ever listed
	return unpacked
}

func (c code) digit(place int) int { return int(c >> (4 * place & 31) & 15) }

func (c code) with(place, digit int) code {
	return c&^(15<<(4*place)) | code(digit)<<(4*place)
}

// digitSet has bit d set for digit d.
type digitSet uint16

func (c code) digitSet() digitSet {
	return (1<<c.digit(0) | 1<<c.digit(1) | 1<<c.digit(2) | 1<<c.digit(3) | 1<<c.digit(4)) &^ (1 << noDigit)
}

func lowest(set digitSet) int { return bits.TrailingZeros16(uint16(set)) & 15 }

// reversed puts the first place highest, so that codes compare as numbers do.
func (c code) reversed() code {
	return c&15<<16 | c>>4&15<<12 | c&0xf00 | c>>12&15<<4 | c>>16
}

func count(mask uint64) int { return bits.OnesCount64(mask) }

// family is the guesses that are made of the same digits.
type family struct {
	digits  digitSet
	guesses []code
}

// families lists every valid guess, by family.
func families(rules engine.Rules) []family {
	orders := placeOrders(rules.Length())
	var all []family
	guesses := make([]code, 0, rules.Count())
	for set := range digitSet(1 << digits) {
		if count(uint64(set)) != rules.Length() || (set&1 != 0 && rules.Digits() == engine.OneToNine) {
			continue
		}
		var members [places]int
		for i, rest := 0, uint16(set); rest != 0; i, rest = i+1, rest&(rest-1) {
			members[i] = bits.TrailingZeros16(rest)
		}
		start := len(guesses)
		for _, order := range orders {
			guess := blank
			for place := range rules.Length() {
				guess = guess.with(place, members[order[place]])
			}
			if rules.Allows(0, guess.digit(0)) {
				guesses = append(guesses, guess)
			}
		}
		all = append(all, family{set, guesses[start:]})
	}
	return all
}

// order is a permutation of the places.
type order [places]uint8

// placeOrders lists the orders of the first places, in lexical order.
func placeOrders(length int) []order {
	var all []order
	var fill func(o order, place int)
	fill = func(o order, place int) {
		if place == length {
			all = append(all, o)
		}
		for other := place; other < length; other++ {
			o[place], o[other] = o[other], o[place]
			fill(o, place+1)
		}
	}
	fill(order{0, 1, 2, 3, 4}, 0)
	return all
}
