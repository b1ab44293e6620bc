package store

import (
	"context"
	"database/sql"
	"errors"
	"math"
	"slices"

	"numberbaseball/web/model/record"
)

// How much of a long history is read.
const (
	curvePoints = 100
	rivalsShown = 20
	recentDuels = 30
	// searchedDuels is how far back a review looks for its viewer's own duel.
	searchedDuels = 500
)

func rivalData() playerData {
	return playerData{
		beforeMerge: (*conn).dropLesserRating,
		mergeCost:   (*conn).ratingCost,
		mergeDrops: []owned{
			{holding: record.HeldSeries, rows: `series WHERE player IN ($1, $2) AND rival IN ($1, $2)`, per: "id"},
			{holding: record.Bookkeeping, rows: `duels WHERE player IN ($1, $2) AND rival IN ($1, $2)`},
		},
		merge: []string{
			`UPDATE ratings SET player = $2 WHERE player = $1`,
			`UPDATE OR IGNORE nicknames SET player = $2 WHERE player = $1`,
			`DELETE FROM nicknames WHERE player = $1`,
			`DELETE FROM queue WHERE player = $2 AND room IS NULL AND EXISTS (SELECT 1 FROM queue WHERE player = $1)`,
			`UPDATE OR IGNORE queue SET player = $2 WHERE player = $1`,
			`DELETE FROM queue WHERE player = $1`,
			`UPDATE series SET player = $2 WHERE player = $1`,
			`UPDATE series SET rival = $2 WHERE rival = $1`,
			`UPDATE OR IGNORE duels SET player = $2 WHERE player = $1`,
			`DELETE FROM duels WHERE player = $1`,
			`UPDATE duels SET rival = $2 WHERE rival = $1`,
		},
		owns: []owned{
			{holding: record.HeldMatchRating, rows: `ratings WHERE player = $1`},
			{holding: record.HeldNickname, rows: `nicknames WHERE player = $1`},
			{holding: record.Bookkeeping, rows: `queue WHERE player = $1`},
			{holding: record.HeldSeries, rows: `series WHERE player = $1`},
			{holding: record.Bookkeeping, rows: `duels WHERE player = $1`},
		},
		erase: []string{
			`UPDATE series SET rival = NULL, rival_name = '' WHERE rival = $1`,
			`UPDATE duels SET rival = NULL, rival_name = '' WHERE rival = $1`,
		},
	}
}

// ratingCost tells what [conn.dropLesserRating] would choose.
func (c *conn) ratingCost(from, into record.PlayerID, cost *record.MergeCost) error {
	dropped, droppedErr := c.namedRating(from)
	kept, keptErr := c.namedRating(into)
	if dropped.Outranks(kept) {
		dropped, kept = kept, dropped
	}
	if kept.Series > 0 && dropped.Series > 0 {
		cost.RatingKept, cost.RatingDropped = kept.Points(), dropped.Points()
	}
	if kept.Name != "" && dropped.Name != "" && kept.Name != dropped.Name {
		cost.NameKept = kept.Name
	}
	return errors.Join(droppedErr, keptErr)
}

// dropLesserRating leaves one rating of the two, with its curve, its nickname and its choice to be listed.
func (c *conn) dropLesserRating(from, into record.PlayerID) error {
	fromRating, err := c.matchRating(from)
	if err != nil {
		return err
	}
	intoRating, err := c.matchRating(into)
	if err != nil {
		return err
	}
	dropped, kept := from, into
	if fromRating.Outranks(intoRating) {
		dropped, kept = kept, dropped
	}
	return c.execEach([]string{
		`DELETE FROM ratings WHERE player = $1`,
		`UPDATE series SET points = NULL WHERE player = $1`,
		`DELETE FROM nicknames WHERE player = $1 AND EXISTS (SELECT 1 FROM nicknames WHERE player = $2)`,
	}, dropped[:], kept[:])
}

// Rivalry returns a player's rating over time, their rivals and their latest duels.
func (s *Store) Rivalry(ctx context.Context, player record.PlayerID) (record.Rivalry, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (h record.Rivalry, err error) {
		if h.Rating, err = c.matchRating(player); err != nil {
			return h, err
		}
		if h.Curve, err = c.curve(player); err != nil {
			return h, err
		}
		// A merge drops series against oneself, and the latest may have been one.
		if n := len(h.Curve); n > 0 && h.Curve[n-1].Points != h.Rating.Points() {
			h.Curve = append(h.Curve, record.RatingPoint{Points: h.Rating.Points(), At: h.Rating.Latest})
		}
		if h.Rivals, err = c.rivals(player, rivalsShown); err != nil {
			return h, err
		}
		duels, err := all(c, scanDuel, latestDuels, player[:], recentDuels)
		h.Duels = make(map[record.GameID]record.Duel, len(duels))
		for _, duel := range duels {
			h.Duels[duel.id] = duel.Duel
		}
		return h, err
	})
}

func (c *conn) curve(player record.PlayerID) ([]record.RatingPoint, error) {
	points, err := all(c, func(rows *sql.Rows) (point record.RatingPoint, err error) {
		err = rows.Scan(&point.Points, millis(&point.At))
		return point, err
	}, `SELECT points, finished FROM series WHERE player = $1 AND points IS NOT NULL ORDER BY finished DESC, rowid DESC LIMIT $2`, player[:], curvePoints)
	slices.Reverse(points)
	return points, err
}

// Rivals returns the score against everyone whom a player has met, the latest first.
func (s *Store) Rivals(ctx context.Context, player record.PlayerID) ([]record.Rival, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) ([]record.Rival, error) {
		return c.rivals(player, math.MaxInt32)
	})
}

// rivals gives each the name of the latest meeting: SQLite takes a bare column from the row that max() picks.
// It stops reading at the last rival that it needs: see BenchmarkStatsWithRivals.
func (c *conn) rivals(player record.PlayerID, limit int) ([]record.Rival, error) {
	return all(c, func(rows *sql.Rows) (r record.Rival, err error) {
		err = rows.Scan(&r.Name, &r.Games.Wins, &r.Games.Losses, &r.Games.Draws, &r.Series.Wins, &r.Series.Losses, &r.Series.Draws)
		return r, err
	}, `
		WITH latest (who) AS MATERIALIZED (
			SELECT * FROM (
				SELECT DISTINCT rival FROM duels INDEXED BY duels_by_time
				WHERE player = $1 AND NOT computer AND rival IS NOT $1 ORDER BY finished DESC LIMIT $2)
			UNION SELECT * FROM (SELECT DISTINCT rival FROM series INDEXED BY series_by_time WHERE player = $1 ORDER BY finished DESC LIMIT $2)),
		met (rival, rival_name, single, outcome, finished) AS (
			SELECT rival, rival_name, TRUE, outcome, finished FROM latest CROSS JOIN duels INDEXED BY duels_by_rival
			WHERE rival IS who AND player = $1 AND NOT computer
			UNION ALL SELECT rival, rival_name, FALSE, outcome, finished FROM latest CROSS JOIN series INDEXED BY series_by_rival
			WHERE rival IS who AND player = $1)
		SELECT rival_name,
			sum(single AND outcome = $3), sum(single AND outcome = $4), sum(single AND outcome = $5),
			sum(NOT single AND outcome = $3), sum(NOT single AND outcome = $4), sum(NOT single AND outcome = $5)
		FROM met GROUP BY rival ORDER BY max(finished) DESC LIMIT $2`,
		player[:], limit, record.Won, record.Lost, record.Drawn)
}
