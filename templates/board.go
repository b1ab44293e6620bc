package templates

import (
	"github.com/a-h/templ"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/games"
)

// Board is one player's view of a game, in any mode.
type Board struct {
	Head    Head
	Rules   engine.Rules
	State   match.State
	Game    string        // names the game to its forms and its memo
	Clues   []engine.Clue // the player's own
	Appends bool          // after a guess, a row brings an open page up to date
	Spoken  string        // what a screen reader is told; the latest clue when empty
	Version int64         // of a room, so that a late reply cannot undo a newer one
	Class   string        // "split" when Beside stands next to the history

	Chip   templ.Component // in the header
	Banner templ.Component // above the history
	Intro  templ.Component // in place of an empty history
	Beside templ.Component // the other players
	Answer templ.Component // what a guess adds beside the history, where no stream will bring it

	// The dock holds one of these.
	Entry  *Entry
	Ending *Ending
	Dock   templ.Component
}

// Entry is the slots and the keypad.
type Entry struct {
	Path      string
	Secret    bool // it asks for the player's own secret, not for a guess
	Label     string
	Typed     string // kept after a refusal
	Warning   string
	Check     string // the path that warns of a guess before it is sent
	Hints     *critique.Hints
	HintsOpen bool // their panel is drawn open
	Helped    bool // in this game
	Quit      *Quit

	Send string          // the submit key's label, if not the usual one
	Tool templ.Component // a hint panel of the mode's own
}

func (e *Entry) field() string {
	if e.Secret {
		return "secret"
	}
	return "guess"
}

func (b *Board) hasMemo() bool { return b.Entry != nil && !b.Entry.Secret }

// Quit is the way out of a game, which asks first.
type Quit struct {
	Label, Question, Path string
	SendsEntry            bool // it takes along the fields that go with a guess
}

// Ending takes the keypad's place once the game is over.
type Ending struct {
	Secret   engine.Code // zero while others can still play for it
	HomeRun  games.HomeRun
	Feats    []games.Feat
	Headline string
	Detail   string
	More     templ.Component
	Links    []Action
	Share    string
	Next     Action
	Offer    templ.Component // something else that is waiting for the player

	ShareLeads bool // it is the main button, in place of Next
}

// gameBoard starts the board of a game for one, whose forms post under path.
// The mode adds what is its own. The secret goes no further than the ending.
func gameBoard(p *Page, play games.State, path string) *Board {
	t := &p.T.Board
	game := play.Game
	b := &Board{Rules: game.Rules(), State: match.Playing, Game: play.Label, Clues: game.Clues(), Appends: true}
	if !game.Over() {
		b.Entry = &Entry{
			Path: path + "/guess", Label: attemptLabel(p, b.Rules, game.Attempts()),
			Quit: &Quit{Label: t.GiveUp, Question: t.GiveUpAsk, Path: path + "/give-up"},
		}
		return b
	}
	b.State = match.Lost
	if game.State() == engine.Won {
		b.State = match.Won
	}
	b.Ending = &Ending{Secret: game.Secret(), HomeRun: play.HomeRun(), Feats: play.Feats, Headline: t.Ending(game.State(), game.Attempts())}
	if play.Unsaved {
		b.Ending.Detail = p.T.Record.Behind
	}
	return b
}

func attemptLabel(p *Page, rules engine.Rules, made int) string {
	label := p.T.Board.Attempt(made + 1)
	switch rules.Innings() {
	case 0:
		return label
	case made + 1:
		return label + " · " + p.T.Board.LastInning
	}
	return label + " / " + itoa(rules.Innings())
}

// spoken is the one place where a screen reader hears a result.
func (b *Board) spoken(p *Page) string {
	text := b.Spoken
	if text == "" && len(b.Clues) > 0 {
		text = spokenClue(p, b.Clues[len(b.Clues)-1])
	}
	if b.Ending != nil {
		text += " " + b.Ending.Headline
		if !b.Ending.Secret.IsZero() {
			text += " " + p.T.Board.Secret(b.Ending.Secret.String())
		}
		for _, feat := range b.Ending.Feats {
			text += " " + featText(p, feat)
		}
	}
	return text
}

func spokenClue(p *Page, clue engine.Clue) string {
	return clue.Guess.String() + ": " + p.T.Board.Spoken(clue) + "."
}

// firstPlace is the first slot that a digit may fill, or one past the last if there is none.
func firstPlace(rules engine.Rules, digit int) int {
	place := 0
	for place <= rules.Length() && !rules.Allows(place, digit) {
		place++
	}
	return place
}
