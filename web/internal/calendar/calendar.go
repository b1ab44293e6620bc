// Package calendar numbers the daily games and derives their secrets.
package calendar

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"sort"
	"strconv"
	"time"
	_ "time/tzdata" // a small host or a container may have no zone files

	"numberbaseball/engine"
)

const (
	day = 24 * time.Hour
	// dayZero is 2026-11-30, in days since 1970.
	dayZero       = 20787
	secondsPerDay = int64(day / time.Second)
)

// Calendar is the dailies of one server.
type Calendar struct {
	Zone *time.Location
	Key  []byte // from which each secret follows
	Now  func() time.Time
}

// At returns the number of the daily that is open at an instant. Before the first, it is the first.
func (c Calendar) At(instant time.Time) int { return max(1, Number(instant, c.Zone)) }

// Today returns the number of the current daily.
func (c Calendar) Today() int { return c.At(c.Now()) }

// UntilNext returns the time until the next daily opens.
func (c Calendar) UntilNext() time.Duration {
	now := c.Now()
	return Next(now, c.Zone).Sub(now)
}

// Number returns the number of the daily at an instant. Number 1 is 2026-12-01.
// It counts dates, not hours, so a day of 23 or 25 hours is still one day.
func Number(now time.Time, zone *time.Location) int {
	year, month, date := now.In(zone).Date()
	return int(time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix()/secondsPerDay) - dayZero
}

// Date returns the date of a daily, as midnight in UTC, to be formatted as it is.
func Date(number int) time.Time {
	return time.Unix(int64(number+dayZero)*secondsPerDay, 0).UTC()
}

// Next returns the instant at which the next daily opens.
func Next(now time.Time, zone *time.Location) time.Time {
	// A search, because time.Date may land on the wrong day where midnight is skipped.
	today := Number(now, zone)
	start := now.Truncate(time.Second)
	after := func(seconds int) time.Time { return start.Add(time.Duration(seconds) * time.Second) }
	return after(sort.Search(int(2*secondsPerDay), func(seconds int) bool {
		return Number(after(seconds), zone) > today
	})).In(zone)
}

// Rules returns the rules of every daily: 4 of 0-9, with unlimited attempts.
func Rules() engine.Rules {
	rules, _ := engine.NewRules(4, engine.ZeroToNine, 0) // these settings are valid
	return rules
}

// Secret derives a daily's secret from the server's daily key. Changing how
// would change the secret of every past day.
func Secret(key []byte, number int) engine.Code {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte("daily " + strconv.Itoa(number)))
	// The remainder of 64 bits favours no code by more than 1 part in 10^15.
	draw := binary.BigEndian.Uint64(mac.Sum(nil))
	return Rules().CodeAt(int(draw % uint64(Rules().Count())))
}

// NewGame returns a daily before its first guess.
func (c Calendar) NewGame(number int) engine.Game {
	game, _ := engine.NewGame(Rules(), Secret(c.Key, number)) // the secret comes from these rules
	return game
}
