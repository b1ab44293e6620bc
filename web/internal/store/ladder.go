package store

import (
	"context"
	"database/sql"
	"time"

	"numberbaseball/web/model/record"
)

// ladderRungs is how many players the ladder shows.
const ladderRungs = 50

// topOfLadder ends a query for the best $2 players who are still on it at the time $1.
const topOfLadder = `FROM ratings CROSS JOIN nicknames USING (player) WHERE ranked AND until > $1 ORDER BY points DESC LIMIT $2`

// AnyoneListed reports whether the ladder has a line. It is false while the database is down.
func (s *Store) AnyoneListed(ctx context.Context, now time.Time) bool {
	listed, _ := readOne(ctx, s, column[bool], `SELECT EXISTS (SELECT 1 `+topOfLadder+`)`, now.UnixMilli(), 1)
	return listed
}

// MatchRating returns a player's rating and lasting nickname, a newcomer's included.
func (s *Store) MatchRating(ctx context.Context, player record.PlayerID) (record.MatchRating, error) {
	return readAs(ctx, s, player, (*conn).namedRating)
}

func (c *conn) namedRating(player record.PlayerID) (record.MatchRating, error) {
	rating, err := c.matchRating(player)
	if err == nil {
		rating.Name, err = c.nickname(player)
	}
	return rating, err
}

// matchRating leaves the name out.
func (c *conn) matchRating(player record.PlayerID) (record.MatchRating, error) {
	return oneOr(c, record.Newcomer(), scanRating, `SELECT value, deviation, volatility, series, latest, listed FROM ratings WHERE player = $1`, player[:])
}

func scanRating(rows *sql.Rows) (s record.MatchRating, err error) {
	err = rows.Scan(&s.Rating.Value, &s.Rating.Deviation, &s.Rating.Volatility, &s.Series, millis(&s.Latest), &s.Listed)
	return s, err
}

// saveRating also stores the points, the rank and its end that follow from a rating, for the ladder's index.
func (c *conn) saveRating(player record.PlayerID, s record.MatchRating) error {
	return c.exec(`
		INSERT INTO ratings (player, value, deviation, volatility, series, latest, listed, points, until, ranked)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
		ON CONFLICT (player) DO UPDATE SET
			value = $2, deviation = $3, volatility = $4, series = $5, latest = $6, listed = $7, points = $8, until = $9, ranked = $10`,
		player[:], s.Rating.Value, s.Rating.Deviation, s.Rating.Volatility, s.Series, s.Latest.UnixMilli(), s.Listed,
		s.Points(), s.OnLadderUntil().UnixMilli(), s.Ranked())
}

// SetListed puts a player on the ladder or takes them off, and sets their lasting nickname.
func (s *Store) SetListed(ctx context.Context, player record.PlayerID, name string, listed bool) error {
	return s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		rating, err := c.matchRating(player)
		if err != nil {
			return err
		}
		if err := c.chooseName(player, name); err != nil {
			return err
		}
		rating.Listed = listed
		return c.saveRating(player, rating)
	})
}

// Ladder returns the best listed, settled and active players, and the viewer's place among all of those.
func (s *Store) Ladder(ctx context.Context, viewer record.PlayerID, now time.Time) (record.Ladder, error) {
	return readAs(ctx, s, viewer, func(c *conn, viewer record.PlayerID) (ladder record.Ladder, err error) {
		if ladder.Own, err = c.namedRating(viewer); err != nil {
			return ladder, err
		}
		if ladder.Top, err = c.topRungs(viewer, now); err != nil {
			return ladder, err
		}
		return one(c, func(rows *sql.Rows) (record.Ladder, error) {
			err := rows.Scan(&ladder.Players, &ladder.Place)
			return ladder, err
		}, `
			SELECT count(*), 1 + count(*) FILTER (WHERE points > $2) FROM ratings WHERE ranked AND until > $1`, now.UnixMilli(), ladder.Own.Points())
	})
}

func (c *conn) topRungs(viewer record.PlayerID, now time.Time) ([]record.Rung, error) {
	top, err := all(c, func(rows *sql.Rows) (rung record.Rung, err error) {
		err = rows.Scan(&rung.Points, &rung.Series, &rung.Name, &rung.You)
		return rung, err
	}, `SELECT points, series, name, player = $3 `+topOfLadder, now.UnixMilli(), ladderRungs, viewer[:])
	for i := range top {
		top[i].Place = i + 1
		if i > 0 && top[i].Points == top[i-1].Points {
			top[i].Place = top[i-1].Place
		}
	}
	return top, err
}
