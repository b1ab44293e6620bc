// Package match holds the rules of number baseball for several players, and
// says what each of them may see.
//
// In a duel, two seats each set a secret and take turns at the other's. The
// opener bats in the top of each inning and the other in the bottom, and only
// a whole inning decides, so both get the same number of turns. In a race,
// every seat guesses at its own pace, at a shared secret or at one of its own;
// the fewest attempts win, and then the earliest hit.
//
// Values are immutable: a move returns the match after it, and a refusal
// returns the match as it was. Time and secrets are arguments.
package match
