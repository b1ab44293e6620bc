package room

import (
	"cmp"
	"encoding/binary"
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// Report is a race room's finished round, for the one who was its host when it ended.
type Report struct {
	ID       int64 // the same however often the round is settled
	Host     PlayerID
	Room     Code
	Number   int
	Kind     RoundKind
	Rules    engine.Rules
	Finished time.Time
	Took     time.Duration
	Board    []Play // the class's one game, in a round played together
	Rows     []ReportRow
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
}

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

// Reports lists the rounds that have finished since the room was made or read.
// Like [Room.Results], they are to be saved in the same transaction.
func (r Room) Reports() []Report { return slices.Clone(r.reports) }

func (r *Room) addReport(now time.Time) {
	// Not Room.Host, since it may be the host's leaving that ends the round.
	host := slices.IndexFunc(r.members, func(m member) bool { return m.number == r.host && !m.player.IsZero() })
	if host < 0 {
		return
	}
	id := r.gameID(match.NoSeat)
	report := Report{
		ID:       int64(binary.BigEndian.Uint64(id[:]) >> 1),
		Host:     r.members[host].player,
		Room:     r.code,
		Number:   r.round,
		Kind:     r.Played(),
		Rules:    r.playedRules(),
		Finished: now,
		Took:     max(now.Sub(r.began.time()), 0),
	}
	if report.Kind == TogetherRound {
		report.Board = r.Plays(0)
	}
	seats := r.MatchView(match.NoSeat).Seats
	for _, m := range r.members {
		switch {
		case m.seat != match.NoSeat && !m.struck:
			report.Rows = append(report.Rows, r.seatRow(m, seats[m.seat]))
		case report.Kind == TogetherRound && !m.sitsOut && m.number != r.host:
			report.Rows = append(report.Rows, r.voterRow(m, report.Took))
		}
	}
	slices.SortStableFunc(report.Rows, func(a, b ReportRow) int { return cmp.Compare(b.Points, a.Points) })
	r.reports = append(slices.Clip(r.reports), report)
}

func (r Room) seatRow(m member, seat match.SeatView) ReportRow {
	row := ReportRow{
		Player: m.player, Name: m.label(), Team: m.team,
		Took: seat.Took, Points: r.points(seat.Rank), Plays: r.Plays(m.seat),
	}
	for _, play := range row.Plays {
		row.Attempts += play.tries()
	}
	switch {
	case seat.Rank == 1:
		row.Outcome = Won
	case seat.Rank > 1:
		row.Outcome = Solved
	case seat.Status == match.Resigned:
		row.Outcome = Resigned
	case row.Attempts == 0:
		row.Outcome = Absent
	default:
		row.Outcome = Unsolved
	}
	return row
}

func (r Room) voterRow(m member, took time.Duration) ReportRow {
	row := ReportRow{Player: m.player, Name: m.label(), Team: m.team, Outcome: Unsolved}
	if i := r.board.voteOf(m.number); i >= 0 {
		row.Attempts = r.board.votes[i].throws
	}
	if r.board.game.State() == engine.Won {
		row.Outcome = Won
		row.Took = took
	}
	return row
}

// Plays returns a seat's game or puzzles, or the class's game, answers and all. It returns none until the round is over.
func (r Room) Plays(seat int) []Play {
	switch {
	case r.phase() != match.Over:
		return nil
	case r.Played() == TogetherRound:
		return []Play{{Game: r.board.game}}
	case seat < 0 || seat >= r.seats():
		return nil
	case r.Played() == PuzzleRound:
		return slices.Clone(r.sheets[seat].puzzles)
	}
	return []Play{{Game: r.match.Game(seat)}}
}
