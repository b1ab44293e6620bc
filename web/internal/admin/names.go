package admin

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// Why a name, or the host's change to one, is refused.
var (
	ErrSuggestedOnly = errors.New("only suggested names are allowed")
	ErrNoRenaming    = errors.New("only suggested names are allowed, so none can be typed for another")
	ErrNameReplaced  = errors.New("the host has taken this name out of use")
	ErrOffLadder     = errors.New("the host keeps this player off the ladder")
	ErrSameName      = errors.New("a name cannot replace itself")
)

// Names takes reports of names, and carries out what the host decides. It is safe for concurrent use.
type Names struct {
	rooms       *rooms.Rooms
	isSuggested func(name string) bool

	// mayHaveRules is false while the host has made no rule, which spares most sites a query on every page.
	mayHaveRules atomic.Bool
}

// NewNames looks after the names in some rooms, and in their store.
func NewNames(ctx context.Context, all *rooms.Rooms, isSuggested func(name string) bool) *Names {
	n := &Names{rooms: all, isSuggested: isSuggested}
	ruled, err := all.Store.HasNameRules(ctx)
	n.mayHaveRules.Store(ruled || err != nil)
	return n
}

// Shown lists the names that a caller can report in a place.
func (n *Names) Shown(ctx context.Context, caller rooms.Caller, place record.Place) ([]string, error) {
	place, err := n.checkPlace(ctx, caller, place)
	if err != nil {
		return nil, err
	}
	return n.rooms.Store.NamesAt(ctx, caller.Player, place, n.rooms.Now())
}

// Report tells the host of one of those.
func (n *Names) Report(ctx context.Context, caller rooms.Caller, place record.Place, name string) error {
	place, err := n.checkPlace(ctx, caller, place)
	if err != nil {
		return err
	}
	return n.rooms.Store.ReportName(ctx, caller.Player, place, name, n.rooms.Now())
}

// checkPlace checks a place's key, and gives it its one spelling. A room is looked up as
// its page is, so that this is no faster way to try codes.
func (n *Names) checkPlace(ctx context.Context, caller rooms.Caller, place record.Place) (record.Place, error) {
	switch place.Kind {
	case record.InRoom, record.InClass:
		code, err := room.ParseCode(place.Key)
		if err == nil && place.Kind == record.InRoom {
			_, err = n.rooms.Find(ctx, caller, code)
		}
		place.Key = string(code)
		return place, err
	case record.InChallenge:
		id, err := record.ParseChallengeID(place.Key)
		place.Key = id.String()
		return place, err
	default:
		return place, nil
	}
}

// Overview returns the host's page. Suggested names are left out of the recent ones, as they offend nobody.
func (n *Names) Overview(ctx context.Context) (store.NameOverview, error) {
	overview, err := n.rooms.Store.NameOverview(ctx, n.rooms.Now())
	overview.Recent = slices.DeleteFunc(overview.Recent, func(recent store.PlacedName) bool { return n.isSuggested(recent.Name) })
	return overview, err
}

// Replacement reads the host's wish to replace a name with one that they typed.
func Replacement(shown, typed string) (store.Decision, error) {
	if _, err := nickname.Parse(shown); errors.Is(err, nickname.ErrBlank) {
		return nil, store.ErrNameGone
	}
	with, err := nickname.Parse(typed)
	if err == nil && nickname.Likeness(room.WithoutTwinNumber(with)) == nickname.Likeness(room.WithoutTwinNumber(shown)) {
		err = ErrSameName
	}
	return store.ReplaceName(shown, with), err
}

// Do carries out a decision, tells the open pages, and reports whether there was anything left to do.
// The server's log gets the action, and never a name.
func (n *Names) Do(ctx context.Context, decision store.Decision) (done bool, err error) {
	n.mayHaveRules.Store(true)
	effect, err := n.rooms.Store.Do(ctx, decision, n.rooms.Now())
	if effect.Done {
		n.rooms.Log.InfoContext(ctx, "admin", "action", string(effect.Action))
	}
	return effect.Done, n.rooms.Announce(effect.Rooms, err)
}

// Rules is what the host allows one player. The zero value allows everything.
type Rules struct {
	store.NameRules
	isSuggested func(name string) bool
}

// Rules returns what a player is allowed, as far as it concerns some names.
// Without the database there are none, and no name can be stored either.
func (n *Names) Rules(ctx context.Context, player record.PlayerID, names ...string) Rules {
	// Even for a browser that has hung up, since its room or its result would still be saved.
	rules, _ := n.rooms.Store.NameRules(context.WithoutCancel(ctx), player, names...)
	return Rules{NameRules: rules, isSuggested: n.isSuggested}
}

// MayHaveRules reports whether [Names.Rules] could find any.
func (n *Names) MayHaveRules() bool { return n.mayHaveRules.Load() }

// Check refuses one of the names that the rules were asked about. No name at all is always allowed.
func (r Rules) Check(name string) error {
	switch {
	case name == "" || r.isSuggested == nil || r.isSuggested(name):
		return nil
	case r.SuggestedOnly:
		return ErrSuggestedOnly
	case slices.Contains(r.Replaced, name):
		return ErrNameReplaced
	}
	return nil
}

// CheckListing refuses a restricted player's wish to be on the ladder.
func (r Rules) CheckListing(listed bool) error {
	if r.Restricted && listed {
		return ErrOffLadder
	}
	return nil
}
