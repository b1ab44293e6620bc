// Package deduce reasons about clues as a person with a memo pad does: in short
// steps, each with a named technique, the rows that it uses and the facts that
// it gives, the easiest first. It holds no wording.
//
// Rows and places are counted from 0, except in the text form of a [Fact].
// The package never lists codes, so it may not notice that clues conflict:
// ask solver.Conflict about clues that a person typed.
package deduce
