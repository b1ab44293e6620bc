package handlers

import (
	"bytes"
	"context"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/server/limit"
)

// A long game's review is 400 kB. Many made at once would fill the memory before any was sent,
// so long pages take turns. Others, such as a guess's reply, never wait behind them.
const (
	longPage        = 64 << 10
	longPagesAtOnce = 2
	longPagesInLine = 32
	longPageWait    = time.Minute
)

func newLongPageLine() limit.Pool {
	return limit.NewPool(longPagesAtOnce, longPagesInLine-longPagesAtOnce, longPageWait, echo.ErrServiceUnavailable)
}

// draft is a page being rendered, which joins the line once it turns out to be long.
type draft struct {
	body    *bytes.Buffer
	line    limit.Pool
	working bool
}

func (d *draft) Write(part []byte) (int, error) {
	if !d.working && d.body.Len()+len(part) > longPage {
		if err := d.line.Enter(context.Background()); err != nil {
			return 0, err
		}
		d.working = true
	}
	return d.body.Write(part)
}

// finish gives up the draft's turn, if it took one.
func (d *draft) finish() {
	if d.working {
		d.line.Leave()
	}
}
