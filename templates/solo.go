package templates

import (
	"cmp"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/games"
)

// SoloBoard is the board of the solo game.
func SoloBoard(p *Page, s *games.Solo) *Board {
	rules := s.Game.Rules()
	b := gameBoard(p, s.State, "")
	b.Head = Head{Path: "/", Tab: "/", Lean: true, fresh: b.Entry != nil && len(b.Clues) == 0}
	b.Chip = rulesChip(p, s.Label, rules, s.Evasive)
	b.Intro = soloIntro(p, rules)
	if b.Entry != nil {
		b.Entry.Hints = &s.Hints
		b.Entry.Helped = s.Helped
		if p.Warn {
			b.Entry.Check = "/check"
			b.Entry.Warning = latestWarning(p, b.Clues)
		}
		return b
	}
	if !s.Unsaved {
		b.Ending.Detail = cmp.Or(strings.Join(helpNotes(p, s.Help()), " · "), p.T.Board.PerfectMean(perfectMean(rules)))
	}
	if p.DailyDue != 0 {
		b.Ending.Offer = offer(p, "/daily", dailyTitle(p, p.DailyDue), p.T.Moment.DailyWaits)
	}
	b.Ending.Links = []Action{{Label: p.T.Board.Review, Path: finishedPath(s)}}
	b.Ending.Share = cardSummary(p, soloCard(s.Game, s.Help()), s.Game, "/")
	b.Ending.Next = newGame(p.T.Board.PlayAgain, s.Label, rules, s.Evasive)
	return b
}

// OfferAssignment has a result lead to an assignment. One that is overdue gives way to today's daily, or it would hide that for good.
func OfferAssignment(p *Page, e *Ending, w club.Work, today club.Date) {
	note := dueText(p, w.Due, today)
	if w.Due < today {
		if e.Offer != nil {
			return
		}
		note = p.T.Assignment.Overdue
	}
	e.Offer = offer(p, AssignmentPath(w.Assignment), TaskTitle(p, w.Task), note)
}

// finishedPath holds the game itself, so that it still opens once another tab has started
// the next. A very long game would not fit the reply to its last guess, so it is only named.
func finishedPath(s *games.Solo) string {
	const mostInLink = 40
	if s.Game.Attempts() > mostInLink {
		return "/review?game=" + s.Label
	}
	return SoloReviewPath(s.Game, s.Help())
}

// newGame starts a solo game from a tab that shows the game named shown.
func newGame(label, shown string, rules engine.Rules, evasive bool) Action {
	fields := append(ruleFields(rules), Field{"game", shown})
	if evasive {
		fields = append(fields, Field{"mode", "evasive"})
	}
	return Action{Label: label, Path: "/new", Post: true, Fields: fields}
}

// AskToAbandon turns a running game's board into the question whether to start a new one instead.
func AskToAbandon(p *Page, b *Board, rules engine.Rules, evasive bool) *Board {
	b.Entry = nil
	b.Dock = abandonQuestion(p, newGame(p.T.Board.Abandon, b.Game, rules, evasive), b.Head.Path)
	return b
}

// AskToAbandonDuel turns a duel's board into the question whether to start another, whose form also sends the fields in more.
func AskToAbandonDuel(p *Page, b *Board, rules engine.Rules, opener int, more ...Field) *Board {
	fields := append(append(ruleFields(rules), Field{"opener", itoa(opener)}), more...)
	b.Entry = nil
	b.Dock = abandonQuestion(p, Action{Label: p.T.Board.Abandon, Path: b.Head.Path, Post: true, Fields: fields}, b.Head.Path)
	return b
}

// noneSeen marks a form that starts a duel as drawn while none was under way.
func noneSeen() Field { return Field{"seen", "0"} }

// helpNotes says what set a game apart from a plain one.
func helpNotes(p *Page, help critique.Help) []string {
	var notes []string
	if help.Evasive {
		notes = append(notes, p.T.Rules.Evasive)
	}
	if help.Helped {
		notes = append(notes, p.T.Board.Helped)
	}
	return notes
}

func withHelp(p *Page, title string, help critique.Help) string {
	return strings.Join(append([]string{title}, helpNotes(p, help)...), " · ")
}

// latestWarning names the row that had ruled the latest guess out, if one had.
func latestWarning(p *Page, clues []engine.Clue) string {
	if last := len(clues) - 1; last > 0 {
		if row := engine.RuledOutBy(clues[:last], clues[last].Guess); row >= 0 {
			return p.T.Coach.CannotBe(clues[last].Guess.String(), row+1)
		}
	}
	return ""
}
