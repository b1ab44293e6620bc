package store

import (
	"database/sql"

	"numberbaseball/engine"
	"numberbaseball/web/model/record"
)

// The column slot holds the game's id. The column game holds a copy, which is not read.
const resultColumns = `mode, slot, rules, attempts, outcome, helped, on_day, finished, name, played`

func scanResult(rows *sql.Rows) (record.Result, error) { return scanResultAnd(rows) }

// scanResultAnd reads resultColumns, and any that follow them into more.
func scanResultAnd(rows *sql.Rows, more ...any) (record.Result, error) {
	var (
		r      record.Result
		id     int64
		rules  byte
		played []byte
	)
	columns := []any{&r.Mode, &id, &rules, &r.Attempts, &r.Outcome, &r.Helped, &r.OnDay, millis{&r.Finished}, &r.Name, &played}
	err := rows.Scan(append(columns, more...)...)
	if err != nil {
		return record.Result{}, err
	}
	r.ID = record.GameID(id)
	if r.Rules, err = engine.RulesFromByte(rules); err == nil && len(played) > 0 {
		r.Game, err = engine.GameFromBytes(played)
	}
	return r, err
}
