// Package players holds what a player can do with their own record: read it, carry it
// to another browser, and erase it.
package players

import (
	"cmp"
	"context"
	"slices"

	"numberbaseball/web/internal/calendar"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/signin"
)

// Players is the records of a server.
type Players struct {
	Store    *store.Store
	Rooms    *rooms.Rooms // whose seats follow a merge or an erasure
	Calendar calendar.Calendar
	Recorder *play.Recorder
	Key      signin.Key
	Codes    *limit.Codes // keeps codes and cards from being tried in bulk
}

// Record returns the visitor's record. It saves nothing. With the
// database down it returns the waiting results alone, and the error.
func (p *Players) Record(ctx context.Context, v *session.Visitor) (record.Record, error) {
	today := p.Calendar.Today()
	stored, err := p.Store.Record(ctx, v.ID())
	waiting := v.Waiting()
	for _, result := range waiting {
		if !slices.ContainsFunc(stored.Recent, result.SameGame) {
			stored.Games++
			stored.Recent = slices.Insert(stored.Recent, 0, result)
		}
	}
	slices.SortStableFunc(stored.Recent, func(a, b record.Result) int { return b.Finished.Compare(a.Finished) })
	days, daysErr := play.DaysOf(ctx, p.Store, v, today)
	stored.Streak = record.StreakOf(days, today)
	stored.Waiting = len(waiting)
	var heldErr, rivalsErr, trainingErr error
	stored.Held, heldErr = p.Stake(ctx, v)
	stored.Rivalry, rivalsErr = p.Store.Rivalry(ctx, v.ID())
	stored.Rivalry.Rating = stored.Rivalry.Rating.At(p.Calendar.Now())
	stored.Training, trainingErr = p.Store.Training(ctx, v.ID())
	return stored, cmp.Or(err, daysErr, heldErr, rivalsErr, trainingErr)
}

// ClassesToSave lists the classes that a player teaches, if erasing what they hold would take any.
func (p *Players) ClassesToSave(ctx context.Context, player record.PlayerID, held []record.Held) ([]club.Membership, error) {
	if !slices.ContainsFunc(held, func(h record.Held) bool { return h.Holding == record.HeldClasses }) {
		return nil, nil
	}
	clubs, err := p.Store.Clubs(ctx, player)
	return slices.DeleteFunc(clubs, func(m club.Membership) bool { return m.Kind != club.Class || !m.You.Owner }), err
}

// Erase removes all that is the player's, here and in their browser. A card's record is its class's to erase.
func (p *Players) Erase(ctx context.Context, v *session.Visitor) error {
	if v.ByCard() {
		return signin.ErrCardPlayer
	}
	if err := p.Rooms.Announce(p.Store.Erase(ctx, v.ID(), p.Calendar.Now())); err != nil {
		return err
	}
	v.SignOut()
	return nil
}
