package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// The shortest and longest codes.
const (
	MinLength = 3
	MaxLength = 5
)

// Digits says which digits a code may hold.
type Digits uint8

// The digit rules. Their numbers are part of the stored form of [Rules].
const (
	ZeroToNine    Digits = iota // 028 is a code
	OneToNine                   // no 0 at all
	NoLeadingZero               // 0 to 9, but 0 never first
)

// String returns the name that flags and forms use.
func (d Digits) String() string {
	switch d {
	case OneToNine:
		return "1-9"
	case NoLeadingZero:
		return "no-leading-zero"
	default:
		return "0-9"
	}
}

const nineInnings = 9

// Rules are the settings of a game. The zero value is the classic game:
// 3 digits of 0-9, with unlimited attempts. Rules can be compared with ==.
type Rules struct {
	extraLength uint8 // beyond MinLength, so that the zero value is valid
	digits      Digits
	innings     uint8
}

// NewRules checks the settings. Innings is 0 for unlimited attempts, or 9.
func NewRules(length int, digits Digits, innings int) (Rules, error) {
	switch {
	case length < MinLength || length > MaxLength:
		return Rules{}, SettingError{Name: "length", Value: strconv.Itoa(length)}
	case digits > NoLeadingZero:
		return Rules{}, SettingError{Name: "digits", Value: strconv.Itoa(int(digits))}
	case innings != 0 && innings != nineInnings:
		return Rules{}, SettingError{Name: "innings", Value: strconv.Itoa(innings)}
	}
	return Rules{extraLength: uint8(length - MinLength), digits: digits, innings: uint8(innings)}, nil
}

// ParseRules reads the settings as flags and forms give them.
// An empty one takes its default.
func ParseRules(length, digits, innings string) (Rules, error) {
	n, err := strconv.Atoi(cmp.Or(normalize(length), "3"))
	if err != nil {
		return Rules{}, SettingError{Name: "length", Value: length}
	}
	names := []string{ZeroToNine.String(), OneToNine.String(), NoLeadingZero.String()}
	d := slices.Index(names, cmp.Or(strings.ToLower(normalize(digits)), names[0]))
	if d < 0 {
		return Rules{}, SettingError{Name: "digits", Value: digits}
	}
	limit, err := strconv.Atoi(cmp.Or(normalize(innings), "0"))
	if err != nil {
		return Rules{}, SettingError{Name: "innings", Value: innings}
	}
	return NewRules(n, Digits(d), limit)
}

// Length is the number of digits in a code.
func (r Rules) Length() int { return MinLength + int(r.extraLength) }

// Digits says which digits a code may hold.
func (r Rules) Digits() Digits { return r.digits }

// Innings is the number of attempts allowed, or 0 when they are unlimited.
func (r Rules) Innings() int { return int(r.innings) }

// Unlimited returns the same rules with no limit on attempts.
func (r Rules) Unlimited() Rules {
	r.innings = 0
	return r
}

// Allows reports whether some code has the digit in the place, counted from 0.
func (r Rules) Allows(place, digit int) bool {
	if digit != 0 {
		return true
	}
	return r.digits == ZeroToNine || (r.digits == NoLeadingZero && place > 0)
}

// String describes the rules for logs and tests: "4 of 0-9, 9 innings".
func (r Rules) String() string {
	text := strconv.Itoa(r.Length()) + " of " + r.digits.String()
	if r.innings != 0 {
		text += ", " + strconv.Itoa(r.Innings()) + " innings"
	}
	return text
}

// lowestDigit is the smallest digit of the game.
func (r Rules) lowestDigit() int {
	if r.digits == OneToNine {
		return 1
	}
	return 0
}

// alphabet is the number of different digits in the game.
func (r Rules) alphabet() int { return 10 - r.lowestDigit() }
