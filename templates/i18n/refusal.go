package i18n

import (
	"errors"

	"numberbaseball/engine"
)

// Refusal is the wording of what the rules refuse.
type Refusal struct {
	Empty, NotDigits, Zero, LeadingZero string
	Length                              func(want, got int) string
	RepeatedDigit                       func(digit int) string
	RepeatedGuess                       func(guess string, attempt int, score string) string
	GameOver                            string

	NotScore, ScoreUnclear, ScoreImpossible string
	PlacesUntold, CountUntold               string
	ScoreTooHigh                            func(length int) string
	NotClue                                 string
	TooManyClues                            func(limit int) string
	Clue                                    func(number int, text, cause string) string
	Setting                                 func(name, value string) string
	Choices                                 func(list string) string
}

// Explain words a refusal by the engine. For any other error it returns "".
func (r *Refusal) Explain(err error) string {
	if e, ok := errors.AsType[engine.ClueError](err); ok {
		return r.Clue(e.Number, excerpt(e.Text), r.Explain(e.Err))
	}
	if e, ok := errors.AsType[engine.LengthError](err); ok {
		return r.Length(e.Want, e.Got)
	}
	if e, ok := errors.AsType[engine.RepeatedDigitError](err); ok {
		return r.RepeatedDigit(e.Digit)
	}
	if e, ok := errors.AsType[engine.RepeatedGuessError](err); ok {
		return r.RepeatedGuess(e.Clue.Guess.String(), e.Attempt, e.Clue.Score.Short(e.Clue.Guess.Len()))
	}
	if e, ok := errors.AsType[engine.ScoreTooHighError](err); ok {
		return r.ScoreTooHigh(e.Length)
	}
	if e, ok := errors.AsType[engine.SettingError](err); ok {
		words := r.Setting(e.Name, excerpt(e.Value))
		if choices := e.Choices(); choices != "" {
			words += " " + r.Choices(choices)
		}
		return words
	}
	for cause, words := range map[error]string{
		engine.ErrEmpty: r.Empty, engine.ErrNotDigits: r.NotDigits,
		engine.ErrZero: r.Zero, engine.ErrLeadingZero: r.LeadingZero, engine.ErrGameOver: r.GameOver,
		engine.ErrNotScore: r.NotScore, engine.ErrScoreUnclear: r.ScoreUnclear, engine.ErrScoreImpossible: r.ScoreImpossible,
		engine.ErrPlacesUntold: r.PlacesUntold, engine.ErrCountUntold: r.CountUntold,
		engine.ErrNotClue: r.NotClue, engine.ErrTooManyClues: r.TooManyClues(engine.MaxClues),
	} {
		if errors.Is(err, cause) {
			return words
		}
	}
	return ""
}

// excerpt keeps a quotation of the player's own text short.
func excerpt(text string) string {
	const most = 24
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}
