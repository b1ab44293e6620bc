package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

const (
	// ReportLifetime is how long a class's round is kept.
	ReportLifetime = 366 * 24 * time.Hour
	// reportsPerSweep keeps moves from waiting long behind one sweep.
	reportsPerSweep = 500
)

func reportData() playerData {
	return playerData{
		merge: []string{
			`UPDATE class_rounds SET host = $2 WHERE host = $1`,
			`UPDATE class_rows SET player = $2 WHERE player = $1`,
		},
		owns: []owned{{holding: record.HeldReports, rows: `class_rounds WHERE host = $1 AND club IS NULL`, per: "room"}},
		erase: []string{
			`UPDATE class_rows SET player = NULL, name = '' WHERE player = $1`,
			`UPDATE class_rounds SET host = zeroblob(1) WHERE host = $1 AND club IS NOT NULL`, // a club keeps its reports
		},
	}
}

// saveReports adds the rounds that a change has ended, and carries a name that the maker gave into
// their earlier ones. A stand-in cannot rewrite those.
func (c *conn) saveReports(before, after room.Room) error {
	host := after.Host()
	for player, name := range after.RenamedSince(before) {
		err := c.exec(`
			UPDATE class_rows SET name = $1
			WHERE player = $2 AND round IN (SELECT id FROM class_rounds WHERE host = $3 AND room = $4)`,
			name, player[:], host[:], string(after.Code()))
		if err != nil {
			return err
		}
	}
	for _, round := range after.FinishedRounds() {
		if err := c.saveRound(round); err != nil {
			return err
		}
	}
	if slices.Equal(before.Removed(), after.Removed()) {
		return nil
	}
	return c.markRemoved(after)
}

// markRemoved keeps the report's standings to the players who are in the room's.
func (c *conn) markRemoved(r room.Room) error {
	const inReport = `round IN (SELECT id FROM class_rounds WHERE room = $1 AND (host = $2 OR club = (SELECT club FROM rooms WHERE code = $1)))`
	maker := r.Maker()
	err := c.exec(`UPDATE class_rows SET removed = FALSE WHERE removed AND `+inReport, string(r.Code()), maker[:])
	for _, player := range r.Removed() {
		if err == nil {
			err = c.exec(`UPDATE class_rows SET removed = TRUE WHERE `+inReport+` AND player = $3`, string(r.Code()), maker[:], player[:])
		}
	}
	return err
}

// markRemovedIn follows a merge, after which one player has the rows of two.
func (c *conn) markRemovedIn(codes []room.Code) error {
	for _, code := range codes {
		found, err := c.room(record.PlayerID{}, code)
		if err == nil {
			err = c.markRemoved(found.Room)
		}
		if err != nil && !errors.Is(err, ErrRoomExpired) {
			return err
		}
	}
	return nil
}

// saveRound keeps a round whose maker is erased only for a club.
func (c *conn) saveRound(r room.FinishedRound) error {
	added, err := c.execChanged(`
		INSERT INTO class_rounds (id, host, room, number, kind, rules, teams, lineup, event, finished, took, played, club)
		SELECT $1, iif($13, zeroblob(1), $2), $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, club FROM rooms
		WHERE code = $3 AND (NOT $13 OR club IS NOT NULL) ON CONFLICT DO NOTHING`,
		r.ID, r.Maker[:], string(r.Room), r.Number, int(r.Kind), r.Rules.Byte(), r.Teams, r.Lineup, r.Event,
		r.Finished.UnixMilli(), r.Took.Milliseconds(), room.PlaysBytes(r.Board), r.Maker.IsZero())
	if err != nil || !added {
		return err
	}
	for place, row := range r.Rows {
		err := c.exec(`
			INSERT INTO class_rows (round, place, player, name, team, outcome, attempts, took, points, played)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`,
			r.ID, place, row.Player[:], row.Name, row.Team, string(row.Outcome), row.Attempts, row.Took.Milliseconds(), row.Points, room.PlaysBytes(row.Plays))
		if err == nil {
			err = c.countClassRow(r, row)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Report returns the rounds of a room that a player may read, in the order played.
func (s *Store) Report(ctx context.Context, player record.PlayerID, code room.Code) ([]room.FinishedRound, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) ([]room.FinishedRound, error) {
		rounds, err := all(c, scanRound, `
			SELECT id, room, number, kind, rules, teams, lineup, event, finished, took, played FROM class_rounds
			WHERE room = $2 AND `+readsReport+` ORDER BY number, finished`, player[:], string(code))
		for i := 0; err == nil && i < len(rounds); i++ {
			rounds[i].Rows, err = all(c, scanReportRow, `
				SELECT player, name, team, outcome, attempts, took, points, played, removed FROM class_rows WHERE round = $1 ORDER BY place`, rounds[i].ID)
		}
		return rounds, err
	})
}

func scanRound(rows *sql.Rows) (r room.FinishedRound, err error) {
	err = rows.Scan(&r.ID, &r.Room, &r.Number, &r.Kind, via(&r.Rules, engine.RulesFromByte), &r.Teams, &r.Lineup, &r.Event,
		millis(&r.Finished), via(&r.Took, duration), via(&r.Board, room.PlaysFromBytes))
	return r, err
}

func scanReportRow(rows *sql.Rows) (row room.ReportRow, err error) {
	err = rows.Scan(playerIn(&row.Player), &row.Name, &row.Team, &row.Outcome, &row.Attempts,
		via(&row.Took, duration), &row.Points, via(&row.Plays, room.PlaysFromBytes), &row.Removed)
	return row, err
}

// reportsListed is a year of four lessons on each school day.
const reportsListed = 800

// Reports lists the reports of a player's rooms, the latest first.
func (s *Store) Reports(ctx context.Context, player record.PlayerID) ([]room.ReportEntry, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) ([]room.ReportEntry, error) {
		return c.reportEntries(`host = $1 AND `+readsReport, player[:])
	})
}

