// Package export writes a player's record as files to download.
package export

import (
	"iter"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/model/record"
)

// Results is a player's games, oldest first.
type Results = iter.Seq2[record.Result, error]

// game is a result as both formats show it.
type game struct {
	Finished  string  `json:"finished"`
	Mode      string  `json:"mode"`
	Length    int     `json:"length"`
	Digits    string  `json:"digits"`
	Innings   int     `json:"innings"`
	Outcome   string  `json:"outcome"`
	Attempts  int     `json:"attempts"`
	Helped    bool    `json:"helped"`
	Daily     *daily  `json:"daily,omitempty"`
	Challenge string  `json:"challenge,omitempty"`
	Name      string  `json:"name,omitempty"`
	Secret    string  `json:"secret,omitempty"`
	Guesses   []guess `json:"guesses,omitempty"`
}

type daily struct {
	Number int  `json:"number"`
	OnDay  bool `json:"on_day"`
}

type guess struct {
	Guess string `json:"guess"`
	Score string `json:"score"`
}

func describe(r record.Result) game {
	g := game{
		Finished: stamp(r.Finished),
		Mode:     r.Mode.String(),
		Length:   r.Rules.Length(),
		Digits:   r.Rules.Digits().String(),
		Innings:  r.Rules.Innings(),
		Outcome:  r.Outcome.String(),
		Attempts: r.Attempts,
		Helped:   r.Helped,
		Name:     r.Name,
		Secret:   r.Game.Secret().String(),
		Guesses:  guessesOf(r.Game),
	}
	if r.Mode == record.ModeDaily {
		g.Daily = &daily{Number: r.ID.Daily(), OnDay: r.OnDay}
	}
	if r.Mode == record.ModeChallenge {
		g.Challenge = r.ID.Challenge().String()
	}
	return g
}

func guessesOf(game engine.Game) (guesses []guess) {
	for _, clue := range game.Clues() {
		guesses = append(guesses, guess{Guess: clue.Guess.String(), Score: clue.Score.String()})
	}
	return guesses
}

func stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }
