package web

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"strconv"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/engine/solver"
	"numberbaseball/templates"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
)

// The two duels that live in a cookie: against the computer, and for two on one phone.

// noDuelError refuses a duel's page or move when there is none, and says where one starts.
type noDuelError struct{ start string }

func (noDuelError) Error() string { return "no duel in progress" }

func heldDuel(held []session.Play, start string) (session.Play, error) {
	if len(held) == 0 {
		return session.Play{}, noDuelError{start}
	}
	return held[0], nil
}

// duelUnderWay reports whether starting a duel would abandon one.
func duelUnderWay(v *visit, cookie session.Cookie) bool {
	held, err := v.jar.Plays(cookie)
	return err == nil && held[0].Match.Phase() == match.Running
}

// dealDuel reads the form that starts a duel. It also draws a secret, for a seat that needs one.
func dealDuel(v *visit) (play session.Play, secret engine.Code, err error) {
	rules, err := v.rules()
	if err != nil {
		return play, secret, err
	}
	opener := 0
	if v.field("opener") == "1" {
		opener = 1
	}
	if play.ID, secret, err = v.deal(rules); err == nil {
		play.Match, err = match.NewDuel(rules, opener)
	}
	return play, secret, err
}

// rematch starts the same duel again, with the other side opening.
func rematch(v *visit, duel templates.Duel, more ...templates.Field) templates.Action {
	fields := append(templates.RuleFields(duel.Rules), templates.Field{Name: "opener", Value: strconv.Itoa(1 - duel.Opener)})
	return templates.Action{Label: v.page.T.Match.Rematch, Path: duel.Path, Post: true, Fields: append(fields, more...)}
}

func showComputer(v *visit) error {
	if form := v.Request().Form; form.Has("length") || form.Has("digits") || form.Has("clues") {
		return showGuessing(v)
	}
	return v.show(templates.ComputerPage(&v.page, duelUnderWay(v, session.Computer())))
}

// versus is the duel against the computer, which has the second seat.
type versus struct{}

const computerSeat = 1

func startVersus(v *visit) error {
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
	return cookieTable{versus{}}.start(v, play)
}

func (versus) cookie() session.Cookie { return session.Computer() }

func (versus) pick(_ *visit, held []session.Play) (session.Play, error) {
	return heldDuel(held, "/computer")
}

func (versus) play(v *visit, play session.Play, code engine.Code) (session.Play, error) {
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

func (versus) result(v *visit, play session.Play) []store.Result {
	result := play.Result(store.ModeComputer, v.now())
	result.Outcome = store.OutcomeOf(play.Match.State(0))
	return []store.Result{result}
}

func (versus) board(v *visit, play session.Play) *templates.Board {
	p, t := &v.page, &v.page.T.Match
	duel := templates.Duel{View: play.Match.View(0), Names: [2]string{t.Me, t.Computer}, Path: "/computer/duel", Instant: true}
	board := templates.DuelBoard(p, duel)
	board.Head = templates.Head{Title: t.Versus, Path: duel.Path, Tab: "/computer", Private: true}
	board.Chip = templates.LinkChip(p, [...]string{t.Easy, t.Normal, t.Perfect}[play.Level], "/computer")
	if board.Ending != nil {
		board.Ending.Links = []templates.Action{{Label: p.T.Board.Review, Path: reviewPath(play.Match.Game(0))}}
		board.Ending.Next = rematch(v, duel, templates.Field{Name: "level", Value: play.Level.String()})
	}
	return board
}

// pair is the duel for two on one phone. It goes in nobody's record.
type pair struct{}

func startPair(v *visit) error {
	play, _, err := dealDuel(v)
	if err != nil {
		return err
	}
	play.Shared = true
	return cookieTable{pair{}}.start(v, play)
}

func (pair) cookie() session.Cookie { return session.Pair() }

func (pair) pick(_ *visit, held []session.Play) (session.Play, error) {
	return heldDuel(held, "/rooms")
}

func (pair) play(_ *visit, play session.Play, code engine.Code) (session.Play, error) {
	return playCode(play, code)
}

func (pair) result(*visit, session.Play) []store.Result { return nil }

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
