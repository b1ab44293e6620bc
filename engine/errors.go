package engine

import (
	"errors"
	"fmt"
)

// Refusals that need no details.
var (
	ErrEmpty           = errors.New("nothing typed")
	ErrNotDigits       = errors.New("digits only")
	ErrZero            = errors.New("0 is not in this game")
	ErrLeadingZero     = errors.New("0 cannot come first")
	ErrNotScore        = errors.New("not a score such as 1B1S")
	ErrScoreUnclear    = errors.New("unclear which is balls and which is strikes")
	ErrPlacesUntold    = errors.New("it does not say whether they are in place")
	ErrCountUntold     = errors.New("it does not say how many are right")
	ErrScoreImpossible = errors.New("no secret can give that score")
	ErrNotClue         = errors.New("has no score: write a guess and its score, such as 134:1B1S")
	ErrTooManyClues    = fmt.Errorf("more than %d clues", MaxClues)
	ErrGameOver        = errors.New("the game is over")
	ErrUnfit           = errors.New("that secret does not fit the clues")
	ErrDamaged         = errors.New("not a stored game")
)

// SettingError refuses the value of a setting.
type SettingError struct{ Name, Value string }

func (e SettingError) Error() string {
	if choices := e.Choices(); choices != "" {
		return fmt.Sprintf("%s cannot be %q: choose among %s", e.Name, e.Value, choices)
	}
	return fmt.Sprintf("%s cannot be %q", e.Name, e.Value)
}

// Choices lists the valid values when the setting is one of the rules.
func (e SettingError) Choices() string {
	switch e.Name {
	case "length":
		return "3, 4, 5"
	case "digits":
		return "0-9, 1-9, no-leading-zero"
	case "innings":
		return "0, 9"
	}
	return ""
}

// LengthError refuses a code with too few or too many digits.
type LengthError struct{ Want, Got int }

func (e LengthError) Error() string { return fmt.Sprintf("needs %d digits, got %d", e.Want, e.Got) }

// RepeatedDigitError refuses a code that holds a digit twice.
type RepeatedDigitError struct{ Digit int }

func (e RepeatedDigitError) Error() string { return fmt.Sprintf("%d is repeated", e.Digit) }

// RepeatedGuessError refuses a guess already made, and recalls its result.
type RepeatedGuessError struct {
	Attempt int // counted from 1
	Clue    Clue
}

func (e RepeatedGuessError) Error() string {
	return fmt.Sprintf("attempt %d was already %v", e.Attempt, e.Clue)
}

// ScoreTooHighError refuses a score that counts more digits than a code has.
type ScoreTooHighError struct{ Length int }

func (e ScoreTooHighError) Error() string { return fmt.Sprintf("more than %d in all", e.Length) }

// ClueError names the clue of a list that was refused.
type ClueError struct {
	Number int // counted from 1
	Text   string
	Err    error
}

func (e ClueError) Error() string { return fmt.Sprintf("clue %d (%s): %v", e.Number, e.Text, e.Err) }

// Unwrap returns the cause.
func (e ClueError) Unwrap() error { return e.Err }
