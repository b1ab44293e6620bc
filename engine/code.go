package engine

import (
	"crypto/rand"
	"fmt"
	"io"
	"math/big"
	"math/bits"
)

// Code is a secret or a guess: distinct digits in order. Codes come from
// [Rules] and can be compared with ==. The zero value is no code.
type Code struct {
	digits [MaxLength]uint8
	length uint8
	set    uint16 // bit d stands for digit d
}

// Len is the number of digits.
func (c Code) Len() int { return int(c.length) }

// Digit returns the digit in a place, counted from 0.
func (c Code) Digit(place int) int { return int(c.digits[place]) }

// Has reports whether the code holds the digit in any place.
func (c Code) Has(digit int) bool { return c.set&(1<<digit) != 0 }

// IsZero reports whether c is the zero value, which is no code.
func (c Code) IsZero() bool { return c.length == 0 }

// String returns the digits, a leading zero included.
func (c Code) String() string {
	var text [MaxLength]byte
	for place := range c.length {
		text[place] = '0' + c.digits[place]
	}
	return string(text[:c.length])
}

func (c Code) with(digit int) Code {
	c.digits[c.length] = uint8(digit)
	c.length++
	c.set |= 1 << digit
	return c
}

// Count is the number of valid codes.
func (r Rules) Count() int {
	return arrangements(r.alphabet(), r.Length()) - r.invalidArrangements()
}

// Codes lists every valid code, in ascending order.
func (r Rules) Codes() []Code {
	return r.appendCodes(make([]Code, 0, r.Count()), Code{})
}

// appendCodes appends every code that begins with start.
func (r Rules) appendCodes(codes []Code, start Code) []Code {
	if start.Len() == r.Length() {
		return append(codes, start)
	}
	for digit := range 10 {
		if !start.Has(digit) && r.Allows(start.Len(), digit) {
			codes = r.appendCodes(codes, start.with(digit))
		}
	}
	return codes
}

// CodeAt returns the code at an index of [Rules.Codes], without building the
// list. Like a slice, it panics when the index is out of range.
func (r Rules) CodeAt(index int) Code {
	if index < 0 || index >= r.Count() {
		panic(fmt.Sprintf("engine: no code %d in %v", index, r))
	}
	index += r.invalidArrangements()
	var code Code
	unused := uint64(0x9876543210) >> (4 * r.lowestDigit()) // a hex digit each, the lowest last
	for place := range r.Length() {
		block := r.endings(place)
		shift := 4 * (index / block)
		code = code.with(int(unused >> shift & 0xf))
		unused = unused>>(shift+4)<<shift | unused&(1<<shift-1)
		index %= block
	}
	return code
}

// Index returns the position of a valid code in [Rules.Codes].
func (r Rules) Index(code Code) int {
	index := 0
	var used uint16
	for place := range code.Len() {
		digit := code.Digit(place)
		smaller := digit - r.lowestDigit() - bits.OnesCount16(used&(1<<digit-1))
		index += smaller * r.endings(place)
		used |= 1 << digit
	}
	return index - r.invalidArrangements()
}

// Random draws a code uniformly. Pass crypto/rand.Reader for a real secret.
func (r Rules) Random(source io.Reader) (Code, error) {
	index, err := rand.Int(source, big.NewInt(int64(r.Count())))
	if err != nil {
		return Code{}, fmt.Errorf("draw a secret: %w", err)
	}
	return r.CodeAt(int(index.Int64())), nil
}

// Check says why a code, perhaps made under other rules, is not valid under r.
func (r Rules) Check(code Code) error {
	switch {
	case code.Len() != r.Length():
		return LengthError{Want: r.Length(), Got: code.Len()}
	case r.digits == OneToNine && code.Has(0):
		return ErrZero
	case r.digits == NoLeadingZero && code.Digit(0) == 0:
		return ErrLeadingZero
	}
	return nil
}

// endings counts the ways to fill the places after this one.
func (r Rules) endings(place int) int {
	return arrangements(r.alphabet()-place-1, r.Length()-place-1)
}

// invalidArrangements counts those with a forbidden leading zero. They all sort first.
func (r Rules) invalidArrangements() int {
	if r.digits == NoLeadingZero {
		return r.endings(0)
	}
	return 0
}

// arrangements counts the ordered choices of k among n.
func arrangements(n, k int) int {
	count := 1
	for i := range k {
		count *= n - i
	}
	return count
}
