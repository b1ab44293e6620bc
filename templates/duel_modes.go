package templates

import (
	"numberbaseball/web/model/games"
)

// ComputerBoard is the board of a duel against the computer.
func ComputerBoard(p *Page, l *games.Duel) *Board {
	t := &p.T.Match
	d := duel{View: l.Match.View(l.Seat), Names: [2]string{t.Me, t.Computer}, Path: "/computer/duel", Computer: true}
	b := rematchBoard(p, l, d)
	b.Head = Head{Title: t.Versus, Path: d.Path, Tab: "/computer", Private: true}
	b.Chip = linkChip(p, [...]string{t.Easy, t.Normal, t.Perfect}[l.Level], "/computer")
	if b.Ending != nil {
		DuelLink{Match: l.Match, Computer: true}.offer(p, b)
		b.Ending.Next.Fields = append(b.Ending.Next.Fields, Field{"level", l.Level.String()})
	}
	return b
}

// PairBoard is the board of a duel for two on one phone.
func PairBoard(p *Page, l *games.Duel) *Board {
	t := &p.T.Match
	d := duel{View: l.Match.View(l.Seat), Names: [2]string{t.Player(1), t.Player(2)}, Path: "/pair", OnePhone: true}
	b := rematchBoard(p, l, d)
	b.Head = Head{Title: t.Pair, Path: d.Path, Tab: "/rooms", Private: true}
	b.Chip = linkChip(p, t.Duel, "/versus")
	if b.Ending != nil {
		DuelLink{Match: l.Match}.offer(p, b)
	}
	return b
}

// offer ends a board with the review, to open or to share.
func (l DuelLink) offer(p *Page, b *Board) {
	b.Ending.Links = []Action{l.action(p)}
	b.Ending.Share = duelSummary(p, b, l)
}

// rematchBoard ends with a rematch: the same duel, with the other side opening.
func rematchBoard(p *Page, l *games.Duel, d duel) *Board {
	b := duelBoard(p, d)
	b.Game = l.Label
	if b.Ending == nil {
		return b
	}
	fields := append(ruleFields(d.Rules), Field{"opener", itoa(1 - d.Opener)}, noneSeen())
	b.Ending.Next = Action{Label: p.T.Match.Rematch, Path: d.Path, Post: true, Fields: fields}
	if l.Unsaved {
		b.Ending.Detail = p.T.Record.Behind
	}
	return b
}
