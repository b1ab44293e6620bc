package templates

import (
	"time"

	"github.com/a-h/templ"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// RoundKind is what a race room plays in a round, as its form names it.
type RoundKind string

const (
	raceRound     RoundKind = "race"
	puzzleRound   RoundKind = "puzzle"
	togetherRound RoundKind = "together"
)

func (k RoundKind) name(p *Page) string {
	switch k {
	case puzzleRound:
		return p.T.Class.Puzzles
	case togetherRound:
		return p.T.Class.Together
	default:
		return p.T.Class.Race
	}
}

// Class is what a race room adds to a [Room], whose Rules and Clock are the next round's.
type Class struct {
	Next           RoundKind
	NextOwnSecrets bool
	Level, Teams   int
	Clocks         []time.Duration // on offer

	Played     RoundKind // the current or latest round
	OwnSecrets bool

	Frozen, SuggestedOnly bool
	NameFixed             bool     // the viewer's
	Suggestions           []string // when only those are allowed
	Removed               []Member // for the host

	Puzzles         int          // in a round
	Sheets          []ClassSheet // by seat
	Puzzle, Pastime ClassPuzzle

	Board      Chalkboard
	Favourites []Favourite
	Votes      int
	Proposed   engine.Code // by the viewer

	Plays     []ClassPlay // the viewer's or the class's, once the round is over
	LineScore LineScore
}

// ClassSheet is how far a seat has come in a puzzle round.
type ClassSheet struct{ Solved, Done, Tries int }

// ClassPuzzle is the puzzle before the viewer, and how their latest try went.
type ClassPuzzle struct {
	Number    int // from 1; 0 when there is none
	Clues     []engine.Clue
	TriesLeft int
	Solved    bool
	Missed    engine.Code
	MissedRow int // -1 if it was the puzzle before that was missed
}

// Favourite is a code that pupils have proposed.
type Favourite struct {
	Code  engine.Code
	Votes int
}

// ClassPlay is a finished game, or a puzzle, whose first rows were given.
type ClassPlay struct {
	Game  engine.Game
	Given int
}

func (play ClassPlay) solved() bool { return play.Game.State() == engine.Won }
func (play ClassPlay) tried() bool  { return len(play.Game.Clues()) > play.Given }

// reviewPath leads to a game's review, or to a puzzle's working.
func (play ClassPlay) reviewPath() string {
	if play.Given == 0 {
		return ReviewPath(play.Game)
	}
	return Position{Rules: play.Game.Rules()}.Path("/solver", play.Game.Clues()[:play.Given]...)
}

// roundTerms is what sets the next or running round apart from a plain race.
func (c *Class) roundTerms(p *Page) (terms []string) {
	t := &p.T.Class
	switch {
	case c.Next == puzzleRound:
		terms = append(terms, t.Puzzles, t.LevelOf(c.Level))
	case c.Next == togetherRound:
		terms = append(terms, t.Together)
	case c.NextOwnSecrets:
		terms = append(terms, t.OwnSecret)
	}
	return terms
}

// puzzleRoundBoard is a racer's board while they have a puzzle to answer.
func puzzleRoundBoard(p *Page, r *Room) *Board {
	t := &p.T.Class
	puzzle := r.Class.Puzzle
	entry := matchEntry(p, r.path(), t.PuzzleOf(puzzle.Number, r.Class.Puzzles)+" · "+t.TriesLeft(puzzle.TriesLeft))
	entry.Send = p.T.Puzzle.Send
	return &Board{
		Rules:  r.Match.Rules,
		State:  match.Playing,
		Class:  "watching drill",
		Banner: puzzleRoundBanner(p, r),
		Beside: puzzleRoundClues(p, puzzle),
		Entry:  entry,
		Spoken: puzzle.news(p),
	}
}

func (puzzle ClassPuzzle) news(p *Page) string {
	switch t := &p.T.Class; {
	case puzzle.Solved:
		return t.Right
	case puzzle.Missed.IsZero():
		return ""
	case puzzle.MissedRow < 0:
		return t.NextPuzzle
	default:
		return t.Unfit(puzzle.Missed.String(), puzzle.MissedRow+1)
	}
}

// togetherBoard is the class's one game on a member's or a watcher's own device.
func togetherBoard(p *Page, r *Room) *Board {
	t := &p.T.Class
	b := &Board{Rules: r.Match.Rules, State: r.Match.State, Class: "split together", Clues: r.Class.Board.Clues, Banner: templ.NopComponent}
	if r.Match.Phase == match.Over {
		b.Class = "together"
		b.Ending = raceEnding(p, r)
		return b
	}
	b.Beside = ownPart("b", togetherSide(p, r))
	if r.watching() {
		return b
	}
	b.Entry = &Entry{Path: r.path() + "/guess", Label: attemptLabel(p, b.Rules, len(b.Clues))}
	if !r.You.Host {
		b.Entry.Send = t.ProposeButton
	}
	switch {
	case r.You.Host:
		b.Entry.Quit = &Quit{Label: p.T.Room.End, Question: p.T.Room.EndAsk, Path: r.path() + "/end"}
	case r.Class.Proposed.IsZero():
		b.Entry.Label += " · " + t.Propose
	default:
		b.Entry.Label += " · " + t.Proposed(r.Class.Proposed.String())
	}
	return b
}

func (r *Room) revealAction(p *Page) Action {
	return r.post(p.T.Class.KnowNow, "/step", Field{"seen", itoa(len(r.Class.Board.Known))})
}

// outcome says how a seat's round went, or is going.
func (r *Room) outcome(p *Page, seat int) string {
	view := r.Match.Seats[seat]
	if r.Class.Played != puzzleRound {
		return seatOutcome(p, view)
	}
	text := p.T.Class.SolvedN(r.Class.Sheets[seat].Solved)
	if view.Took > 0 {
		text += " · " + clockText(view.Took)
	}
	return text
}
