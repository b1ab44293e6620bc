package templates

import (
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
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

	Plays      []ClassPlay // the viewer's or the class's, once the round is over
	LineRounds []int
	Lines      []ClassLine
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

// Chalkboard is one game before the whole class, with what has been worked out.
type Chalkboard struct {
	Clues  []engine.Clue
	Secret engine.Code // once it is over
	Known  []deduce.Fact
	Step   deduce.Step // zero when none is on show
	Stuck  bool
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

func (play ClassPlay) tried() bool { return len(play.Game.Clues()) > play.Given }

// reviewPath leads to a game's review, or to a puzzle's working.
func (play ClassPlay) reviewPath() string {
	if play.Given == 0 {
		return ReviewPath(play.Game)
	}
	return Position{Rules: play.Game.Rules()}.Path("/solver", play.Game.Clues()[:play.Given]...)
}

// ClassLine is a row of the line score: a team's, or else a member's.
type ClassLine struct {
	Team   int
	Name   string
	Rounds []float64
	Total  float64
}

func (l ClassLine) label(p *Page) string {
	if l.Team != 0 {
		return teamName(p, l.Team)
	}
	return l.Name
}

func (l ClassLine) points(points float64) string {
	if l.Team == 0 {
		return itoa(int(points))
	}
	return strconv.FormatFloat(points, 'f', 1, 64)
}

func teamName(p *Page, team int) string {
	if team == 0 {
		return ""
	}
	return p.T.Class.TeamNames[team-1]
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

// from makes a move answer with the page that it is made on.
func (r *Room) from(layout Layout, label, move string, fields ...Field) Action {
	if layout == DetailsLayout {
		return r.detail(label, move, fields...)
	}
	return onScreen(r.post(label, move, fields...))
}

// controlForm posts in place on the projector, so that an open panel stays open.
func controlForm(p *Page, layout Layout, a Action) templ.OrderedAttributes {
	if layout == ScreenLayout {
		return p.move(a.Path)
	}
	return templ.OrderedAttributes{{Key: "method", Value: "post"}, {Key: "action", Value: p.URL(a.Path)}}
}

// setupID changes with the settings. A morph skips their form, in which the host may be choosing, until it does.
func (r *Room) setupID() string {
	c := &r.Class
	parts := []string{"setup", itoa(int(r.Rules.Byte())), itoa(int(r.Clock.Seconds())), string(c.Next), strconv.FormatBool(c.NextOwnSecrets), itoa(c.Level), itoa(c.Teams)}
	return strings.Join(parts, "-")
}

func (c *Class) secretsChoice() string {
	if c.NextOwnSecrets {
		return "own"
	}
	return "shared"
}

func numberChoices(from, to int) (all []choice) {
	for n := from; n <= to; n++ {
		all = append(all, choice{itoa(n), itoa(n)})
	}
	return all
}

// puzzleRoundBoard is a racer's board while they have a puzzle to answer.
func puzzleRoundBoard(p *Page, r *Room) *Board {
	t := &p.T.Class
	puzzle := r.Class.Puzzle
	entry := matchEntry(p, r.path(), t.PuzzleOf(puzzle.Number, r.Class.Puzzles)+" · "+t.TriesLeft(puzzle.TriesLeft))
	entry.Send = t.Try
	return &Board{
		Rules: r.Match.Rules, State: match.Playing, Class: "watching drill", Banner: drillBanner(p, r), Beside: drillClues(p, puzzle),
		Entry: entry, Spoken: puzzle.news(p),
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

func (b Chalkboard) hit() bool { return len(b.Clues) > 0 && b.Clues[len(b.Clues)-1].IsHit() }

func (b Chalkboard) headline(p *Page) string {
	if b.hit() {
		return p.T.Class.ClassHit(len(b.Clues))
	}
	return p.T.Class.ClassMissed
}

// mark is what the class knows of a digit: "in", "out" or nothing.
func (b Chalkboard) mark(digit int) string {
	for _, fact := range b.Known {
		switch {
		case fact.Digit != digit:
		case fact.Kind == deduce.In, fact.Kind == deduce.At:
			return "in"
		case fact.Kind == deduce.Out:
			return "out"
		}
	}
	return ""
}

// placed is the digit that the class has found for a place, or a question mark.
func (b Chalkboard) placed(place int) string {
	for _, fact := range b.Known {
		if fact.Kind == deduce.At && fact.Place == place {
			return itoa(fact.Digit)
		}
	}
	return "?"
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
