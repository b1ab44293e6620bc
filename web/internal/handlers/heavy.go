package handlers

import (
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/server/limit"
)

const (
	heavyAtOnce  = 4
	heavyWaiting = 1000
	heavyWait    = 5 * time.Second // enough for a class that opens its reviews together
)

// takeTurns bounds the heavy pages being prepared. The coach's pool does not, since all who ask for the same
// review share its answer, and each then builds rows of their own. A turn ends before the reply is sent, so a
// slow reader holds none. Without it, `bench stall` peaks at three times its target.
func takeTurns() echo.MiddlewareFunc {
	places := limit.NewPool(heavyAtOnce, heavyWaiting, heavyWait, coach.ErrBusy)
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
