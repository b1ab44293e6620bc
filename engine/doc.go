// Package engine holds the rules of number baseball: which codes are valid,
// how a guess is scored, and how a game goes.
//
// It knows nothing of HTTP, SQL, clocks or wording. Its values are immutable,
// and a [Code] or [Game] that it returns is valid, so nothing checks it twice.
// Its errors carry the facts of a refusal; a front end puts them into words.
package engine
