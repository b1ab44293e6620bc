package deduce

// Technique is a way to get from clues and known facts to a new fact.
// A row's count is its balls plus its strikes.
type Technique uint8

// The techniques, easiest first. To store one, use [Technique.String].
const (
	OutRow         Technique = iota + 1 // none of an out row's digits is in
	CountUsedUp                         // a row's count is accounted for, so its other digits are out
	StrikesNeeded                       // a row's strikes need every digit that can still be one
	BallsNeeded                         // a row's balls need every digit that can still be one
	CountNeeded                         // a row's count needs every digit that is left
	AllFound                            // as many digits are in, or are left, as a code has
	OnlyPlace                           // a digit that is in has one place left
	OnlyDigit                           // a place has one digit left
	NoPlace                             // a digit has no place left, so it is out
	StrikesUsedUp                       // a row's strikes are accounted for, so its other digits are not where they stand
	BallsUsedUp                         // a row's balls are accounted for, so its other digits are strikes or out
	Leftovers                           // the counts of up to three rows, against the length
	CompareCounts                       // two rows differ in count by all that their digits allow
	CompareStrikes                      // the same for their strikes
	Suppose                             // the opposite leads to a contradiction
	EitherOr                            // two or three cases agree; only [Tell] uses it
)

// String returns the technique's lasting name, such as "out-row", or "" if there is no such technique.
func (t Technique) String() string {
	names := [...]string{
		"", "out-row", "count-used-up", "strikes-needed", "balls-needed", "count-needed", "all-found",
		"only-place", "only-digit", "no-place", "strikes-used-up", "balls-used-up",
		"leftovers", "compare-counts", "compare-strikes", "suppose", "either-or",
	}
	if int(t) >= len(names) {
		return ""
	}
	return names[t]
}

// Tier is 1 for a technique that reads one row or the memo, 2 for one that sets
// rows against each other or the length, and 3 for [Suppose] and [EitherOr].
func (t Technique) Tier() int {
	switch {
	case t < Leftovers:
		return 1
	case t < Suppose:
		return 2
	}
	return 3
}

// Step is one deduction. Its Facts follow from its Rows, the rules and the
// facts of earlier steps.
type Step struct {
	Technique Technique
	Rows      []int  // ascending; at most three, except in a supposition or an either/or
	Given     []Fact // what it takes from earlier steps, or from what those plainly imply
	Facts     []Fact // what is new

	// A supposition assumes Supposed and follows Steps. The last of those has no
	// Facts: its Given cannot hold, going by its Technique and its Rows.
	// [Tell] may refute more by the same Steps: see [Step.Suppositions].
	Supposed Fact
	Steps    []Step

	// Exactly one of an either/or's Cases is true, and each leads to its Facts.
	// Unless they are the places of one digit or the digits of one place, they
	// are the ways in which the row Fork gets its last right digit or strike.
	Cases []Case
	Fork  int

	uses, adds memo
}

// Case is one side of an either/or. What its Steps give holds only if Supposed does.
type Case struct {
	Supposed Fact
	Steps    []Step
}

// Suppositions lists, a digit at a time, all that a supposition refutes. Its Steps hold
// for each fact of the first list, and for the other lists once the digits are swapped.
func (s Step) Suppositions() (byDigit [][]Fact) {
	for i, fact := range s.Facts {
		if i == 0 || fact.Digit != s.Facts[i-1].Digit {
			byDigit = append(byDigit, nil)
		}
		last := len(byDigit) - 1
		byDigit[last] = append(byDigit[last], fact.opposite())
	}
	return byDigit
}

// Length counts the step and those inside it.
func (s Step) Length() int {
	length := 1 + len(s.Steps)
	for _, c := range s.Cases {
		length += len(c.Steps)
	}
	return length
}
