package web_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"numberbaseball/web"
	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/tests/webtest"
)

// Links outlive releases in chats and bookmarks, so the fixture is never written anew.
func TestEveryVersion1LinkStillOpens(t *testing.T) {
	t.Parallel()
	var links struct{ Review, Challenge, Recovery string }
	must(0, json.Unmarshal(must(os.ReadFile("testdata/links.v1.json")), &links))
	dir := t.TempDir()
	must(0, os.WriteFile(datadir.Dir(dir).Database(), must(os.ReadFile("internal/store/testdata/v1.sqlite")), 0o600))
	site := webtest.New(t, web.Config{DataDir: dir})

	review := site.Player(t).Get(links.Review).Want(200)
	equal(t, "review", strings.Join(reviewRows(review), ", "), "134 720 3575 3575, 238 210 836 879, 820 10 27 31, 028 2 3 3, 280 1 1 1")
	challenge := site.Player(t).Get(links.Challenge).Want(200)
	contains(t, "challenge", challenge.Text("main"), "민지 has challenged you")
	equal(t, "its secret", challenge.Submit(guessField, "guess", "015").State(), "won")
	equal(t, "recovery", site.Player(t).Get(links.Recovery).Submit("main form").Data("games"), "2")
}
