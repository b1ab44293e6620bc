package handlers

import (
	"bytes"
	"errors"
	"io"
	"runtime"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/server/limit"
)

// Heavy work is whatever takes a turn in a [limit.Pool]: the coach's, the puzzle maker's, or the one here, for
// pages. The request's context names the client that pays.
const (
	heavyAtOnce  = 4 // or as many as leave a thread to other requests
	heavyWaiting = 1000
	heavyWait    = 5 * time.Second // enough for a class that opens its reviews together

	// longPage is the size from which any page is heavy, as a board is after hundreds of guesses.
	longPage = 64 << 10
	// longCookies can hold such a game. It is not opened before its turn, or in `bench stall` all who wait would hold one.
	longCookies = 1536
)

// What one client may use at the default rate limit, and in proportion at a higher one.
const (
	workAtOnce    = 20 * time.Second
	workShare     = 1.0 / 3 // of one core
	clientStreams = 4000    // several tabs for each of a school's 1,000
)

func newAllowance(rateLimit float64) *limit.Allowance {
	if rateLimit == 0 {
		return nil
	}
	scale := max(rateLimit/quotaRate, 1)
	return limit.NewAllowance(time.Duration(float64(workAtOnce)*scale), workShare*scale)
}

func streamsPerClient(rateLimit float64) int {
	if rateLimit == 0 {
		return 0
	}
	return int(min(clientStreams*max(rateLimit/quotaRate, 1), live.MaxStreams))
}

// newPageTurns bounds the heavy pages being prepared. The coach's pool does not, since all who ask for the same
// review share its answer, and each then builds rows of their own. Without it, `bench stall` peaks at three times its target.
func newPageTurns() limit.Pool {
	return limit.NewPool(min(max(runtime.GOMAXPROCS(0)-1, 2), heavyAtOnce), heavyWaiting, heavyWait, coach.ErrBusy)
}

// takeTurn waits for a turn. End it before the reply is sent, so that a slow reader holds none.
func (r *request) takeTurn() (err error) {
	r.leaveTurn, err = r.turns.Enter(r.Context)
	return err
}

func (r *request) endTurn() {
	if r.leaveTurn != nil {
		r.leaveTurn()
		r.leaveTurn = nil
	}
}

// inTurn is the middleware of a heavy route.
func inTurn(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		req := requestOf(c)
		if err := req.takeTurn(); err != nil {
			return err
		}
		defer req.endTurn()
		c.Response().Before(req.endTurn)
		return next(c)
	}
}

// betweenTurns sends a file of a heavy route as it is made, and takes a turn for each piece.
type betweenTurns struct {
	req *request
	out io.Writer
}

func (w betweenTurns) Write(piece []byte) (int, error) {
	w.req.endTurn()
	n, err := w.out.Write(piece)
	if err != nil {
		return n, err
	}
	return n, w.req.takeTurn()
}

var errLongPage = errors.New("the page is too long to make without a turn")

// shortPage is a buffer that refuses a long page.
type shortPage struct{ body *bytes.Buffer }

func (p shortPage) Write(piece []byte) (int, error) {
	if p.body.Len()+len(piece) > longPage {
		return 0, errLongPage
	}
	return p.body.Write(piece)
}
