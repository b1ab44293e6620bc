package store

import (
	"cmp"
	"context"
	"database/sql"
	"time"

	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
)

// How much the admin's page of names reads.
const (
	complaintsListed = 100
	decisionsListed  = 200
	logListed        = 50
)

// NamesAt returns the names in a place, whoever may see them, and the viewer's id after any merge.
func (s *Store) NamesAt(
	ctx context.Context, player record.PlayerID, place nickname.Place, now time.Time,
) (entries []nickname.Entry, viewer record.PlayerID, err error) {
	kind, err := namePlaceOf(place.Kind)
	if err != nil {
		return nil, viewer, err
	}
	entries, err = readAs(ctx, s, player, func(c *conn, player record.PlayerID) ([]nickname.Entry, error) {
		viewer = player
		return kind.entries(c, visit{place, player, now})
	})
	return entries, viewer, err
}

// AddComplaints counts one against each holder of a name, and drops those that have had none since stale.
func (s *Store) AddComplaints(ctx context.Context, name string, holders map[record.PlayerID]nickname.Place, now, stale time.Time) error {
	return s.write(ctx, func(c *conn) error {
		for holder, place := range holders {
			err := c.exec(`
				INSERT INTO complaints (player, name, place, times, latest) VALUES ($1, $2, $3, 1, $4)
				ON CONFLICT DO UPDATE SET times = times + 1, latest = $4`, holder[:], name, place.String(), now.UnixMilli())
			if err != nil {
				return err
			}
		}
		return c.exec(`DELETE FROM complaints WHERE latest <= $1`, stale.UnixMilli())
	})
}

// NameRules returns what the admin has decided about a player and some names.
func (s *Store) NameRules(ctx context.Context, player record.PlayerID, names ...string) (nickname.Rules, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (nickname.Rules, error) { return c.nameRules(player, names...) })
}

// suggestedOnlySetting has a row in site_settings while the whole site is kept to suggested names.
const suggestedOnlySetting = "suggested-names-only"

const suggestedOnly = `EXISTS (SELECT 1 FROM site_settings WHERE name = '` + suggestedOnlySetting + `')`

func (c *conn) nameRules(player record.PlayerID, names ...string) (nickname.Rules, error) {
	rules, err := one(c, func(rows *sql.Rows) (r nickname.Rules, err error) {
		err = rows.Scan(&r.SiteSuggestedOnly, &r.Restricted)
		return r, err
	}, `SELECT `+suggestedOnly+`, EXISTS (SELECT 1 FROM restricted_players WHERE player = $1)`, player[:])
	if err != nil {
		return rules, err
	}
	rules.Replaced = map[string]string{}
	for _, name := range names {
		with, err := c.replacementOf(name)
		if err != nil {
			return rules, err
		}
		if with != "" {
			rules.Replaced[name] = with
		}
		allowed, err := one(c, column[bool], `SELECT EXISTS (SELECT 1 FROM allowed_names WHERE digest = $1)`, nickname.Digest(nickname.Stem(name)))
		if err != nil {
			return rules, err
		}
		if allowed {
			rules.Allowed = append(rules.Allowed, name)
		}
	}
	return rules, nil
}

// replacementOf returns "" for a name that is not out of use in any spelling.
func (c *conn) replacementOf(name string) (string, error) {
	stem := nickname.Stem(name)
	return oneOr(c, "", column[string], `SELECT replacement FROM replaced_names WHERE likeness IN ($1, $2)`, stem, nickname.Digest(stem))
}

// HasNameRules reports whether any name is replaced or allowed, any player restricted, or the site kept to suggested names.
func (s *Store) HasNameRules(ctx context.Context) (bool, error) {
	return readOne(ctx, s, column[bool], `SELECT EXISTS (SELECT 1 FROM restricted_players) OR EXISTS (SELECT 1 FROM replaced_names)
		OR EXISTS (SELECT 1 FROM allowed_names) OR `+suggestedOnly)
}

// currentName applies the admin's rules inside the transaction that stores a name, so that no decision slips between.
func (c *conn) currentName(player record.PlayerID, name string) (string, error) {
	if name == "" {
		return "", nil
	}
	rules, err := c.nameRules(player, name)
	return rules.Current(name), err
}

// NameOverview reads the admin's page of names.
func (s *Store) NameOverview(ctx context.Context, now time.Time) (nickname.Overview, error) {
	return read(ctx, s, func(c *conn) (o nickname.Overview, err error) {
		for _, place := range allNamePlaces() {
			if place.recent == nil {
				continue
			}
			recent, err := place.recent(c, now)
			if err != nil {
				return o, err
			}
			o.Recent = append(o.Recent, recent...)
		}
		var errs [5]error
		o.SuggestedOnly, errs[0] = one(c, column[bool], `SELECT `+suggestedOnly)
		o.Complaints, errs[1] = all(c, scanComplaint,
			`SELECT name, place, max(times) FROM complaints GROUP BY name, place ORDER BY 3 DESC, max(latest) DESC LIMIT $1`, complaintsListed)
		o.Replaced, errs[2] = all(c, scanReplacement, `SELECT name, replacement FROM replaced_names WHERE name != '' ORDER BY rowid DESC LIMIT $1`, decisionsListed)
		o.Restricted, errs[3] = all(c, scanRestriction, `SELECT id, name FROM restricted_players ORDER BY id DESC LIMIT $1`, decisionsListed)
		o.Log, errs[4] = all(c, scanLogEntry, `SELECT done, action, subject FROM admin_log ORDER BY id DESC LIMIT $1`, logListed)
		return o, cmp.Or(errs[:]...)
	})
}

func scanComplaint(rows *sql.Rows) (name nickname.Placed, err error) {
	err = rows.Scan(&name.Name, via(&name.Place, ParsePlace), &name.Complaints)
	return name, err
}

func scanReplacement(rows *sql.Rows) (r nickname.Replacement, err error) {
	err = rows.Scan(&r.Name, &r.With)
	return r, err
}

func scanRestriction(rows *sql.Rows) (r nickname.Restriction, err error) {
	err = rows.Scan(&r.ID, &r.Name)
	return r, err
}

func scanLogEntry(rows *sql.Rows) (entry nickname.LogEntry, err error) {
	err = rows.Scan(millis(&entry.At), &entry.Action, &entry.Subject)
	return entry, err
}