// DeleteReport removes the rounds of a room that a player may read.
func (s *Store) DeleteReport(ctx context.Context, player record.PlayerID, code room.Code) error {
	return s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		return c.deleteForGood("id", `class_rounds WHERE room = $2 AND `+readsReport, player[:], string(code))
	})
}

// ExpireReports removes some of the rounds older than [ReportLifetime]. It looks before it takes the write lock.
func (s *Store) ExpireReports(ctx context.Context, now time.Time) error {
	const old = `SELECT id FROM class_rounds WHERE finished <= $1 LIMIT $2`
	since := now.Add(-ReportLifetime).UnixMilli()
	due, err := readAll(ctx, s, column[int64], old, since, 1)
	if err != nil || len(due) == 0 {
		return err
	}
	return s.write(ctx, func(c *conn) error {
		return c.exec(`DELETE FROM class_rounds WHERE id IN (`+old+`)`, since, reportsPerSweep)
	})
}

// readsReport is the condition that $1 may read a row of class_rounds: its room's maker does, unless they
// have left the club that it is filed under or are a pupil there, and so do that club's owners.
var readsReport = fmt.Sprintf(`(club IS NULL AND host = $1 OR EXISTS (
	SELECT 1 FROM club_members AS m JOIN clubs ON clubs.id = m.club WHERE m.player = $1 AND m.club = class_rounds.club AND %s
	AND (owner OR host = $1 AND clubs.kind = %d)))`, isPresent, club.Friends)

// OpenClubRoom makes a room for a club. While its latest room is still gathering for
// the same game it returns that one instead, so that two who tap at once end up together.
func (s *Store) OpenClubRoom(
	ctx context.Context, maker record.PlayerID, id club.ID, settings room.Settings, now time.Time, random io.Reader,
) (opened Room, err error) {
	err = s.writeAs(ctx, maker, func(c *conn, maker record.PlayerID) error {
		found, err := c.club(id)
		if err != nil {
			return err
		}
		if err := found.View(maker).CheckOpensRoom(); err != nil {
			return err
		}
		opened, err = c.clubRoom(id, maker, now)
		if err != nil {
			return err
		}
		if opened.Version > 0 && opened.Gathering() && opened.Settings() == settings && opened.Admits(maker) {
			opened.Invitee, err = c.inviteeOf(&found, maker)
			return err
		}
		opened, err = c.createClubRoom(&found, maker, settings, now, random)
		return err
	})
	return opened, err
}

// ClubReports lists the reports that are filed under a club, the latest first.
func (s *Store) ClubReports(ctx context.Context, id club.ID) ([]room.ReportEntry, error) {
	return read(ctx, s, func(c *conn) ([]room.ReportEntry, error) { return c.reportEntries(`club = $1`, int64(id)) })
}

func (c *conn) reportEntries(condition string, key any) ([]room.ReportEntry, error) {
	return all(c, func(rows *sql.Rows) (entry room.ReportEntry, err error) {
		err = rows.Scan(&entry.Room, &entry.Rounds, millis(&entry.Latest))
		return entry, err
	}, `SELECT room, count(*), max(finished) AS latest FROM class_rounds WHERE `+condition+` GROUP BY room ORDER BY latest DESC LIMIT $2`, key, reportsListed)
}
