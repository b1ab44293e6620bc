package web

import (
	"errors"

	"numberbaseball/engine"
	"numberbaseball/templates"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
)

var (
	errBadChallenge = errors.New("no such challenge")
	errOwnChallenge = errors.New("the author knows the secret")
)

// challenge is a game on a secret that a friend picked. A play's id is the challenge's.
type challenge struct{}

func challengePath(id record.ChallengeID) string { return "/c/" + id.String() }

// findChallenge reads the challenge that the URL names. With the database down, it still has its id.
func findChallenge(v *visit) (record.Challenge, error) {
	id, err := record.ParseChallengeID(v.Param("id"))
	if err != nil {
		return record.Challenge{}, errBadChallenge
	}
	found, err := v.db.Challenge(v.ctx, v.player(), id)
	if errors.Is(err, store.ErrNotFound) {
		err = errBadChallenge
	}
	found.ID = id
	return found, err
}

func (challenge) cookie() session.Cookie { return session.Challenge() }

func (challenge) pick(v *visit, held []session.Play) (session.Play, error) {
	found, err := findChallenge(v)
	play, begun := heldPlay(held, uint64(found.ID))
	switch {
	case found.Mine:
		return play, errOwnChallenge
	case !begun && err == nil:
		play = session.Play{ID: uint64(found.ID), Game: found.NewGame()}
	}
	stored, storedErr := v.db.Result(v.ctx, v.player(), record.ModeChallenge, record.ChallengeGame(found.ID))
	if play.Game.IsZero() && storedErr != nil { // one that was erased stays open to those who played it
		return play, err
	}
	return v.firstPlay(play, record.ModeChallenge, stored, storedErr)
}

func (challenge) play(v *visit, play session.Play, code engine.Code) (_ session.Play, err error) {
	if play.Game.Attempts() == 0 {
		if play.Name, err = optionalName(v); err != nil {
			return play, err
		}
	}
	return playCode(play, code)
}

func (challenge) result(v *visit, play session.Play) []record.Result {
	return []record.Result{play.Result(record.ModeChallenge, v.now())}
}

func (challenge) board(v *visit, play session.Play) *templates.Board {
	p, t, path := &v.page, &v.page.T.Challenge, challengePath(record.ChallengeID(play.ID))
	board := templates.GameBoard(p, play.Game, path)
	board.Head = templates.Head{Title: t.Name, Preview: t.Preview, Path: path, Private: true}
	board.Chip = templates.LinkChip(p, t.Name, "/challenges")
	if len(board.Clues) > 0 && board.Ending == nil {
		return board
	}
	found, _ := findChallenge(v) // the game is whole without its author
	if board.Ending == nil {
		board.Intro = templates.ChallengeIntro(p, board.Rules, found.Name, v.typedName(v.nickname()))
		return board
	}
	figures := v.compare(play.Game)
	if !found.Game.IsZero() && found.Game.Over() {
		figures = append(figures, templates.WinFigure(t.Author, found.Game.State() == engine.Won, found.Game.Attempts()))
	}
	board.Ending.More = templates.Figures(figures...)
	board.Ending.Links = []templates.Action{{Label: p.T.Board.Review, Path: path + "/review"}}
	board.Ending.Share = templates.Summary(p, t.Name, play.Game, path)
	board.Ending.Next = templates.Action{Label: t.SendOwn, Path: "/challenges"}
	return board
}

// showChallenge is the board for a friend, and the link and results for the author.
func showChallenge(v *visit) error {
	found, err := findChallenge(v)
	if err != nil || !found.Mine {
		return cookieTable{challenge{}}.show(v)
	}
	plays, err := challengePlays(v, found)
	if err != nil {
		return err
	}
	return v.show(templates.AuthorPage(&v.page, challengeView(v, found), plays))
}

func reviewChallenge(v *visit) error {
	held, _ := v.jar.Plays(session.Challenge()) // without it, the record decides
	play, err := challenge{}.pick(v, held)
	if err == nil && !play.Over() {
		err = errNotFinished
	}
	if err != nil {
		return err
	}
	t := &v.page.T.Challenge
	found, _ := findChallenge(v)
	review := templates.Review{
		Head: templates.Head{Path: challengePath(found.ID) + "/review"}, Lead: t.Name, Game: play.Game,
		Next: templates.Action{Label: t.SendOwn, Path: "/challenges"},
	}
	if plays, err := challengePlays(v, found); err == nil {
		review.More = templates.ChallengePlays(&v.page, plays)
	}
	return v.showReview(review)
}

// challengePlays lists the author's game, if they played it, and then their friends'.
func challengePlays(v *visit, c record.Challenge) ([]templates.ChallengePlay, error) {
	var views []templates.ChallengePlay
	if game := c.Game; !game.IsZero() && game.Over() {
		views = append(views, templates.ChallengePlay{
			Name: c.Name, Mine: c.Mine, Author: true, Won: game.State() == engine.Won, Attempts: game.Attempts(), Clues: game.Clues(),
		})
	}
	plays, err := v.db.ChallengePlays(v.ctx, v.player(), c.ID)
	for _, play := range plays {
		views = append(views, templates.ChallengePlay{
			Name: play.Name, Mine: play.Mine, Won: play.Outcome == record.Won, Attempts: play.Attempts, Clues: play.Game.Clues(),
		})
	}
	return views, err
}

func challengeView(v *visit, c record.Challenge) templates.Challenge {
	return templates.Challenge{Path: challengePath(c.ID), Secret: c.Game.Secret(), Created: c.Created.In(v.zone), Plays: c.Plays}
}
