package store

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
)

// weeksListed is how many earlier weeks a club's page names.
const weeksListed = 6

const lastWeek = club.Week(math.MaxInt32)

// scoreWeeks derives a player's weeks from their dailies, in each of their clubs of friends. A week has a row
// only if they were a member in it, so that coming and going changes no earlier winner. Reading a year of
// dailies for each page instead would miss the target of BenchmarkClubPage.
func (c *conn) scoreWeeks(player record.PlayerID, first, last club.Week) error {
	inAny, err := one(c, column[bool], `SELECT EXISTS (SELECT 1 FROM club_members WHERE player = $1)`, player[:])
	if err != nil || !inAny {
		return err
	}
	weeks, err := c.weeksOf(player, first, last)
	if err != nil {
		return err
	}
	for week, days := range weeks {
		played, _ := binary.Append(nil, binary.BigEndian, days) // its size is fixed
		err := c.exec(`
			INSERT OR REPLACE INTO club_weeks (club, week, member, played, points)
			SELECT club, $2, number, $3, $4 FROM club_members AS m JOIN clubs ON id = club
			WHERE player = $1 AND kind = $5 AND (`+isPresent+` AND since <= $2 OR
				EXISTS (SELECT 1 FROM club_weeks WHERE club = m.club AND week = $2 AND member = m.number))`,
			player[:], week, played, days.Points(), club.Friends)
		if err != nil {
			return err
		}
	}
	return nil
}

// weeksOf has each week in which a player finished a daily that counts for the streak.
func (c *conn) weeksOf(player record.PlayerID, first, last club.Week) (map[club.Week]club.Days, error) {
	weeks := map[club.Week]club.Days{}
	err := c.each(func(rows *sql.Rows) error {
		var r record.Result
		err := rows.Scan(&r.ID, &r.Outcome, &r.Attempts)
		week := club.WeekOf(r.ID.Daily())
		days := weeks[week]
		days[r.ID.Daily()-int(week)] = club.DayOf(r.Outcome, r.Attempts)
		weeks[week] = days
		return err
	}, `SELECT slot, outcome, attempts FROM results WHERE player = $1 AND on_day AND slot BETWEEN $2 AND $3`,
		player[:], first, int64(last)+club.DaysInWeek-1)
	return weeks, err
}

// scoreDaily keeps a player's clubs in step with a result that has just been stored.
func (c *conn) scoreDaily(player record.PlayerID, r record.Result) error {
	if !r.OnDay {
		return nil
	}
	week := club.WeekOf(r.ID.Daily())
	return c.scoreWeeks(player, week, week)
}

// mergeWeeks gives whichever membership stays the weeks of both. It scores them once the results are merged.
func (c *conn) mergeWeeks(from, into record.PlayerID, mergeMembers func() error) error {
	err := c.exec(`
		INSERT OR IGNORE INTO club_weeks (club, week, member, played, points)
		SELECT w.club, week, other.number, played, points FROM club_members AS own
		JOIN club_members AS other ON other.club = own.club AND other.player IN ($1, $2)
		JOIN club_weeks AS w ON w.club = own.club AND w.member = own.number WHERE own.player IN ($1, $2)`, from[:], into[:])
	if err == nil {
		err = mergeMembers()
	}
	if err == nil {
		// A merge may drop a week's only daily that counted.
		err = c.exec(`UPDATE club_weeks SET played = zeroblob(length(played)), points = 0 WHERE (club, member) IN (SELECT club, number FROM club_members WHERE player = $1)`, into[:])
	}
	if err != nil {
		return err
	}
	return c.scoreWeeks(into, 0, lastWeek)
}

// dropAbsentFromWeek takes those who have gone out of the week that is still open.
func (c *conn) dropAbsentFromWeek(id club.ID, open club.Week) error {
	return c.exec(`
		DELETE FROM club_weeks WHERE club = $1 AND week >= $2
		AND member IN (SELECT number FROM club_members WHERE club = $1 AND NOT `+isPresent+`)`, int64(id), open)
}

