package bot

import (
	"fmt"
	"strings"

	"numberbaseball/engine"
)

// Searching for the hooks costs a small part of what parsing the HTML would.

// quoted returns the attribute value that follows the first mark, or "".
func quoted(html, mark string) string {
	_, rest, _ := strings.Cut(html, mark+`"`)
	value, _, _ := strings.Cut(rest, `"`)
	return value
}

func gameField(html string) string { return quoted(html, `name="game" value=`) }

func rowHook(guess engine.Code) string { return `data-guess="` + guess.String() + `"` }

// clueIn reads the row of a guess.
func clueIn(html string, rules engine.Rules, guess engine.Code) (engine.Clue, error) {
	_, row, found := strings.Cut(html, rowHook(guess))
	if !found {
		return engine.Clue{}, fmt.Errorf("the reply has no row for %s", guess)
	}
	score, err := rules.ParseScore(quoted(row, "data-balls=") + "B" + quoted(row, "data-strikes=") + "S")
	return engine.Clue{Guess: guess, Score: score}, err
}

// history lists the guesses in the player's own column.
func history(html string) (guesses []string) {
	_, list, _ := strings.Cut(html, `id="history"`)
	list, _, _ = strings.Cut(list, "</ol>")
	for _, row := range strings.Split(list, "<li")[1:] {
		guesses = append(guesses, quoted(row, "data-guess="))
	}
	return guesses
}
