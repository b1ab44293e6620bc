package players

import (
	"context"
	"errors"
	"slices"

	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/signin"
)

// Attempt is a secret, and who presents it.
type Attempt struct {
	Secret signin.Secret
	Asker  limit.Asker
}

// NewWayIn replaces the player's recovery link or code, and returns it. Only its hash is kept.
func (p *Players) NewWayIn(ctx context.Context, v *session.Visitor, way signin.Way) (signin.Secret, error) {
	secret, err := signin.Draw(way, v.Random)
	if err != nil {
		return "", err
	}
	return secret, p.Store.SaveWayIn(ctx, v.ID(), way, p.Key.Hash(secret), p.Calendar.Now())
}

// Find returns the stored form of a secret. Codes and cards are short, so misses are counted.
func (p *Players) Find(ctx context.Context, a Attempt) (signin.WayIn, error) {
	way, code := a.Secret.Way(), string(a.Secret)
	if way == signin.ByLink {
		a.Asker = limit.Asker{}
	}
	if err := p.Codes.Check(a.Asker, code); err != nil {
		return signin.WayIn{}, err
	}
	found, err := p.Store.WayIn(ctx, p.Key.Hash(a.Secret))
	if errors.Is(err, store.ErrNotFound) {
		if err = p.Codes.Miss(a.Asker, code); err == nil {
			err = way.ErrWrong()
		}
	}
	return found, err
}

// owns reports whether the visitor is a secret's player already.
func (p *Players) owns(ctx context.Context, v *session.Visitor, way signin.WayIn) (bool, error) {
	player, err := p.Store.Player(ctx, v.ID())
	return player == way.Player, err
}

// Offer works out what [Players.SignIn] would do. It changes nothing.
func (p *Players) Offer(ctx context.Context, v *session.Visitor, a Attempt) (offer signin.Offer, err error) {
	way, err := p.Find(ctx, a)
	if err != nil {
		return offer, err
	}
	browser, _ := v.Player()
	now := p.Calendar.Now()
	if !way.OpenTo(browser, now) {
		return offer, signin.ErrSpent
	}
	offer.Left = signin.CodeLifetime - now.Sub(way.Created)
	if way.Way == signin.ByCard {
		if offer.Pupil, err = p.Store.CardHolder(ctx, way.Player, way.Serial); err == nil {
			offer.Here, err = p.Stake(ctx, v)
		}
		return offer, err
	}
	if offer.Own, err = p.owns(ctx, v, way); err != nil {
		return offer, err
	} else if offer.Own {
		// A browser that merged by a code and is here again may not have had the reply.
		offer.Own = way.SpentBy == 0
		return offer, nil
	}
	if offer.Here, err = p.Stake(ctx, v); err == nil {
		offer.Cost, err = p.mergeCost(ctx, v, way.Player)
	}
	return offer, err
}

// Stake returns what the browser's own player has, with the results that wait in it.
func (p *Players) Stake(ctx context.Context, v *session.Visitor) (signin.Stake, error) {
	browser, _ := v.Player()
	held, err := p.Store.Holdings(ctx, browser)
	if !v.ByCard() {
		held = record.AddHeld(held, record.Held{Holding: record.HeldGames, Count: len(v.Waiting())})
	}
	return held, err
}

// SignIn makes the browser a secret's player. Choice is for a link or a code, and stay for a card.
func (p *Players) SignIn(ctx context.Context, v *session.Visitor, a Attempt, choice signin.Choice, stay bool) error {
	way, err := p.Find(ctx, a)
	if err != nil {
		return err
	}
	if way.Way == signin.ByCard {
		return p.signInByCard(ctx, v, session.Card{Player: way.Player, Serial: way.Serial, Stay: stay})
	}
	if own, err := p.owns(ctx, v, way); err != nil {
		return err
	} else if own {
		return v.SetPlayer(way.Player)
	}
	browser, _ := v.Player()
	now := p.Calendar.Now()
	if !way.OpenTo(browser, now) {
		return signin.ErrSpent
	}
	if choice == signin.Undecided {
		if here, err := p.Stake(ctx, v); err != nil {
			return err
		} else if len(here) > 0 {
			return signin.ErrUndecided
		}
	}
	merge := choice != signin.Switch
	leaving := !merge || v.ByCard()
	if leaving {
		if err := p.Recorder.SaveWaiting(ctx, v); err != nil {
			return err
		}
	}
	err = p.Rooms.Announce(p.Store.UseWayIn(ctx, p.Key.Hash(a.Secret), browser, merge, now))
	if errors.Is(err, store.ErrNotFound) {
		return way.Way.ErrWrong()
	} else if err != nil {
		return err
	}
	if leaving {
		v.SignOut()
	}
	return v.SetPlayer(way.Player)
}

// SignOut makes the browser forget its player, and erases nothing on the server.
// Unless the player is sure, it refuses with [signin.ErrNoWayBack] if something would be lost, or might be.
func (p *Players) SignOut(ctx context.Context, v *session.Visitor, sure bool) error {
	atRisk := p.Recorder.SaveWaiting(ctx, v) != nil
	if !sure && !atRisk && !v.ByCard() {
		here, err := p.Stake(ctx, v)
		atRisk = err != nil || here.Stranded()
	}
	if atRisk && !sure {
		return signin.ErrNoWayBack
	}
	v.SignOut()
	return nil
}

// StreakWorthKeeping is the streak from which a player is offered a way back.
const StreakWorthKeeping = 3

// NeedsWayBack reports whether to offer a recovery link: once, to a player with a streak, a class report or a club, and no way back.
func (p *Players) NeedsWayBack(ctx context.Context, v *session.Visitor, streak int) bool {
	if v.ByCard() || v.Offered() {
		return false
	}
	// Without the database no link could be made.
	if linked, err := p.Store.HasRecoveryLink(ctx, v.ID()); linked || err != nil {
		return false
	}
	if streak >= StreakWorthKeeping {
		return true
	}
	here, err := p.Stake(ctx, v)
	return err == nil && slices.ContainsFunc(here, func(h record.Held) bool {
		return h.Holding == record.HeldReports || h.Holding == record.HeldClubs
	})
}
