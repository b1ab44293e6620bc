package templates

import "numberbaseball/engine"

// Solo is the solo game.
type Solo struct {
	Play
	Evasive, Helped bool
	Hints           Hints
}

// SoloBoard is the board of the solo game.
func SoloBoard(p *Page, s Solo) *Board {
	rules := s.Game.Rules()
	b := gameBoard(p, s.Play, "")
	b.Head = Head{Path: "/", Tab: "/", Lean: true}
	b.Chip = rulesChip(p, rules, s.Evasive)
	b.Intro = intro(p, rules, p.T.Board.Dealt)
	if b.Entry != nil {
		b.Entry.Hints = &s.Hints
		b.Entry.Helped = s.Helped
		if p.Warn {
			b.Entry.Check = "/check"
			b.Entry.Warning = latestWarning(p, b.Clues)
		}
		return b
	}
	fields := ruleFields(rules)
	detail := p.T.Board.PerfectMean(perfectMean(rules))
	switch {
	case s.Evasive:
		fields = append(fields, Field{"mode", "evasive"})
		detail = p.T.Rules.Evasive
	case s.Helped:
		detail = p.T.Board.Helped
	}
	if !s.Unsaved {
		b.Ending.Detail = detail
	}
	b.Ending.Links = []Action{{Label: p.T.Board.Review, Path: "/review"}}
	b.Ending.Share = summary(p, p.T.Rules.Long(rules.Length()), s.Game, "/")
	b.Ending.Next = Action{Label: p.T.Board.PlayAgain, Path: "/new", Post: true, Fields: fields}
	return b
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
