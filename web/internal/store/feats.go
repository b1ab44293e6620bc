package store

import (
	"context"
	"fmt"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
)

// plainWin matches the wins that [record.RuleSet] counts as plain.
var plainWin = fmt.Sprintf(`mode IN (%d, %d, %d) AND helped = FALSE AND outcome = %d`,
	record.ModeSolo, record.ModeDaily, record.ModeChallenge, record.Won)

// IsBest reports whether a stored win beat an earlier one, and has no equal under its rules.
func (s *Store) IsBest(ctx context.Context, player record.PlayerID, win record.Result) (bool, error) {
	return readOneAs(ctx, s, player, column[bool], bestQuery, win.Mode, int64(win.ID))
}

var bestQuery = fmt.Sprintf(`
	SELECT EXISTS (SELECT 1 FROM results AS own WHERE player = $1 AND mode = $2 AND slot = $3 AND %s
	AND NOT EXISTS (%s AND %[1]s AND attempts <= own.attempts AND (mode, slot) <> ($2, $3))
	AND EXISTS (%[2]s AND %[1]s AND attempts > own.attempts AND finished <= own.finished))`,
	plainWin, `SELECT 1 FROM results INDEXED BY results_by_kind WHERE player = $1 AND rules = own.rules`)

// WonWeek reports whether a member leads a week of their club, alone or in a tie, and had someone to beat.
func (s *Store) WonWeek(ctx context.Context, id club.ID, member int, week club.Week) (bool, error) {
	return readOne(ctx, s, column[bool], `
		SELECT count(*) > 1 AND coalesce(max(points) > 0 AND max(points) = max(points) FILTER (WHERE member = $3), FALSE)
		FROM club_weeks WHERE club = $1 AND week = $2 AND `+notRemoved, int64(id), week, member)
}
