package web

import (
	"cmp"
	"errors"
	"math/rand/v2"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
	"numberbaseball/templates"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/session"
)

func showComputer(v *visit) error {
	if form := v.Request().Form; form.Has("length") || form.Has("digits") || form.Has("clues") {
		return showGuessing(v)
	}
	return v.show(templates.ComputerPage(&v.page, duelUnderWay(v, session.Computer())))
}

// computer is the duel against the computer, which has the second seat.
type computer struct{}

const computerSeat = 1

func startComputerDuel(v *visit) error {
	play, secret, err := dealDuel(v)
	if err != nil {
		return err
	}
	var levelErr error
	play.Level, levelErr = solver.ParseLevel(cmp.Or(v.field("level"), solver.LevelNormal.String()))
	play.Match, err = play.Match.SetSecret(computerSeat, secret)
	if err = errors.Join(levelErr, err); err != nil {
		return err
	}
	return cookieTable{computer{}}.start(v, play)
}

func (computer) cookie() session.Cookie { return session.Computer() }

func (computer) pick(_ *visit, held []session.Play) (session.Play, error) {
	return heldDuel(held, "/computer")
}

func (computer) play(v *visit, play session.Play, code engine.Code) (session.Play, error) {
	play, err := playCode(play, code)
	if err != nil || play.Match.Turn() != computerSeat {
		return play, err
	}
	// The computer is given its clues and nothing else. The seed makes a retried move get the same answer.
	clues := play.Match.View(computerSeat).Seats[computerSeat].Clues
	answer, err := v.coach.Opponent(v.ctx, play.Match.Rules(), clues, play.Level, rand.New(rand.NewPCG(play.ID, uint64(len(clues)))))
	if err != nil {
		return play, err
	}
	return playCode(play, answer)
}

func (computer) result(v *visit, play session.Play) []record.Result {
	result := play.Result(record.ModeComputer, v.now())
	result.Outcome = record.OutcomeOf(play.Match.State(0))
	return []record.Result{result}
}

func (computer) board(v *visit, play session.Play) *templates.Board {
	p, t := &v.page, &v.page.T.Match
	duel := templates.Duel{View: play.Match.View(0), Names: [2]string{t.Me, t.Computer}, Path: "/computer/duel", Computer: true}
	board := templates.DuelBoard(p, duel)
	board.Head = templates.Head{Title: t.Versus, Path: duel.Path, Tab: "/computer", Private: true}
	board.Chip = templates.LinkChip(p, [...]string{t.Easy, t.Normal, t.Perfect}[play.Level], "/computer")
	if board.Ending != nil {
		board.Ending.Links = []templates.Action{{Label: p.T.Board.Review, Path: reviewPath(play.Match.Game(0))}}
		board.Ending.Next = rematch(v, duel, templates.Field{Name: "level", Value: play.Level.String()})
	}
	return board
}

// showGuessing is the solver in other dress: the computer guesses the player's number.
func showGuessing(v *visit) error {
	view := templates.Guessing{Typed: v.field("number")}
	var err error
	if view.Position, err = readPosition(v); err == nil {
		err = advise(v, &view.Position)
	}
	if len(view.Conflict) > 0 {
		err = nil // the page asks for the number instead
		if v.Request().Form.Has("number") {
			view.Number, err = view.Rules.ParseCode(view.Typed)
		}
	}
	if !view.Number.IsZero() {
		view.Conflict = nil
		for i, clue := range view.Clues {
			if !clue.Fits(view.Number) {
				view.Conflict = append(view.Conflict, i)
			}
		}
	}
	return v.showOrRefuse(templates.GuessingPage(&v.page, view), err)
}
