// Package deduce reasons about clues as a person with a memo pad does: in short
// steps, each with a named technique, the rows that it uses and the facts that
// it gives, the easiest first. It holds no wording.
//
// [Explain] gives all the steps, and [Next] only the first. Puzzles are graded by
// those, so they never change. [Tell] finds a shorter way, for people to read.
// The same input always gives the same steps, and every function is safe for concurrent use.
//
// Rows and places are counted from 0, except in the text form of a [Fact].
// The clues must be valid under the rules, as those of [engine.Rules.ParseClues] are.
// The package never lists codes, so it may not notice that clues conflict:
// ask solver.Conflict about clues that a person typed.
package deduce
