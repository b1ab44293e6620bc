package handlers

import (
	"crypto/rand"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/internal/training"
	"numberbaseball/web/model/practice"
)

func orFail[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// serveTraining serves the site to one player. It returns a reply's status and notice.
func serveTraining(t *testing.T, maker training.Maker) func(request string) (status int, notice string) {
	key := make([]byte, 32)
	d := Dependencies{CookieKeys: [][]byte{key, key}, DailyKey: key, Zone: time.UTC, Log: slog.New(slog.DiscardHandler), Now: time.Now, Random: rand.Reader}
	d.Dir = datadir.Dir(t.TempDir())
	d.Store = orFail(store.Open(t.Context(), filepath.Join(t.TempDir(), "baseball.db")))
	t.Cleanup(func() { _ = d.Store.Close() })
	site := orFail(newSite(t.Context(), d, maker))
	t.Cleanup(site.Wait)

	server := httptest.NewServer(site.Router)
	t.Cleanup(server.Close)
	client := server.Client()
	client.Jar = orFail(cookiejar.New(nil))
	return func(request string) (int, string) {
		method, path, _ := strings.Cut(request, " ")
		asked := orFail(http.NewRequestWithContext(t.Context(), method, server.URL+path, nil))
		asked.Header.Set("Accept-Language", "en")
		reply, err := client.Do(asked)
		if err != nil {
			t.Fatal(err)
		}
		defer reply.Body.Close()
		return reply.StatusCode, orFail(goquery.NewDocumentFromReader(reply.Body)).Find("[role=alert]").Text()
	}
}

func TestEveryRequestThatMakesOrGradesAPuzzleIsBusyWhileTheMakerIs(t *testing.T) {
	// One turn and no line, so a turn that is not given back refuses the next request.
	pool := limit.NewPool(1, 0, time.Minute, training.ErrBusy)
	maker := training.NewMaker()
	maker.Puzzles, maker.Worksheets = pool, pool
	ask := serveTraining(t, maker)
	link := "/puzzles/p/" + practice.Link(orFail(puzzle.Make(engine.Rules{}, 1, 1)))
	ask("POST /queue")
	ask("POST /puzzles/run")
	for _, request := range []string{
		"GET /queue?puzzle=1",
		"GET /puzzles", "POST /puzzles/hint", "POST /puzzles/guess?guess=123", "POST /puzzles/give-up",
		"GET /puzzles?level=5", "GET /puzzles/sheet?seed=1",
		"GET " + link, "GET " + link + "/result",
		"POST " + link + "/hint", "POST " + link + "/guess?guess=123", "POST " + link + "/give-up",
		"GET /puzzles/run", "POST /puzzles/run/guess?guess=123", "POST /puzzles/run/give-up",
		"GET /learn/outs", "GET /learn/outs?drill=1", "POST /learn/outs?drill=1",
	} {
		leave, err := pool.Enter(t.Context())
		if err != nil {
			t.Fatalf("before %s, a turn is still held", request)
		}
		if status, notice := ask(request); status != http.StatusServiceUnavailable || !strings.Contains(notice, "busy making puzzles") {
			t.Errorf("while busy, %s gives %d %q", request, status, notice)
		}
		leave()
		if status, notice := ask(request); status != http.StatusOK {
			t.Errorf("afterwards, %s gives %d %q", request, status, notice)
		}
	}
}
