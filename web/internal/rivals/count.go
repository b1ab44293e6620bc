package rivals

import (
	"context"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// Waiting counts the players whose waiting page is open.
func (q *Queue) Waiting() int { return q.line.count(record.PlayerID{}, q.config.Now()) }

// Playing returns the room of the player's series, or "".
func (q *Queue) Playing(ctx context.Context, player record.PlayerID) (room.Code, error) {
	return room.Code(q.Glance(ctx, player).Room), nil
}
