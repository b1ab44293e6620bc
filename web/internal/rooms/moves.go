package rooms

import (
	"context"
	"errors"

	"numberbaseball/engine/match"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/room"
)

// Table plays one caller's moves in one room. Its methods return the room after the move.
// A refusal comes with the room as it stands, or with nil when there is none to show.
type Table struct {
	rooms  *Rooms
	caller Caller
	code   room.Code
}

// Table returns the table at which a caller plays in a room.
func (s *Rooms) Table(caller Caller, code room.Code) Table {
	return Table{rooms: s, caller: caller, code: code}
}

func (t Table) update(ctx context.Context, change store.Move) (*Room, error) {
	return t.rooms.update(ctx, t.caller, t.code, change)
}

// Join lets the caller in under a nickname, as typed, or renames a member.
func (t Table) Join(ctx context.Context, typed string, isSuggested func(name string) bool) (*Room, error) {
	name, err := nickname.Parse(typed)
	return t.update(ctx, func(r store.Room) (room.Room, error) {
		if err != nil {
			return r.Room, err
		}
		return r.Enter(r.Player, r.Invitee, name, r.Naming().SuggestedOnly && isSuggested(name), t.rooms.Now())
	})
}

// Leave takes the caller out.
func (t Table) Leave(ctx context.Context) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) { return r.Leave(r.Player, t.rooms.Now()), nil })
}

// Guess plays an attempt: a guess, an answer to a puzzle, a proposal to the class or its host's throw.
func (t Table) Guess(ctx context.Context, m move.Move) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) {
		view := r.View(r.Player)
		clues := view.Class.Board.Clues
		if seat := view.Match.Seat; seat != match.NoSeat {
			clues = view.Match.Seats[seat].Clues
		}
		// Other rounds judge an old tab's move themselves, since its puzzle may have ended with the same answer.
		if err := m.MeantFor(view.Label()); err != nil && view.Class.Played == room.RaceRound {
			return r.Room, err
		}
		code, err := m.Code(view.Match.Rules, clues)
		switch {
		case errors.Is(err, move.ErrRetry) && view.Class.Played == room.TogetherRound && !view.You.Host:
			return r.Room, nil // the host threw it just as it was proposed
		case err != nil:
			return r.Room, err
		}
		return r.Guess(r.Player, roundOf(m), puzzleOf(m), code, t.rooms.Now())
	})
}

// SetSecret hides a duellist's secret.
func (t Table) SetSecret(ctx context.Context, m move.Move) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) {
		secret, err := m.Secret(r.Settings().Rules, t.rooms.Random)
		if err != nil {
			return r.Room, err
		}
		if m.Random && !r.View(r.Player).Match.OwnSecret.IsZero() {
			return r.Room, nil // sent twice
		}
		return r.SetSecret(r.Player, roundOf(m), secret, t.rooms.Now())
	})
}

// Resign gives up the caller's game in this round.
func (t Table) Resign(ctx context.Context, m move.Move) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) { return r.Resign(r.Player, roundOf(m), t.rooms.Now()) })
}

// Start begins a race's next round, or asks for a duel's rematch.
func (t Table) Start(ctx context.Context, m move.Move) (*Room, error) {
	deal, err := t.deal(ctx)
	if err != nil {
		return nil, err
	}
	return t.update(ctx, func(r store.Room) (room.Room, error) {
		secret, err := r.Settings().Rules.Random(t.rooms.Random)
		if err != nil {
			return r.Room, err
		}
		if deal.For == r.Setup() {
			deal.Secret = secret
			return r.StartRound(r.Player, roundOf(m), deal, t.rooms.Now())
		}
		return r.Start(r.Player, roundOf(m), secret, t.rooms.Now())
	})
}

// End cuts a race's round short.
func (t Table) End(ctx context.Context, m move.Move) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) { return r.EndRound(r.Player, roundOf(m), t.rooms.Now()) })
}

// SetLocked closes the room to newcomers, or opens it.
func (t Table) SetLocked(ctx context.Context, locked bool) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) { return r.SetLocked(r.Player, locked) })
}

// SetPlaying says whether the caller races in the next round.
func (t Table) SetPlaying(ctx context.Context, playing bool) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) { return r.SetPlaying(r.Player, playing) })
}

// Remove puts out the member with a number.
func (t Table) Remove(ctx context.Context, number int) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) { return r.Remove(r.Player, number, t.rooms.Now()) })
}

// Claim takes what somebody who has gone has left behind: a race's hosting, or the win of a duel.
func (t Table) Claim(ctx context.Context, m move.Move) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) {
		current := t.rooms.moment(r)
		if r.Settings().Kind == match.Duel {
			return r.Walkover(r.Player, roundOf(m), current.lastSeen(r.Rival(r.Player)), current.now)
		}
		return r.Claim(r.Player, current.lastSeen(r.Host()), current.now)
	})
}

// CallOff ends a duel whose other side has gone, with no result.
func (t Table) CallOff(ctx context.Context, m move.Move) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) {
		current := t.rooms.moment(r)
		return r.CallOff(r.Player, roundOf(m), current.lastSeen(r.Rival(r.Player)), current.now)
	})
}

// OfferSeries offers the caller's rival a rated series, or takes the offer back.
func (t Table) OfferSeries(ctx context.Context, m move.Move, on bool) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) { return r.OfferSeries(r.Player, roundOf(m), on, t.rooms.Now()) })
}
