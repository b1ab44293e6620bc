package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
)

// heldNames reads each name that is stored, with its holder.
func (c *conn) heldNames() (names []record.HeldName, err error) {
	entries, err := c.entriesOfRooms(`SELECT code FROM rooms`)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		names = append(names, entry.HeldName)
	}
	for _, n := range allNameColumns() {
		held, err := all(c, scanHeldName,
			fmt.Sprintf(`SELECT DISTINCT %s, %s FROM %s WHERE %s AND %[2]s != ''`, n.holder, n.name, n.table, cmp.Or(n.only, "TRUE")))
		if err != nil {
			return nil, err
		}
		names = append(names, held...)
	}
	return names, nil
}

func scanHeldName(rows *sql.Rows) (held record.HeldName, err error) {
	err = rows.Scan(playerIn(&held.Player), &held.Name)
	return held, err
}

// replaceNames asks about each name in the backup, since one whose holder was erased is known only by its digest.
func (r restoring) replaceNames(ctx context.Context) error {
	names, err := read(ctx, r.backup, (*conn).heldNames)
	if err != nil {
		return err
	}
	asked := map[string]bool{}
	for _, held := range names {
		if stem := nickname.Stem(held.Name); !asked[stem] {
			asked[stem] = true
			if err := r.replaceName(ctx, held.Name); err != nil {
				return err
			}
		}
	}
	return errors.Join(r.copyRows(ctx, "replaced_names"), r.copyRows(ctx, "moderated_names"))
}

func (r restoring) replaceName(ctx context.Context, name string) error {
	with, err := read(ctx, r.present, func(c *conn) (string, error) { return c.replacementOf(name) })
	if err != nil || with == "" {
		return err
	}
	// The backup may still block the replacement, which has been allowed since.
	if _, err := r.backup.Decide(ctx, nickname.Decision{Action: nickname.Allow, Name: with}, r.now); err != nil {
		return err
	}
	_, err = r.backup.replaceName(ctx, name, with, r.now)
	return err
}

// restrictPlayers gives each the suggested name that they have at present.
func (r restoring) restrictPlayers(ctx context.Context) error {
	restricted, err := readAll(ctx, r.present, scanHeldName, `SELECT player, name FROM restricted_players`)
	if err != nil || len(restricted) == 0 {
		return err
	}
	// Without these, as when their pages are damaged, the restrictions still hold.
	names, unread := read(ctx, r.present, (*conn).heldNames)
	for _, held := range restricted {
		suggestion := "?"
		if i := slices.IndexFunc(names, func(own record.HeldName) bool { return own.Player == held.Player }); i >= 0 {
			suggestion = names[i].Name
		}
		err := r.backup.writeAs(ctx, held.Player, func(c *conn, player record.PlayerID) error {
			rules, err := c.nameRules(player)
			if err == nil && !rules.Restricted {
				_, err = c.restrict(player, held.Name, suggestion, r.now)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return unread
}

// removePlaces closes the rooms and deletes the challenges that the admin's log lists.
func (r restoring) removePlaces(ctx context.Context) error {
	decisions, err := readAll(ctx, r.present, func(rows *sql.Rows) (d nickname.Decision, err error) {
		err = rows.Scan(&d.Action, &d.Place.Key)
		return d, err
	}, `SELECT action, subject FROM admin_log WHERE action IN ($1, $2)`, string(nickname.CloseRoom), string(nickname.DeleteChallenge))
	for _, decision := range decisions {
		if _, err := r.backup.Decide(ctx, decision, r.now); err != nil {
			return err
		}
	}
	return err
}
