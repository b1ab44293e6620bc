package handlers

import (
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/server/limit"
)

const (
	reviewsAtOnce  = 4
	reviewsWaiting = 1000
	reviewWait     = 5 * time.Second // enough for a class that opens its reviews together
)

// limitReviews bounds the reviews being prepared. The coach's pool does not, since all who ask for
// the same one share its answer, and each then builds rows of their own. A slow reader holds no place.
func limitReviews() echo.MiddlewareFunc {
	places := limit.NewPool(reviewsAtOnce, reviewsWaiting, reviewWait, coach.ErrBusy)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if err := places.Enter(c.Request().Context()); err != nil {
				return err
			}
			release := sync.OnceFunc(places.Leave)
			defer release()
			c.Response().Before(release)
			return next(c)
		}
	}
}
