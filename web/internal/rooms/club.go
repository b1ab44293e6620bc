package rooms

import (
	"context"

	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// Invitee returns how the room's club knows a caller who is not in the room.
func (r Room) Invitee() room.Invitee { return r.stored.Invitee }

// As returns a room that was read once for all its streams, as if one of their viewers had asked for it.
func (r Room) As(player record.PlayerID, as room.Invitee) Room {
	r.stored.Player, r.stored.Invitee = player, as
	return r
}

// ClubName is the name in [Room.Invitee], also for a caller who is in the room, so that a second tap on Enter changes nothing.
func (t Table) ClubName(ctx context.Context) string {
	as, _ := t.rooms.Store.Invitee(ctx, t.caller.Player, t.code) // the move that follows reports a failure
	return as.Name
}

// openForClub seats the caller in the club's room, whether it is new or somebody has just opened it.
func (s *Rooms) openForClub(ctx context.Context, caller Caller, order Order) (store.Room, error) {
	opened, err := s.Store.OpenClubRoom(ctx, caller.Player, order.Club, order.Settings, s.Now(), s.Random)
	if err == nil && !opened.Has(opened.Player) {
		caller.Address = "" // the club gave them the code, so this is no guess at one
		_, err = s.Table(caller, opened.Code()).Join(ctx, opened.Invitee.Name, func(string) bool { return false })
	}
	return opened, err
}
