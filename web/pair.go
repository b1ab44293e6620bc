package web

import (
	"numberbaseball/engine"
	"numberbaseball/templates"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/session"
)

// pair is the duel for two on one phone. It goes in nobody's record.
type pair struct{}

func startPair(v *visit) error {
	play, _, err := dealDuel(v)
	if err != nil {
		return err
	}
	play.OnePhone = true
	return cookieTable{pair{}}.start(v, play)
}

func (pair) cookie() session.Cookie { return session.Pair() }

func (pair) pick(_ *visit, held []session.Play) (session.Play, error) {
	return heldDuel(held, "/rooms")
}

func (pair) play(_ *visit, play session.Play, code engine.Code) (session.Play, error) {
	return playCode(play, code)
}

func (pair) result(*visit, session.Play) []record.Result { return nil }

func (pair) board(v *visit, play session.Play) *templates.Board {
	p, t := &v.page, &v.page.T.Match
	duel := templates.Duel{View: play.Match.View(actingSeat(play)), Names: [2]string{t.Player(1), t.Player(2)}, Path: "/pair", OnePhone: true}
	board := templates.DuelBoard(p, duel)
	board.Head = templates.Head{Title: t.Pair, Path: duel.Path, Tab: "/rooms", Private: true}
	board.Chip = templates.LinkChip(p, t.Duel, "/rooms")
	if board.Ending != nil {
		for seat := range duel.Names {
			board.Ending.Links = append(board.Ending.Links, templates.Action{Label: t.ReviewOf(seat + 1), Path: reviewPath(play.Match.Game(seat))})
		}
		board.Ending.Next = rematch(v, duel)
	}
	return board
}
