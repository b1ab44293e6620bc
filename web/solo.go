package web

import (
	"cmp"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
	"numberbaseball/templates"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/session"
)

// solo is the plain game, on a random secret or an evasive one.
type solo struct{}

func (solo) cookie() session.Cookie { return session.Solo() }

func (solo) pick(v *visit, held []session.Play) (session.Play, error) {
	if len(held) > 0 {
		return held[0], nil
	}
	play, err := dealSolo(v, engine.Rules{})
	if err == nil && v.posted() {
		err = errLostCookie // the move was meant for a game that is gone
	}
	return play, err
}

func dealSolo(v *visit, rules engine.Rules) (session.Play, error) {
	id, secret, err := v.deal(rules)
	if err != nil {
		return session.Play{}, err
	}
	game, err := engine.NewSoloGame(rules, secret)
	return session.Play{ID: id, Game: game}, err
}

func newSoloGame(v *visit) error {
	rules, err := v.rules()
	mode := cmp.Or(v.field("mode"), "normal")
	if err == nil && mode != "normal" && mode != "evasive" {
		err = engine.SettingError{Name: "mode", Value: mode}
	}
	if err != nil {
		return err
	}
	play, err := dealSolo(v, rules)
	if err != nil {
		return err
	}
	play.Evasive = mode == "evasive"
	return cookieTable{solo{}}.start(v, play)
}

func (solo) play(_ *visit, play session.Play, code engine.Code) (_ session.Play, err error) {
	if game := play.Game; play.Evasive && !game.Over() {
		if play.Game, err = game.WithSecret(solver.Evade(game.Rules(), game.Clues(), code)); err != nil {
			return play, err
		}
	}
	play.HintStep = 0
	return playCode(play, code)
}

func (solo) result(v *visit, play session.Play) []record.Result {
	mode := record.ModeSolo
	if play.Evasive {
		mode = record.ModeEvasive
	}
	return []record.Result{play.Result(mode, v.now())}
}

func (solo) board(v *visit, play session.Play) *templates.Board {
	p, rules := &v.page, play.Game.Rules()
	board := templates.GameBoard(p, play.Game, "")
	board.Head = templates.Head{Path: "/", Tab: "/", Lean: true}
	board.Chip = templates.RulesChip(p, rules, play.Evasive)
	board.Intro = templates.Intro(p, rules, p.T.Board.Dealt)
	if board.Entry != nil {
		coachEntry(v, play, board)
		return board
	}
	fields := templates.RuleFields(rules)
	switch {
	case play.Evasive:
		fields = append(fields, templates.Field{Name: "mode", Value: "evasive"})
		board.Ending.Detail = p.T.Rules.Evasive
	case play.Helped:
		board.Ending.Detail = p.T.Board.Helped
	default:
		board.Ending.Detail = templates.PerfectLine(p, rules)
	}
	board.Ending.Links = []templates.Action{{Label: p.T.Board.Review, Path: "/review"}}
	board.Ending.Share = templates.Summary(p, p.T.Rules.Long(rules.Length()), play.Game, "/")
	board.Ending.Next = templates.Action{Label: p.T.Board.PlayAgain, Path: "/new", Post: true, Fields: fields}
	return board
}
