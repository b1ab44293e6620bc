package session

import (
	"time"

	"numberbaseball/web/model/record"
)

// Result returns a finished play as the record keeps it. In a duel it is the first seat's.
func (p Play) Result(mode record.Mode, finished time.Time) record.Result {
	game := p.Game
	if !p.Match.IsZero() {
		game = p.Match.Game(0)
	}
	result := record.NewResult(p.ID, mode, game, finished)
	result.Helped = p.Helped
	result.OnDay = p.OnDay
	result.Name = p.Name
	return result
}
