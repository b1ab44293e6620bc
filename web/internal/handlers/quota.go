package handlers

import (
	"math"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/server/limit"
)

// quotaRate is the rate limit at which the quotas are as written. They follow it in proportion.
const quotaRate = 400

// A cost is what a POST may add to the database, and so which of the client's quotas pays for it.
type cost int

const (
	free           cost = iota // it adds nothing, or only what an earlier request paid for
	paidInside                 // the use case charges for it, so that a refusal keeps the game or what was typed
	costsLink                  // a recovery link, a merge or a place on the ladder
	costsRound                 // a round in a room, which adds a result for each player
	costsComplaint             // a complaint about a name
	costsPuzzle                // an answer, a hint, a timed run or a tap in a lesson
	costsResult                // a finished game that lived in a cookie
)

// quotas bound what one client adds to the database. Each has room for the day of a school of 1,000.
type quotas map[cost]*limit.Quota

func newQuotas(rateLimit float64, now func() time.Time) quotas {
	if rateLimit == 0 {
		return nil
	}
	scale := rateLimit / quotaRate
	quota := func(burst float64, every time.Duration) *limit.Quota {
		return limit.NewQuota(time.Duration(float64(every)/scale), int(min(math.Ceil(burst*scale), math.MaxInt32)), now)
	}
	return quotas{
		costsResult:    quota(100_000, time.Second),
		costsLink:      quota(10_000, 10*time.Second),
		costsRound:     quota(20_000, 5*time.Second),
		costsComplaint: quota(40, 2*time.Minute),
		costsPuzzle:    quota(200_000, time.Second),
	}
}

// charge spends one of the client's quota, and gives it back if the request fails.
func charge(quota *limit.Quota) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			client := requestOf(c).Visitor.Client
			if _, err := quota.Spend(client, 1); err != nil {
				return err
			}
			err := next(c)
			if err != nil {
				quota.Refund(client, 1)
			}
			return err
		}
	}
}
