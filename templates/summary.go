package templates

import (
	"strings"

	"numberbaseball/engine"
)

// summary tells a finished game in emoji, without a digit of any guess.
func summary(p *Page, title string, game engine.Game, path string) string {
	const mostRows = 9 // "⋮" counts as one, so it always stands for two or more
	lines := []string{p.T.Site.Name + " · " + title, p.T.Board.Outcome(game.State() == engine.Won, game.Attempts())}
	for i := range game.Attempts() {
		switch clue := game.Clue(i); {
		case game.Attempts() > mostRows && i >= mostRows-2 && i < game.Attempts()-1:
			if i == mostRows-2 {
				lines = append(lines, "⋮")
			}
		case clue.IsHit():
			lines = append(lines, "⚾")
		case clue.Score.IsOut():
			lines = append(lines, "🔴")
		default:
			lines = append(lines, strings.Repeat("🟢", clue.Score.Balls)+strings.Repeat("🟡", clue.Score.Strikes))
		}
	}
	return strings.Join(append(lines, p.Link(path)), "\n")
}
