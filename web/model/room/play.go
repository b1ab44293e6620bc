package room

import (
	"fmt"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/model/wire"
)

// Play is a game, or a puzzle: a game whose first guesses are given, and whose others are tries at the answer.
type Play struct {
	Game  engine.Game
	Given int
}

// PlayOf returns a puzzle that nobody has tried yet.
func PlayOf(p puzzle.Puzzle) (Play, error) {
	game, err := engine.NewGame(p.Rules, p.Answer)
	for i := 0; err == nil && i < len(p.Clues); i++ {
		game, err = game.Guess(p.Clues[i].Guess)
	}
	return Play{Game: game, Given: len(p.Clues)}, err
}

// Clues returns a puzzle's clues. Tries get no score.
func (p Play) Clues() []engine.Clue { return p.Game.Clues()[:p.Given] }

// Solved reports whether the secret was found.
func (p Play) Solved() bool { return p.Game.State() == engine.Won }

// Tries counts the player's own guesses.
func (p Play) Tries() int { return p.Game.Attempts() - p.Given }

// Done reports whether a puzzle is solved, or has no try left.
func (p Play) Done() bool { return p.Solved() || p.Tries() >= TriesPerPuzzle }

// Latest returns the latest try, or the zero code before the first.
func (p Play) Latest() engine.Code {
	if p.Tries() == 0 {
		return engine.Code{}
	}
	return p.Game.Clue(p.Game.Attempts() - 1).Guess
}

// UnfitError refuses an answer, and names the first clue that rules it out, from 0.
type UnfitError struct {
	Answer engine.Code
	Row    int
}

func (e UnfitError) Error() string { return fmt.Sprintf("%s does not fit clue %d", e.Answer, e.Row+1) }

func (p Play) unfit(answer engine.Code) UnfitError {
	return UnfitError{Answer: answer, Row: engine.RuledOutBy(p.Clues(), answer)}
}

// playsVersion is that of the form in which a report keeps its games.
const playsVersion = 1

// PlaysBytes returns the stored form of plays: a version, their count, and each one's game and given rows.
func PlaysBytes(plays []Play) []byte { return appendPlays([]byte{playsVersion}, plays) }

// PlaysFromBytes reads what [PlaysBytes] wrote, or returns [ErrDamaged].
func PlaysFromBytes(data []byte) ([]Play, error) {
	in := reader{wire.NewReader(data, playsVersion)}
	plays := in.plays()
	if in.Damaged() || in.More() {
		return nil, ErrDamaged
	}
	return plays, nil
}

func appendPlays(data []byte, plays []Play) []byte {
	data = wire.AppendNumbers(data, len(plays))
	for _, p := range plays {
		data = wire.AppendBytes(data, p.Game.Bytes())
		data = wire.AppendNumbers(data, p.Given)
	}
	return data
}

func (in reader) plays() (plays []Play) {
	for range in.UpTo(maxPlays) {
		game, err := engine.GameFromBytes(in.Bytes())
		in.Check(err == nil)
		plays = append(plays, Play{Game: game, Given: int(in.UpTo(uint64(game.Attempts())))})
	}
	return plays
}
