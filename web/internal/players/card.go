package players

import (
	"context"
	"errors"
	"time"

	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/signin"
)

// Why a card is no longer signed in.
var (
	ErrCardLapsed   = errors.New("the card was idle, or the browser was closed")
	ErrCardReplaced = errors.New("the card was replaced or removed")
)

// checkTimeout is how long a request waits to learn whether its card is still good.
const checkTimeout = time.Second

// signInByCard never merges. It signs the browser's own player out, unless
// their record has no way back: then it covers them until the card leaves.
func (p *Players) signInByCard(ctx context.Context, v *session.Visitor, card session.Card) error {
	if err := p.Recorder.SaveWaiting(ctx, v); err != nil {
		return err
	}
	here, err := p.Stake(ctx, v)
	if err != nil {
		return err
	}
	if v.ByCard() || !here.Stranded() {
		v.SignOut()
	}
	// The player's cookie decides the names of the others, so the card needs one beneath it.
	if _, err := v.EnsurePlayer(); err != nil {
		return err
	}
	return v.SetCard(card, p.Calendar.Now())
}

// CheckCard returns the name on the card that a visitor holds, or why it no longer signs them in.
// Active says that the holder made this request, as opposed to a page that was left open.
func (p *Players) CheckCard(ctx context.Context, v *session.Visitor, card session.Card, active bool) (name string, err error) {
	// Even for a browser that has hung up, since its move would still be made.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), checkTimeout)
	defer cancel()
	// Without the database the games in cookies go on, and nothing else can be reached.
	name, err = p.Store.CardHolder(ctx, card.Player, card.Serial)
	now := p.Calendar.Now()
	switch idle := v.Idle(card, now); {
	case card.Player.IsZero():
		return "", ErrCardLapsed
	case errors.Is(err, store.ErrNotFound):
		return "", ErrCardReplaced
	case idle >= signin.CardIdle:
		return "", ErrCardLapsed
	case active && idle > 0:
		return name, v.KeepAwake(card, now)
	}
	return name, nil
}

// EndCard signs out a card that [Players.CheckCard] refused. Only a pupil who is still its holder keeps their waiting results.
func (p *Players) EndCard(ctx context.Context, v *session.Visitor, why error) {
	if errors.Is(why, ErrCardLapsed) && !v.ID().IsZero() {
		_ = p.Recorder.SaveWaiting(ctx, v) // they cannot stay for the next pupil, saved or not
	}
	v.SignOut()
}
