package games

import (
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/record"
)

// Solo is a solo game, with the hints asked for about its next guess.
type Solo struct {
	State
	Hints    critique.Hints
	HintsErr error // why the hints cannot be shown just now
}

// Duel is a duel in a cookie, with the seat whose side the screen shows.
type Duel struct {
	State
	Seat int
}

// Daily is a daily game, with how it compares once it is over.
type Daily struct {
	State
	Date      time.Time
	Today     int
	TodayDone bool // the player has finished today's; known only for another day's game
	UntilNext time.Duration

	Streak   record.Streak
	Week     []ArchiveDay // its own, from Monday
	Perfect  int          // the attempts of perfect play; 0 while the coach is busy
	Everyone record.Tally
	Clubs    []club.Standing
}

// ArchiveDay is a daily in the archive.
type ArchiveDay struct {
	Number      int
	Date        time.Time
	Played, Won bool
	Attempts    int
	Begun       bool // and not finished
	Counts      bool // for the streak, or will if it is played on from here
}

// Month is a page of the archive. It has the days still to come, and none before the first daily.
type Month struct {
	Days       []ArchiveDay
	Today      int
	Unfinished int // yesterday's number, while it is begun and still counts
}

// DailyReview is a daily, weighed by the coach. It counts as helped if the player read this before they played.
type DailyReview struct {
	critique.Review
	Number   int
	Own      bool // the game is the player's; otherwise it is perfect play
	Perfect  []engine.Clue
	Everyone record.Tally
}

// ChallengeGame is a friend's play of a challenge.
type ChallengeGame struct {
	State
	Challenge record.Challenge
	Perfect   int // the attempts of perfect play, once it is over; 0 while the coach is busy
}

// Plays is a page of how people did in a challenge. Their games hold the secret.
type Plays struct {
	Listed  []record.ChallengePlay
	Skipped int // the plays on earlier pages
	Next    int // how many to skip for the next page, or 0 if there is none
}

// Credit says whether friends' games are set beside the one that a challenge was made from, or why not.
type Credit uint8

// The kinds of credit.
const (
	NotOwnGame Credit = iota // not among the author's recent games: anyone can open a review, and so send one here
	HelpedGame
	EvasiveGame // its secret moved, as the friends' will not
	Credited
)
