// Package room holds what surrounds a match between people. A [Room] is a roster
// of members, the round that they are playing, its clock, and a scoreboard that
// each [FinishedRound] is added to. A duel's room may also hold a series.
//
// A Room is immutable and knows nothing of HTTP, SQL or wording. A move
// returns the room after it; a refusal returns the room as it was, with one of
// this package's errors, the match's or the engine's. Time and secrets are
// arguments. Sent twice, a move changes nothing more.
package room
