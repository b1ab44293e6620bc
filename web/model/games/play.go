// Package games holds the games that live in a player's cookie, and what their pages show beside them.
package games

import (
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/match"
	"numberbaseball/engine/solver"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/record"
)

// Play is a game or a duel that lives in a cookie. A page takes the secret from it only once it is over.
type Play struct {
	ID    record.GameID
	Game  engine.Game // zero in a duel
	Match match.Match // zero in a game for one

	Evasive  bool
	Helped   bool
	HintStep int // how much has been hinted about the next guess
	Hints    Hints
	OnDay    bool         // a daily that was begun on its own day
	Name     string       // what a challenge's author will see
	OnePhone bool         // a duel in which people hold both seats
	Level    solver.Level // the computer's, in a duel
}

// Over reports whether the game or the duel has ended.
func (p Play) Over() bool {
	if p.Match.IsZero() {
		return p.Game.Over()
	}
	return p.Match.Phase() == match.Over
}

// UnderWay reports whether a game for one has a guess, and has not ended.
func (p Play) UnderWay() bool { return !p.Game.IsZero() && p.Game.Attempts() > 0 && !p.Game.Over() }

// Hints is what a solo game remembers of the coach. A game has at most 60 facts
// of a byte each, and a few "1 of" facts of two.
type Hints struct {
	Rows   critique.Rows // the moves that were hinted
	Told   []deduce.Fact // by the steps before the one on show
	Latest []deduce.Fact // by the step on show
}

// Help says what help the player had, so that the review gives no praise for it.
func (p Play) Help() critique.Help {
	return critique.Help{Evasive: p.Evasive, Helped: p.Helped, Hinted: p.Hints.Rows}
}

// Result returns a finished play as the record keeps it. In a duel it is the first seat's.
func (p Play) Result(mode record.Mode, finished time.Time) record.Result {
	game := p.Game
	if !p.Match.IsZero() {
		game = p.Match.Game(0)
	}
	result := record.NewResult(p.ID, mode, game, finished)
	result.Helped = p.Helped
	result.OnDay = p.OnDay
	result.Name = p.Name
	return result
}

// State is a game as it stands. Each mode adds what else its board shows.
type State struct {
	Play
	Label   string // names the game to its forms and its memo
	Unsaved bool   // results are waiting for the database
	Feats   []Feat
	Crowded bool // the next move may push another unfinished game out of the cookie
}
