package deduce

import (
	"errors"
	"regexp"
	"strconv"

	"numberbaseball/engine"
)

// Kind says what a [Fact] claims.
type Kind uint8

// The kinds of fact, with their text forms.
const (
	In    Kind = iota + 1 // "5 in"
	Out                   // "9 out"
	At                    // "5 at 2"
	NotAt                 // "5 not at 2"
	OneOf                 // "1 of 09": exactly one of these digits is in
)

// Fact is one thing known about the secret. Facts can be compared with ==.
type Fact struct {
	Kind  Kind
	Digit int    // from 0 to 9; unused by OneOf
	Place int    // for At and NotAt, counted from 0
	Among uint16 // for OneOf: bit d stands for digit d
}

var errNotFact = errors.New(`not a fact such as "9 out" or "5 at 2"`)

var factForm = regexp.MustCompile(`^(?:(\d) (in|out|at [1-5]|not at [1-5])|1 of (\d{2,10}))$`)

// ParseFact reads a fact as [Fact.String] writes it. It knows no rules, so the
// place may lie beyond a short code.
func ParseFact(text string) (Fact, error) {
	match := factForm.FindStringSubmatch(text)
	if match == nil {
		return Fact{}, errNotFact
	}
	if match[3] != "" {
		fact := Fact{Kind: OneOf}
		for _, digit := range match[3] {
			fact.Among |= 1 << (digit - '0')
		}
		return fact, nil
	}
	digit := int(text[0] - '0')
	place := int(text[len(text)-1]) - '1'
	switch match[2][0] {
	case 'i':
		return Fact{Kind: In, Digit: digit}, nil
	case 'o':
		return Fact{Kind: Out, Digit: digit}, nil
	case 'a':
		return Fact{Kind: At, Digit: digit, Place: place}, nil
	}
	return Fact{Kind: NotAt, Digit: digit, Place: place}, nil
}

// String writes the fact with its place counted from 1: "5 not at 2".
func (f Fact) String() string {
	digit := strconv.Itoa(f.Digit)
	switch f.Kind {
	case In:
		return digit + " in"
	case Out:
		return digit + " out"
	case At:
		return digit + " at " + strconv.Itoa(f.Place+1)
	case NotAt:
		return digit + " not at " + strconv.Itoa(f.Place+1)
	default:
		text := []byte("1 of ")
		for _, digit := range f.Digits() {
			text = append(text, byte('0'+digit))
		}
		return string(text)
	}
}

// Digits lists the digits that the fact speaks of, in ascending order.
func (f Fact) Digits() []int {
	if f.Kind != OneOf {
		return []int{f.Digit}
	}
	var digits []int
	for digit := range 10 {
		if f.Among&(1<<digit) != 0 {
			digits = append(digits, digit)
		}
	}
	return digits
}

// opposite is true whenever the fact, which is no OneOf, is not.
func (f Fact) opposite() Fact { return memoOf([]Fact{f}).opposite().facts()[0] }

// Holds reports whether the fact would be true if the code were the secret.
func (f Fact) Holds(code engine.Code) bool {
	switch f.Kind {
	case In:
		return code.Has(f.Digit)
	case Out:
		return !code.Has(f.Digit)
	case At:
		return code.Digit(f.Place) == f.Digit
	case NotAt:
		return code.Digit(f.Place) != f.Digit
	default:
		held := 0
		for place := range code.Len() {
			held += int(f.Among >> code.Digit(place) & 1)
		}
		return held == 1
	}
}
