package templates

import (
	"strings"

	"numberbaseball/web/model/record"
)

func heldName(p *Page, held record.Held) string {
	name := p.T.Holdings[held.Holding](held.Count)
	if held.Count >= record.MostHeld {
		return p.T.SignIn.OrMore(name)
	}
	return name
}

// heldInLine lists what a player has, within a sentence.
func heldInLine(p *Page, all []record.Held) string {
	names := make([]string, len(all))
	for i, held := range all {
		names[i] = heldName(p, held)
	}
	return strings.Join(names, ", ")
}
