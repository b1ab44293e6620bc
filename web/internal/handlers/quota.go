package handlers

import (
	"math"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/server/limit"
)

// quotaRate is the rate limit at which the quotas are as written. They follow it in proportion.
const quotaRate = 400

// quotas bound what one client adds to the database. Each has room for the day of a school of 1,000.
type quotas struct {
	results *limit.Quota // of the games in a cookie
	links   *limit.Quota // challenges, recovery links and merges
	rounds  *limit.Quota // in rooms, each of which adds a result a player
	reports *limit.Quota // of names
	puzzles *limit.Quota // answers, hints, timed runs and taps in a lesson
}

func newQuotas(rateLimit float64, now func() time.Time) quotas {
	if rateLimit == 0 {
		return quotas{}
	}
	scale := rateLimit / quotaRate
	quota := func(burst float64, every time.Duration) *limit.Quota {
		return limit.NewQuota(time.Duration(float64(every)/scale), int(min(math.Ceil(burst*scale), math.MaxInt32)), now)
	}
	return quotas{
		results: quota(100_000, time.Second),
		links:   quota(10_000, 10*time.Second),
		rounds:  quota(20_000, 5*time.Second),
		reports: quota(40, 2*time.Minute),
		puzzles: quota(200_000, time.Second),
	}
}

// middleware tells the use cases who the client is, and charges the routes that have no typed input to keep.
func (q quotas) middleware(basePath string) echo.MiddlewareFunc {
	charged := map[string]*limit.Quota{
		basePath + "/names":              q.reports,
		basePath + "/stats/recovery":     q.links,
		basePath + "/recover/:token":     q.links,
		basePath + "/rooms/:code/start":  q.rounds,
		basePath + "/rooms/:code/series": q.rounds,
		basePath + "/queue":              q.rounds,
		basePath + "/ladder":             q.links,
	}
	for _, route := range trainingWrites() {
		charged[basePath+route] = q.puzzles
	}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if c.Request().Method != http.MethodPost {
				return next(c)
			}
			client := limit.ParseClient(c.RealIP())
			requestOf(c).Visitor.Client = client
			quota := charged[c.Path()]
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
