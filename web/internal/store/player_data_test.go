package store

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

type tableColumn struct{ table, name string }

// playerColumns takes every column of bytes for a player's id, unless its name says otherwise.
func playerColumns(db *sql.DB) (columns []tableColumn) {
	rows := must(db.Query(`
		SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
		WHERE t.type = 'table' AND upper(c.type) IN ('BYTEA', 'BLOB')
		AND c.name NOT IN ('hash', 'game', 'played', 'state')`))
	defer rows.Close()
	for rows.Next() {
		var column tableColumn
		must(0, rows.Scan(&column.table, &column.name))
		columns = append(columns, column)
	}
	must(0, rows.Err())
	return columns
}

// plant adds a row with a player in one column, and a 1 in every other.
func plant(db *sql.DB, column tableColumn, player record.PlayerID) {
	var values string
	must(0, db.QueryRow(`SELECT group_concat(iif(name = $1, '$1', '1')) FROM pragma_table_info($2)`, column.name, column.table).Scan(&values))
	must(db.Exec(fmt.Sprintf(`INSERT INTO %s VALUES (%s)`, column.table, values), player[:]))
}

func TestEveryColumnThatHoldsAPlayerIsMergedAndErased(t *testing.T) {
	for name, change := range map[string]func(*Store) ([]room.Code, error){
		"merge": func(s *Store) ([]room.Code, error) { return s.Merge(t.Context(), bob, ann, noon) },
		"erase": func(s *Store) ([]room.Code, error) { return s.Erase(t.Context(), bob, noon) },
	} {
		s, path := newStore(t)
		db := must(sql.Open("sqlite", path+"?_pragma=ignore_check_constraints(ON)&_pragma=synchronous(OFF)"))
		t.Cleanup(func() { ok(t, db.Close()) })
		columns := playerColumns(db)
		equal(t, "the search finds a known column", slices.Contains(columns, tableColumn{"challenges", "author"}), true)
		for _, column := range columns {
			switch column {
			case tableColumn{"aliases", "alias"}: // where a merged id belongs
				continue
			case tableColumn{"seats", "player"}:
				createRoom(t, s, bob, room.Settings{}, "Bob")
			default:
				plant(db, column, bob)
			}
			must(change(s))
			var left int
			ok(t, db.QueryRow(fmt.Sprintf(`SELECT count(*) FROM %s WHERE %s = $1`, column.table, column.name), bob[:]).Scan(&left))
			if left > 0 {
				t.Errorf("%s leaves the player in %s.%s: list it in allPlayerData, or if it holds no player, in playerColumns", name, column.table, column.name)
			}
			must(db.Exec(`DELETE FROM aliases; DELETE FROM ` + column.table))
		}
	}
}

func TestOnlyALinkedPlayersErasureIsNotedAndOnlyWhileACookieCanLast(t *testing.T) {
	s, _ := newStore(t)
	ctx := t.Context()
	erased := func() string {
		return strings.TrimSpace(fmt.Sprintln(must(s.Erased(ctx, ann)), must(s.Erased(ctx, bob)), must(s.Erased(ctx, cho))))
	}
	saveLink(t, s, ann, "token")
	must(s.Merge(ctx, bob, ann, noon))
	must(s.Erase(ctx, ann, noon))
	must(s.Erase(ctx, cho, noon.Add(erasedLifetime-time.Hour)))
	equal(t, "the linked, the merged and the lone", erased(), "true true false")
	must(s.Erase(ctx, cho, noon.Add(erasedLifetime)))
	equal(t, "later", erased(), "false false false")
}

func TestAnErasureDeletesOnlyThroughTheListThatItAnnounces(t *testing.T) {
	for _, data := range allPlayerData() {
		for _, query := range data.erase {
			if strings.HasPrefix(strings.TrimSpace(query), "DELETE") {
				t.Errorf("move this from erase to owns, with the holding that names it: %s", query)
			}
		}
	}
}
