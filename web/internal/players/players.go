// Package players holds what a player can do with their own record: read it, carry it
// to another browser, and erase it.
package players

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"numberbaseball/web/internal/calendar"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
)

// ErrBadRecovery refuses a recovery link that is damaged or was replaced.
var ErrBadRecovery = errors.New("no such recovery link")

// Players is the records of a server.
type Players struct {
	Store    *store.Store
	Rooms    *rooms.Rooms // whose seats follow a merge or an erasure
	Calendar calendar.Calendar
}

// Record returns the visitor's record. It saves nothing. With the
// database down it returns the waiting results alone, and the error.
func (p *Players) Record(ctx context.Context, v *session.Visitor) (record.Record, error) {
	today := p.Calendar.Today()
	stored, err := p.Store.Record(ctx, v.ID(), today)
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
	made, _ := p.Store.RecoveryTokenMade(ctx, v.ID()) // it only picks a button's label
	stored.HasLink = !made.IsZero()
	var rivalsErr, trainingErr error
	stored.Rivalry, rivalsErr = p.Store.Rivalry(ctx, v.ID())
	stored.Training, trainingErr = p.Store.Training(ctx, v.ID())
	return stored, cmp.Or(err, daysErr, rivalsErr, trainingErr)
}

// Erase removes all that is the player's, here and in their browser.
func (p *Players) Erase(ctx context.Context, v *session.Visitor) error {
	if err := p.Rooms.Announce(p.Store.Erase(ctx, v.ID(), p.Calendar.Now())); err != nil {
		return err
	}
	v.Erase()
	return nil
}

// NewRecoveryToken replaces the player's recovery link, and returns its secret part.
func (p *Players) NewRecoveryToken(ctx context.Context, v *session.Visitor) (string, error) {
	return p.Store.NewRecoveryToken(ctx, v.ID(), p.Calendar.Now(), v.Random)
}

// OwnsToken reports whether a recovery link is the player's own, or returns [ErrBadRecovery].
func (p *Players) OwnsToken(ctx context.Context, player record.PlayerID, token string) (bool, error) {
	owner, err := p.owner(ctx, token)
	if err != nil {
		return false, err
	}
	player, err = p.Store.Player(ctx, player)
	return player == owner, err
}

// Recover makes the browser the link's player, and merges the record that was there.
func (p *Players) Recover(ctx context.Context, v *session.Visitor, token string) error {
	owner, err := p.owner(ctx, token)
	if err != nil {
		return err
	}
	if !v.ID().IsZero() {
		if err := p.Rooms.Announce(p.Store.Merge(ctx, v.ID(), owner, p.Calendar.Now())); err != nil {
			return err
		}
	}
	return v.SetPlayer(owner)
}

func (p *Players) owner(ctx context.Context, token string) (record.PlayerID, error) {
	owner, err := p.Store.RecoveryPlayer(ctx, token)
	if errors.Is(err, store.ErrNotFound) {
		err = ErrBadRecovery
	}
	return owner, err
}
