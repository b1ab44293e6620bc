// Package moderation takes complaints about names, and carries out what the admin decides.
// The rules are in package nickname, and the places that show a name in the store's allNamePlaces.
package moderation

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// complaintLifetime is how long a complaint waits for the admin.
const complaintLifetime = 90 * 24 * time.Hour

// Config is what moderation needs from the server.
type Config struct {
	Store       *store.Store
	FindRoom    func(context.Context, rooms.Caller, room.Code) (rooms.Room, error)
	Announce    func(changed []room.Code, err error) error
	IsSuggested func(name string) bool
	Zone        *time.Location
	Now         func() time.Time
	Log         *slog.Logger
}

// Names looks after the names of a site. It is safe for concurrent use.
type Names struct {
	config Config

	// mayHaveRules is false while the admin has made no rule, which spares most sites a query on every page.
	mayHaveRules atomic.Bool
}

// New asks the store whether the admin has made any rule.
func New(ctx context.Context, config Config) *Names {
	n := &Names{config: config}
	ruled, err := config.Store.HasNameRules(ctx)
	n.mayHaveRules.Store(ruled || err != nil)
	return n
}

// Shown lists the names of other people that a caller sees in a place, once each.
func (n *Names) Shown(ctx context.Context, caller rooms.Caller, place nickname.Place) (names []string, err error) {
	entries, err := n.entries(ctx, caller, place)
	for _, entry := range entries {
		if !slices.Contains(names, entry.Name) {
			names = append(names, entry.Name)
		}
	}
	return names, err
}

// Complain tells the admin of a name that the caller sees in a place. It counts once against each holder.
func (n *Names) Complain(ctx context.Context, caller rooms.Caller, place nickname.Place, name string) error {
	entries, err := n.entries(ctx, caller, place)
	if err != nil {
		return err
	}
	holders := map[record.PlayerID]nickname.Place{}
	for _, entry := range entries {
		if entry.Name == name {
			holders[entry.Player] = entry.Place
		}
	}
	if len(holders) == 0 {
		return nickname.ErrGone
	}
	now := n.config.Now()
	return n.config.Store.AddComplaints(ctx, name, holders, now, now.Add(-complaintLifetime))
}

// entries looks a room up as its page does, so that this is no faster way to try codes.
func (n *Names) entries(ctx context.Context, caller rooms.Caller, place nickname.Place) ([]nickname.Entry, error) {
	if place.Kind == nickname.InRoom {
		if _, err := n.config.FindRoom(ctx, caller, room.Code(place.Key)); err != nil {
			return nil, err
		}
	}
	entries, viewer, err := n.config.Store.NamesAt(ctx, caller.Player, place, n.config.Now())
	return slices.DeleteFunc(entries, func(entry nickname.Entry) bool { return !entry.ShownTo(viewer) }), err
}

// Overview returns the admin's page. Suggested names are left out of the recent ones, as they offend nobody.
func (n *Names) Overview(ctx context.Context) (nickname.Overview, error) {
	overview, err := n.config.Store.NameOverview(ctx, n.config.Now())
	overview.Recent = slices.DeleteFunc(overview.Recent, func(recent nickname.Placed) bool { return n.config.IsSuggested(recent.Name) })
	for i, entry := range overview.Log {
		overview.Log[i].At = entry.At.In(n.config.Zone)
	}
	return overview, err
}

// Decide carries out a decision, tells the open pages, and reports whether there was anything left to do.
// A replacement, and a name to allow, are read as typed. The server's log gets the action, and never a name.
func (n *Names) Decide(ctx context.Context, d nickname.Decision) (done bool, err error) {
	switch d.Action {
	case nickname.Replace:
		d.With, err = parseReplacement(d.Name, d.With)
	case nickname.Allow:
		d.Name, err = nickname.Parse(d.Name)
	default:
	}
	if err != nil {
		return false, err
	}
	n.mayHaveRules.Store(true)
	effect, err := n.config.Store.Decide(ctx, d, n.config.Now())
	if effect.Done {
		n.config.Log.InfoContext(ctx, "admin", "action", string(d.Action))
	}
	return effect.Done, n.config.Announce(effect.Rooms, err)
}

func parseReplacement(shown, typed string) (string, error) {
	if _, err := nickname.Parse(shown); errors.Is(err, nickname.ErrBlank) {
		return "", nickname.ErrGone
	}
	with, err := nickname.Parse(typed)
	if err == nil && nickname.Stem(with) == nickname.Stem(shown) {
		err = nickname.ErrSame
	}
	return with, err
}

// MayHaveRules is false when the admin has never made a rule, so that none need be read.
func (n *Names) MayHaveRules() bool { return n.mayHaveRules.Load() }

// Rules returns what a player is allowed, as far as it concerns some names.
// Without the database there are none, and no name can be stored either.
func (n *Names) Rules(ctx context.Context, player record.PlayerID, names ...string) nickname.Rules {
	// Even for a browser that has hung up, since its room or its result would still be saved.
	rules, _ := n.config.Store.NameRules(context.WithoutCancel(ctx), player, names...)
	for _, name := range names {
		if name != "" && n.config.IsSuggested(name) {
			rules.Suggested = append(rules.Suggested, name)
		}
	}
	return rules
}

// Nickname returns a player's nickname. It is "" if they have none, may no longer use it, or the database is down.
func (n *Names) Nickname(ctx context.Context, player record.PlayerID) string {
	if player.IsZero() {
		return ""
	}
	name, err := n.config.Store.Nickname(ctx, player)
	if err != nil || n.MayHaveRules() && n.Rules(ctx, player, name).Check(name) != nil {
		return ""
	}
	return name
}

// Vet reads a name that a player typed for a class or for strangers to see, and refuses what the admin or the screen does not allow.
func (n *Names) Vet(ctx context.Context, player record.PlayerID, typed string) (string, error) {
	name, err := nickname.Parse(typed)
	if err != nil {
		return "", err
	}
	var rules nickname.Rules
	if n.MayHaveRules() {
		rules = n.Rules(ctx, player, name)
	}
	return name, rules.CheckPublic(name)
}
