package deploy

import (
	"bufio"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"numberbaseball/engine"
)

func rulesOf(t testing.TB, length int) engine.Rules {
	t.Helper()
	rules, err := engine.NewRules(length, engine.ZeroToNine, 0)
	must(t, err)
	return rules
}

func stateOf(page *goquery.Document) string { return page.Find("#board").AttrOr("data-state", "") }

// playSolo wins a game by always guessing a code that fits the history.
func playSolo(t *testing.T, game site) {
	t.Helper()
	p, candidates := game.newPlayer(t), rulesOf(t, 3).Codes()
	page := p.get("/")
	p.loadAssets(page)
	for attempts := 1; stateOf(page) == "playing"; attempts++ {
		guess := candidates[0]
		page = p.post("/guess", "guess", guess.String())
		rows := page.Find("#history li[data-guess]")
		if rows.Length() != attempts {
			t.Fatalf("after %d guesses the history has %d rows", attempts, rows.Length())
		}
		candidates = slices.DeleteFunc(candidates, func(code engine.Code) bool {
			score := code.Score(guess)
			return rows.Last().AttrOr("data-balls", "") != strconv.Itoa(score.Balls) ||
				rows.Last().AttrOr("data-strikes", "") != strconv.Itoa(score.Strikes)
		})
	}
	if stateOf(page) != "won" || page.Url.String() != game.url+"/" {
		t.Errorf("the game ended as %q at %s", stateOf(page), page.Url)
	}
	p.checkCookies()
}

// loadAssets fetches what a page links to, all of which must be under the site's path.
func (p player) loadAssets(page *goquery.Document) {
	p.t.Helper()
	assets := page.Find("script[src], link[rel=stylesheet]")
	if assets.Length() == 0 {
		p.t.Error("the page has no assets")
	}
	for _, asset := range assets.EachIter() {
		target, err := page.Url.Parse(asset.AttrOr("src", asset.AttrOr("href", "")))
		must(p.t, err)
		p.get(strings.TrimPrefix(target.String(), p.site.url))
	}
}

// checkCookies wants them Secure exactly when the browser sees HTTPS, whatever the game itself sees.
func (p player) checkCookies() {
	p.t.Helper()
	address, err := url.Parse(p.site.url + "/")
	must(p.t, err)
	all, secure := len(p.client.Jar.Cookies(address)), address.Scheme == "https"
	address.Scheme = "http"
	if plain := len(p.client.Jar.Cookies(address)); all == 0 || secure && plain != 0 || !secure && plain != all {
		p.t.Errorf("%d of %d cookies would go over plain HTTP", plain, all)
	}
}

// playDuel plays one inning to a draw, and waits for each move on the other player's stream.
func playDuel(t *testing.T, game site) {
	t.Helper()
	players := [2]player{game.newPlayer(t), game.newPlayer(t)}
	secrets := [2]string{"280", "715"}
	room := strings.TrimPrefix(players[0].post("/rooms", "kind", "duel", "name", "Ara").Url.String(), game.url)
	players[1].post(room+"/join", "name", "Bom")
	var streams [2]*bufio.Scanner
	for seat, p := range players {
		p.post(room+"/secret", "secret", secrets[seat])
		reply := p.send(http.MethodGet, room+"/events", nil, "Accept", "text/event-stream")
		defer reply.Body.Close()
		streams[seat] = bufio.NewScanner(reply.Body)
	}
	for seat := range players {
		players[seat].post(room+"/guess", "guess", secrets[1-seat])
	}
	for seat, stream := range streams {
		awaitEvent(t, stream, `data-state="drawn"`)
		if state := stateOf(players[seat].get(room)); state != "drawn" {
			t.Errorf("seat %d sees %q", seat, state)
		}
	}
}

// awaitEvent times out if a proxy holds the stream back.
func awaitEvent(t *testing.T, stream *bufio.Scanner, text string) {
	t.Helper()
	for stream.Scan() {
		if strings.Contains(stream.Text(), text) {
			return
		}
	}
	t.Fatalf("the stream ended without %s: %v", text, stream.Err())
}
