package store

import (
	"context"
	"database/sql"
	"iter"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// rateSeries returns the room with the ratings of a series that begins or ends, and records one that ends.
func (c *conn) rateSeries(r room.Room, now time.Time) (room.Room, error) {
	if result, ended := r.SeriesResult(); ended {
		return c.endSeries(r, result, now)
	}
	if players, begun := r.NeedsRatings(); begun {
		if err := c.enterSeries(players, now); err != nil {
			return r, err
		}
		pairing, err := c.pairing(players, now)
		return r.WithRatings(pairing.MayBeRated(), seriesRatings(pairing.Ratings, now)), err
	}
	return r, nil
}

func (c *conn) pairing(players [2]record.PlayerID, now time.Time) (p record.Pairing, err error) {
	for seat, player := range players {
		if p.Ratings[seat], err = c.matchRating(player); err != nil {
			return p, err
		}
	}
	p.RatedInADay, err = one(c, column[int], `
		SELECT count(DISTINCT id) FROM series INDEXED BY series_by_rival
		WHERE rival IN ($1, $2) AND player IN ($1, $2) AND finished > $3 AND rated`,
		players[0][:], players[1][:], now.Add(-record.OneDay).UnixMilli())
	return p, err
}

func seriesRatings(before [2]record.MatchRating, now time.Time) (ratings [2]room.SeriesRating) {
	for seat, rating := range before {
		ratings[seat] = room.SeriesRating{Before: rating.Points(), Provisional: rating.At(now).Provisional()}
	}
	return ratings
}

// endSeries counts the day's series again, since a merge may have added to them.
func (c *conn) endSeries(r room.Room, result room.SeriesResult, now time.Time) (room.Room, error) {
	if err := c.releaseTickets(r.Code(), result, now); err != nil {
		return r, err
	}
	pairing, err := c.pairing(result.Players, now)
	ratings := seriesRatings(pairing.Ratings, now)
	if err != nil || result.CalledOff {
		return r.WithRatings(false, ratings), err
	}
	rated := result.Rated && pairing.MayBeRated()
	for seat, player := range result.Players {
		moves := rated && result.Rates(seat)
		after := pairing.Ratings[seat].After(pairing.Ratings[1-seat], result.Outcomes[seat], now)
		added, err := c.addSeries(r, result, seat, sql.NullInt64{Int64: int64(after.Points()), Valid: moves}, now)
		if err != nil {
			return r, err
		}
		if !added || !moves {
			continue
		}
		if err := c.saveRating(player, after); err != nil {
			return r, err
		}
		ratings[seat].After = after.Points()
		ratings[seat].Provisional = after.Provisional()
	}
	return r.WithRatings(rated, ratings), nil
}

// addSeries writes one seat's row, which has points if it is rated. It reports whether the row is new.
func (c *conn) addSeries(in room.Room, result room.SeriesResult, seat int, points sql.NullInt64, now time.Time) (bool, error) {
	player := result.Players[seat]
	rival := result.Players[1-seat]
	return c.execChanged(`
		INSERT INTO series (player, id, rival, outcome, rated, points, finished, rival_name) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT DO NOTHING`,
		player[:], int64(result.ID), rival[:], record.OutcomeOf(result.Outcomes[seat]), points.Valid, points, now.UnixMilli(), heldIn(in, rival).Name)
}

// Series yields all of a player's finished series, oldest first.
func (s *Store) Series(ctx context.Context, player record.PlayerID) iter.Seq2[record.Series, error] {
	key := func(series record.Series) []any { return []any{series.Finished.UnixMilli(), series.ID} }
	return inPages(ctx, s, player, scanSeries, record.Series{}, key, `
		SELECT id, rival_name, outcome, rated, coalesce(points, 0), finished
		FROM series WHERE player = $1 AND (finished, id) > ($3, $4) ORDER BY finished, id LIMIT $2`)
}

func scanSeries(rows *sql.Rows) (s record.Series, err error) {
	err = rows.Scan(&s.ID, &s.Rival, &s.Outcome, &s.Rated, &s.Points, millis(&s.Finished))
	return s, err
}
