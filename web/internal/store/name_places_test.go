package store

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"testing"

	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
)

// textThatShowsNoName is every column of text that no other player reads as a name.
const textThatShowsNoName = `
	rooms.code seats.room expired_rooms.code queue.room class_rounds.room class_rows.outcome
	puzzle_attempts.clues puzzle_attempts.answer puzzle_attempts.guess runs.answers lessons.lesson
	assignments.lesson assignments.set_on assignments.due assignment_work.marks assignment_work.slips assignment_work.answered
	usage_counts.day site_settings.name site_settings.value
	complaints.name complaints.place replaced_names.likeness replaced_names.name replaced_names.replacement
	restricted_players.name admin_log.action admin_log.subject admin_log.likeness allowed_names.digest moderated_names.likeness`

func TestEveryColumnOfTextIsAListedNameOrKnownToBeNone(t *testing.T) {
	s, _ := newStore(t)
	known := strings.Fields(textThatShowsNoName)
	for _, n := range allNameColumns() {
		known = append(known, n.table+"."+n.name)
	}
	texts := must(read(t.Context(), s, func(c *conn) ([]string, error) {
		return all(c, column[string], `
			SELECT t.name || '.' || c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
			WHERE t.type = 'table' AND (c.type LIKE '%TEXT%' OR c.type LIKE '%CHAR%')`)
	}))
	equal(t, "the search finds a known column", slices.Contains(texts, "challenges.name"), true)
	for _, text := range texts {
		if !slices.Contains(known, text) {
			t.Errorf("list %s in allNamePlaces, or if it shows no name, in textThatShowsNoName", text)
		}
	}
}

func TestEveryListedNameIsReplacedAndRestricted(t *testing.T) {
	s, path := newStore(t)
	db := must(sql.Open("sqlite", path+"?_pragma=ignore_check_constraints(ON)&_pragma=synchronous(OFF)"))
	t.Cleanup(func() { ok(t, db.Close()) })
	for _, n := range allNameColumns() {
		plant(db, tableColumn{n.table, n.holder}, bob)
		must(db.Exec(fmt.Sprintf(`UPDATE %s SET %s = 'Kim'`, n.table, n.name)))
		if n.only != "" {
			must(db.Exec(fmt.Sprintf(`UPDATE %s SET %s`, n.table, n.only)))
		}
	}
	for _, d := range []nickname.Decision{
		{Action: nickname.Replace, Name: "Kim", With: "Lee"},
		{
			Action: nickname.Restrict, Name: "Lee", With: "Otter", Place: nickname.Place{Kind: nickname.AmongRivals},
			Suggest: func(record.PlayerID) string { return "Otter" },
		},
	} {
		must(s.Decide(t.Context(), d, noon))
		for _, n := range allNameColumns() {
			var name string
			ok(t, db.QueryRow(fmt.Sprintf(`SELECT %s FROM %s`, n.name, n.table)).Scan(&name))
			equal(t, fmt.Sprint(n.table, " after ", d.Action), name, d.With)
		}
	}
}
