package templates

import (
	"github.com/a-h/templ"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/room"
)

// playPath leads to a game's review, or to a puzzle's working.
func playPath(play room.Play) string {
	if play.Given == 0 {
		return ReviewPath(play.Game)
	}
	return Position{Rules: play.Game.Rules()}.Path("/solver", play.Clues()...)
}

// puzzleRoundBoard is a racer's board while they have a puzzle to answer.
func puzzleRoundBoard(p *Page, r *Room) *Board {
	t := &p.T.Class
	puzzle := r.Class.Puzzle
	entry := matchEntry(p, r.path(), t.PuzzleOf(puzzle.Number, room.PuzzlesPerRound)+" · "+t.TriesLeft(puzzle.TriesLeft))
	entry.Send = p.T.Puzzle.Send
	return &Board{
		Rules:  r.Match.Rules,
		State:  match.Playing,
		Class:  "watching drill",
		Banner: puzzleRoundBanner(p, r),
		Beside: puzzleRoundClues(p, puzzle),
		Entry:  entry,
		Spoken: puzzleNews(p, puzzle),
	}
}

func puzzleNews(p *Page, puzzle room.PuzzleView) string {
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
		if !r.onlyClassBoard() {
			b.Class = "split race"
			b.Banner = ownPart("heads", raceBanner(p, r))
			b.Beside = racers(p, r)
		}
		return b
	}
	b.Beside = ownPart("b", togetherSide(p, r))
	if r.Watching() {
		return b
	}
	b.Entry = &Entry{Path: r.path() + "/guess", Label: attemptLabel(p, b.Rules, len(b.Clues))}
	if !r.You.Host {
		b.Entry.Send = t.ProposeButton
	}
	switch {
	case r.You.Host:
		b.Entry.Quit = &Quit{Label: p.T.Room.End, Question: p.T.Room.EndAsk, Path: r.path() + "/end"}
	case r.Class.Board.Proposed.IsZero():
		b.Entry.Label += " · " + t.Propose
	default:
		b.Entry.Label += " · " + t.Proposed(r.Class.Board.Proposed.String())
	}
	return b
}

func (r *Room) revealAction(p *Page) Action {
	shown := boardStep(p, r.Class.Board)
	return r.post(shown.onward(p), "/step", Field{"seen", itoa(len(r.Class.Board.Known))}, Field{"line", itoa(shown.line + 1)})
}
