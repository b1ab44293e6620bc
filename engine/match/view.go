package match

import (
	"time"

	"numberbaseball/engine"
)

// View is a match as one seat or a watcher may see it. What is hidden from the
// viewer is absent, so nothing built from a view can give it away.
type View struct {
	Kind  Kind
	Rules engine.Rules
	Phase Phase
	Seat  int // the viewer's, or NoSeat
	State State
	Seats []SeatView

	// The rest belongs to a duel.
	OwnSecret engine.Code // the one the viewer set
	Opener    int         // NoSeat in a race
	Turn      int         // NoSeat unless a duel is running
	Inning    int         // from 1, once the duel has begun
	Bottom    bool        // the second half of the inning
	LastAtBat bool        // the opener has hit, and the other has one guess to draw
}

// SeatView is one seat's part of a [View].
type SeatView struct {
	Ready  bool // has set its secret, or needs none
	State  State
	Status Status
	Scores []engine.Score // one an attempt, oldest first
	Clues  []engine.Clue  // the same with digits; nil for others' seats until a race is over
	Target engine.Code    // the secret that this seat is after; zero until the match is over
	Rank   int            // see [Match.Rank]
	Took   time.Duration  // until the hit, in a race
}

// View returns what a seat may see. [NoSeat], or any unknown seat, gets a
// watcher's view, which holds only what every seat sees.
func (m Match) View(seat int) View {
	if !m.has(seat) {
		seat = NoSeat
	}
	view := View{
		Kind: m.kind, Rules: m.rules, Phase: m.Phase(), Seat: seat, State: m.State(seat),
		Seats: make([]SeatView, len(m.seats)), Opener: NoSeat, Turn: m.Turn(),
	}
	for i := range m.seats {
		view.Seats[i] = m.seatView(i, i == seat, view.Phase == Over)
	}
	if m.kind == Race {
		return view
	}
	view.Opener = m.opener
	if seat != NoSeat {
		view.OwnSecret = m.seats[1-seat].game.Secret()
	}
	if view.Phase != Setup {
		view.Inning, view.Bottom = m.inning()
		view.LastAtBat = view.Phase == Running && m.seats[m.opener].hit()
	}
	return view
}

func (m Match) seatView(index int, own, over bool) SeatView {
	s := m.seats[index]
	view := SeatView{
		Ready: m.kind == Race || !m.seats[1-index].game.IsZero(),
		State: m.State(index), Status: s.status(), Rank: m.Rank(index), Took: s.took,
		Scores: make([]engine.Score, s.game.Attempts()),
	}
	for i := range view.Scores {
		view.Scores[i] = s.game.Clue(i).Score
	}
	if m.kind == Duel || own || over {
		view.Clues = s.game.Clues()
	}
	if over {
		view.Target = s.game.Secret()
	}
	return view
}
