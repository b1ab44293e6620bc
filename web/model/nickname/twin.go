package nickname

import (
	"regexp"
	"strconv"
	"strings"
)

// Twins are people in one room or club whose names look alike. All but the first are shown with a number: "Kim (2)".
var (
	twinNumber  = regexp.MustCompile(` \([0-9]{1,2}\)$`)
	twinNumbers = regexp.MustCompile(`(.)(\([0-9]{1,2}\))+$`) // as they stand in a likeness
)

// WithTwinNumber returns the label of a name. The number 0 is none.
func WithTwinNumber(name string, number int) string {
	if number == 0 {
		return name
	}
	return name + " (" + strconv.Itoa(number) + ")"
}

// WithoutTwinNumber returns the name behind a label.
func WithoutTwinNumber(label string) string { return twinNumber.ReplaceAllString(label, "") }

// Labels holds the [Likeness] of each label that is in use.
type Labels map[string]bool

// Take adds a name under the first free number from the given one on, and returns that number.
func (taken Labels) Take(name string, number int) int {
	likeness := Likeness(name)
	for ; ; number = max(number+1, 2) {
		// A likeness has no spaces. It is worked out once, since a whole class may share one name.
		if label := strings.Replace(WithTwinNumber(likeness, number), " ", "", 1); !taken[label] {
			taken[label] = true
			return number
		}
	}
}

// Stem is equal for all the spellings that one decision covers: those of one [Likeness], with or without a twin's number.
func Stem(name string) string {
	likeness := Likeness(name)
	if !strings.HasSuffix(likeness, ")") { // spares most names the search: see BenchmarkReplaceName
		return likeness
	}
	return twinNumbers.ReplaceAllString(likeness, "$1")
}
