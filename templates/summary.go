package templates

import (
	"slices"
	"strings"

	"numberbaseball/engine"
)

// summary tells a finished game in emoji, without a digit of any guess.
func summary(p *Page, title string, game engine.Game, path string) string {
	const mostRows = 9 // "⋮" counts as one, so it always stands for two or more
	var rows []string
	for _, clue := range game.Clues() {
		rows = append(rows, emojiRow(clue))
	}
	if len(rows) > mostRows {
		rows = slices.Replace(rows, mostRows-2, len(rows)-1, "⋮")
	}
	head := []string{p.T.Site.Name + " · " + title, p.T.Board.Outcome(game.State() == engine.Won, game.Attempts())}
	return strings.Join(slices.Concat(head, rows, []string{p.Link(path)}), "\n")
}

func emojiRow(clue engine.Clue) string {
	switch {
	case clue.IsHit():
		return "⚾"
	case clue.Score.IsOut():
		return "🔴"
	}
	return strings.Repeat("🟢", clue.Score.Balls) + strings.Repeat("🟡", clue.Score.Strikes)
}
