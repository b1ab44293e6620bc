package templates

import (
	"strings"

	"numberbaseball/web/model/record"
)

// heldInLine lists what a player has, within a sentence.
func heldInLine(p *Page, all []record.Held) string {
	names := make([]string, len(all))
	for i, held := range all {
		names[i] = p.T.Holdings[held.Holding](held.Count)
	}
	return strings.Join(names, ", ")
}
