// Package play holds the rules of the modes whose game lives in the player's cookie:
// [Solos], [Dailies], [Challenges], and the duels of [Computer] and [Pairs].
//
// Each mode hands out a [Table], which is the one way in which such a game changes.
// What comes back is plain values: no markup, no wording and no path.
package play
