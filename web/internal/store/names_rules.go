package store

import (
	"context"

	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
)

// NameRules is what the host has decided that bears on one player's nickname.
type NameRules struct {
	SuggestedOnly bool // on the whole site, or for this player
	Restricted    bool // this player, who is also kept off the ladder
	Replaced      []string
}

// NameRules returns the rules for a player, and which of some names the host has replaced.
func (s *Store) NameRules(ctx context.Context, player record.PlayerID, names ...string) (NameRules, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (rules NameRules, err error) {
		if rules.Restricted, err = one(c, column[bool], `SELECT count(*) > 0 FROM restricted_players WHERE player = $1`, player[:]); err != nil {
			return rules, err
		}
		everyone, err := c.setting(suggestedOnlySetting)
		if err != nil {
			return rules, err
		}
		rules.SuggestedOnly = rules.Restricted || everyone != ""
		for _, name := range names {
			replaced, err := one(c, column[bool], `SELECT count(*) > 0 FROM replaced_names WHERE likeness = $1`, nickname.Likeness(name))
			if err != nil {
				return rules, err
			}
			if replaced {
				rules.Replaced = append(rules.Replaced, name)
			}
		}
		return rules, nil
	})
}

// HasNameRules reports whether [Store.NameRules] could find any.
func (s *Store) HasNameRules(ctx context.Context) (bool, error) {
	return read(ctx, s, func(c *conn) (bool, error) {
		return one(c, column[bool], `
			SELECT EXISTS (SELECT 1 FROM restricted_players) OR EXISTS (SELECT 1 FROM replaced_names)
				OR EXISTS (SELECT 1 FROM site_settings WHERE name = $1 AND value != '')`, suggestedOnlySetting)
	})
}

// currentName follows what the host did to a name while it was in a cookie, with a challenge under way.
// A restricted player may have begun it under any name, so their result gets none.
func (c *conn) currentName(player record.PlayerID, name string) (string, error) {
	if name == "" {
		return "", nil
	}
	return one(c, column[string], `
		SELECT coalesce(
			(SELECT '' FROM restricted_players WHERE player = $1),
			(SELECT replacement FROM replaced_names WHERE likeness = $3), $2)`, player[:], name, nickname.Likeness(name))
}
