// Package solver finds the best guess in any position of number baseball, and
// explains positions and games. It takes clues, never a secret. Only
// [SolveInTime], [ReviewInTime] and [GoForHit] heed a limit on attempts.
//
// The candidates of a position are the codes that fit every clue. Its total is
// the least possible sum, over the candidates, of the guesses still needed, the
// winning one included; any valid code may be guessed. A guess's total is the
// same with that guess forced next, and a guess is best when the two are equal.
//
// An answer is either proven or labelled as an estimate. Clues are named by
// their index in the list, counted from 0. Every function is safe for
// concurrent use, and keeps nothing once it returns.
package solver