func (c *conn) table(id club.ID, members []club.Member, week club.Week, today int) (club.Table, error) {
	played := make(map[int]club.Days, len(members))
	err := c.each(func(rows *sql.Rows) (err error) {
		var member int
		var stored sql.RawBytes
		var days club.Days
		if err = rows.Scan(&member, &stored); err == nil {
			_, err = binary.Decode(stored, binary.BigEndian, &days)
		}
		played[member] = days
		return err
	}, `SELECT member, played FROM club_weeks WHERE club = $1 AND week = $2`, int64(id), week)
	return club.NewTable(members, played, week == club.WeekOf(today)), err
}

var notRemoved = fmt.Sprintf(`member NOT IN (SELECT number FROM club_members WHERE club = $1 AND status = %d)`, club.Removed)

// Season reads a week of a club of friends, for a member whose view it is.
func (s *Store) Season(ctx context.Context, view club.View, week club.Week, today int) (club.Season, error) {
	return read(ctx, s, func(c *conn) (season club.Season, err error) {
		season = club.Season{Week: week, Today: today}
		if season.Table, err = c.table(view.ID, view.Members, week, today); err != nil {
			return season, err
		}
		season.Winners, err = c.feats(view, `
			SELECT member, week, points FROM (
				SELECT week AS won, max(points) AS best FROM club_weeks WHERE club = $1 AND week < $2 AND `+notRemoved+`
				GROUP BY week HAVING best > 0 ORDER BY week DESC LIMIT $3)
			CROSS JOIN club_weeks ON club = $1 AND week = won AND points = best WHERE `+notRemoved+` ORDER BY week DESC, member`,
			int64(view.ID), week, weeksListed)
		if err != nil {
			return season, err
		}
		season.Bests, err = c.feats(view, `
			SELECT member, week, points FROM club_members AS m CROSS JOIN club_weeks AS w ON w.club = m.club AND member = number
			AND week = (SELECT week FROM club_weeks WHERE club = m.club AND member = m.number ORDER BY points DESC, week DESC LIMIT 1)
			WHERE m.club = $1 AND `+isPresent+` AND points > 0 ORDER BY points DESC, week, member`, int64(view.ID))
		return season, err
	})
}

// feats reads rows of a member, a week and points. It leaves out anyone who joined after the view was read.
func (c *conn) feats(view club.View, query string, args ...any) ([]club.Feat, error) {
	feats, err := all(c, func(rows *sql.Rows) (feat club.Feat, err error) {
		var number int
		err = rows.Scan(&number, &feat.Week, &feat.Points)
		feat.Member = view.Numbered(number)
		return feat, err
	}, query, args...)
	return slices.DeleteFunc(feats, func(feat club.Feat) bool { return feat.Number == 0 }), err
}

// Standings returns the clubs that a player is in, the oldest first, with how they stand on one day.
func (s *Store) Standings(ctx context.Context, player record.PlayerID, daily, today int, now time.Time) ([]club.Standing, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) ([]club.Standing, error) {
		memberships, err := c.memberships(player)
		standings := make([]club.Standing, len(memberships))
		for i := 0; err == nil && i < len(standings); i++ {
			if standings[i], err = c.clubStanding(memberships[i], daily, today); err == nil {
				standings[i].Meeting, err = c.meeting(memberships[i].ID, player, now)
			}
		}
		if err != nil {
			return nil, err
		}
		return standings, nil
	})
}

func (c *conn) clubStanding(m club.Membership, daily, today int) (club.Standing, error) {
	if m.Kind == club.Class {
		return club.Standing{Membership: m}, nil
	}
	found, err := c.club(m.ID)
	if err != nil {
		return club.Standing{}, err
	}
	week := club.WeekOf(daily)
	table, err := c.table(m.ID, found.Members, week, today)
	return table.Standing(m, daily-int(week)), err
}

// ClubGames returns the games behind one day of a club's table, the fewest attempts first. They hold the secret.
func (s *Store) ClubGames(ctx context.Context, view club.View, daily, today int) ([]club.Game, error) {
	return read(ctx, s, func(c *conn) (games []club.Game, err error) {
		week := club.WeekOf(daily)
		table, err := c.table(view.ID, view.Members, week, today)
		for _, row := range table.Finished(daily - int(week)) {
			result, err := c.result(row.Player, record.ModeDaily, record.DailyGame(daily))
			if errors.Is(err, ErrNotFound) { // merged since the view was read
				continue
			} else if err != nil {
				return nil, err
			}
			games = append(games, club.Game{Member: row.Member, Result: result})
		}
		return games, err
	})
}
