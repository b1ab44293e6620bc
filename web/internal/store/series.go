package store

import (
	"database/sql"
	"time"

	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/rivalry"
	"numberbaseball/web/internal/room"
)

// saveRivalry is a duel's part of saveRoom. It returns the room with the ratings of a series that begins or ends.
func (c *conn) saveRivalry(r room.Room, now time.Time) (room.Room, error) {
	for _, duel := range r.DuelResults() {
		if err := c.noteName(duel.Player, duel.Name); err != nil {
			return r, err
		}
		result := roundResult(duel.Result)
		if err := c.saveDuel(duel.Player, duel.Rival, result, duel.Match, duel.Seat); err != nil {
			return r, err
		}
	}
	if result, ended := r.SeriesResult(); ended {
		return c.endSeries(r, result, now)
	}
	if players, begun := r.Unstaked(); begun {
		standings, rated, err := c.stakes(players, now)
		return r.Staked(rated, stakesOf(standings)), err
	}
	return r, nil
}

// stakes returns two players' standings, and whether a series between them may be rated.
func (c *conn) stakes(players [2]record.PlayerID, now time.Time) (standings [2]rivalry.Standing, rated bool, err error) {
	for seat, player := range players {
		if standings[seat], err = c.standing(player); err != nil {
			return standings, false, err
		}
	}
	today, err := one(c, column[int], `SELECT count(*) FROM series WHERE rival = $1 AND player = $2 AND finished > $3 AND rated`,
		players[0][:], players[1][:], now.Add(-rivalry.Day).UnixMilli())
	return standings, today < rivalry.RatedADay, err
}

func stakesOf(standings [2]rivalry.Standing) (stakes [2]room.Stake) {
	for seat, standing := range standings {
		stakes[seat] = room.Stake{Before: standing.Points(), Provisional: standing.Provisional()}
	}
	return stakes
}

// endSeries counts the day's series again, since the same two may have been playing in another room.
func (c *conn) endSeries(r room.Room, result room.SeriesResult, now time.Time) (room.Room, error) {
	if err := c.releaseTickets(r.Code(), result, now); err != nil {
		return r, err
	}
	standings, allowed, err := c.stakes(result.Players, now)
	stakes := stakesOf(standings)
	if err != nil || result.CalledOff {
		return r.Staked(false, stakes), err
	}
	rated := result.Rated && allowed
	for seat, player := range result.Players {
		after := standings[seat].After(standings[1-seat], result.Outcomes[seat], now)
		points := sql.NullInt64{Int64: int64(after.Points()), Valid: rated}
		added, err := c.execChanged(`
			INSERT INTO series (player, id, rival, outcome, rated, points, finished) VALUES ($1, $2, $3, $4, $5, $6, $7)
			ON CONFLICT DO NOTHING`,
			player[:], int64(result.ID), result.Players[1-seat][:], record.OutcomeOf(result.Outcomes[seat]), rated, points, now.UnixMilli())
		if err == nil && added && rated {
			stakes[seat].After = after.Points()
			stakes[seat].Provisional = after.Provisional()
			err = c.saveStanding(player, after)
		}
		if err != nil {
			return r, err
		}
	}
	return r.Staked(rated, stakes), nil
}
