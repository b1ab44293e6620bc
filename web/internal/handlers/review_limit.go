package handlers

import (
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/coach"
)

const (
	reviewsAtOnce = 4
	reviewWait    = 5 * time.Second // enough for a class that opens its reviews together
)

// limitReviews bounds the reviews being prepared. The coach's pool does not, since all who ask for
// the same one share its answer, and each then builds rows of their own. A slow reader holds no place.
func limitReviews() echo.MiddlewareFunc {
	places := make(chan struct{}, reviewsAtOnce)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if !strings.Contains(c.Path(), "/review") {
				return next(c)
			}
			select {
			case places <- struct{}{}:
			case <-time.After(reviewWait):
				return coach.ErrBusy
			}
			release := sync.OnceFunc(func() { <-places })
			defer release()
			c.Response().Before(release)
			return next(c)
		}
	}
}
