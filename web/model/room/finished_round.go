package room

import (
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// FinishedRound is what happened in one round of a race room. Every total, place and team score is derived from these.
type FinishedRound struct {
	ID       int64    // the same however often the round is settled
	Maker    PlayerID // of the room, whose report it goes in; nobody once they are erased
	Room     Code
	Number   int
	Kind     RoundKind
	Rules    engine.Rules
	Teams    int
	Lineup   int // the same for rounds between which the teams were not dealt again
	Event    int // the same for rounds whose points add up
	Finished time.Time
	Took     time.Duration
	Board    []Play      // the class's one game, in a round played together
	Rows     []ReportRow // the most points first
}

// Plays lists every game and puzzle of the round.
func (r FinishedRound) Plays() []Play {
	plays := slices.Clone(r.Board)
	for _, row := range r.Rows {
		plays = append(plays, row.Plays...)
	}
	return plays
}

// ReportRow is what one player did in a round.
type ReportRow struct {
	Player   PlayerID // zero once erased
	Name     string
	Team     int
	Outcome  Outcome
	Attempts int           // guesses, tries at puzzles, or throws for which they proposed
	Took     time.Duration // until the hit, or the latest puzzle solved; 0 without one
	Points   int
	Plays    []Play
	Removed  bool // from the room since, and so from its standings
}

// Solved counts the puzzles that the player solved, or is 1 for a race's hit.
func (row ReportRow) Solved() int { return puzzleSet{puzzles: row.Plays}.solved() }

// Outcome is how a player's round went. Its text is stored, and is in downloads.
type Outcome string

// The outcomes.
const (
	Won      Outcome = "won"    // came first, or the class hit together
	Solved   Outcome = "solved" // hit, or solved a puzzle, behind somebody else
	Unsolved Outcome = "unsolved"
	Resigned Outcome = "resigned"
	Absent   Outcome = "absent" // made no attempt
)

func (r Room) finishedRound(now time.Time) FinishedRound {
	took := max(r.clock.elapsed(now), 0)
	rows := r.round.rows(r, took)
	slices.SortStableFunc(rows, func(a, b ReportRow) int { return b.Points - a.Points })
	return FinishedRound{
		ID: int64(r.gameID(r.roundID, match.NoSeat) >> 1), Maker: r.Maker(), Room: r.code, Number: r.roundNumber,
		Kind: r.round.kind(), Rules: r.round.rules(), Teams: r.setup.Teams, Lineup: r.lineup, Event: r.event.number,
		Finished: now, Took: took, Board: r.round.plays(match.NoSeat), Rows: rows,
	}
}

// seatRows are the rows of a round in which each player has a seat.
func (r Room) seatRows() (rows []ReportRow) {
	seats := r.MatchView(match.NoSeat).Seats
	players := r.count(member.seated)
	for _, m := range r.members {
		if !m.seated() {
			continue
		}
		seat := seats[m.seat]
		row := ReportRow{
			Player: m.player, Name: m.label(), Team: m.team,
			Took: seat.Took, Points: points(seat.Rank, players), Plays: r.round.plays(m.seat),
		}
		for _, play := range row.Plays {
			row.Attempts += play.Tries()
		}
		row.Outcome = outcomeOf(seat, row.Attempts)
		rows = append(rows, row)
	}
	return rows
}

func outcomeOf(seat match.SeatView, attempts int) Outcome {
	switch {
	case seat.Rank == 1:
		return Won
	case seat.Rank > 1:
		return Solved
	case seat.Status == match.Resigned:
		return Resigned
	case attempts == 0:
		return Absent
	}
	return Unsolved
}
