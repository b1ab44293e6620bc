package templates

import (
	"github.com/a-h/templ"

	"numberbaseball/web/model/room"
)

// roundLook is how a kind of round is shown. Each kind has a round_*.templ file, and embeds [raceLook] for all that it shows as a race does.
type roundLook interface {
	name(p *Page) string
	// terms set the round apart from a plain race.
	terms(p *Page, next room.Setup) []string

	// board is a phone's.
	board(p *Page, r *Room) *Board
	// progress is a racer's line in a phone's list, while the round runs.
	progress(p *Page, r *Room, seat int) templ.Component
	// outcome says how a seat's round went.
	outcome(p *Page, r *Room, seat int) string
	// end adds the secret or the answers to a phone's result.
	end(p *Page, r *Room, e *Ending)

	// count heads the projector while the round runs, and summary once it has ended.
	count(p *Page, r *Room) templ.Component
	summary(p *Page, r *Room) string
	// tile is a racer's progress on the projector.
	tile(p *Page, r *Room, seat int, hit bool) templ.Component
	// replays are the games that the class can go over. The list is on the wall, so it never tells who failed.
	replays(p *Page, r *Room) []Action

	// reportKey explains the marks that reportOutcome makes in a report's rows.
	reportKey(p *Page) templ.Component
	reportOutcome(p *Page, row room.ReportRow) templ.Component
}

// roundLooks is indexed by [room.RoundKind].
func roundLooks() []roundLook {
	return []roundLook{room.RaceRound: raceLook{}, room.PuzzleRound: puzzleLook{}, room.TogetherRound: togetherLook{}}
}

func lookOf(kind room.RoundKind) roundLook { return roundLooks()[kind] }

// look is that of the current or latest round.
func (r *Room) look() roundLook { return lookOf(r.Class.Played) }

func (r *Room) replayOf(label string, frame room.Frame) Action {
	return Action{Label: label, Path: replayPath(r.Code, frame, 0, 0)}
}
