package web_test

import (
	"database/sql"
	"encoding/base64"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/web"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
)

// ballpark is a site where one player has a game of every kind under way, beside a duel of others.
type ballpark struct {
	site      *webtest.Site
	db        *sql.DB
	player    *webtest.Player
	routes    []*echo.Route
	params    map[string][]string // sound values of each route parameter
	theirRoom string
}

func newBallpark(tb testing.TB) *ballpark {
	site := webtest.New(tb, web.Config{})
	p, rival, other := site.Player(tb), site.Player(tb), site.Player(tb)
	b := &ballpark{site: site, db: site.SQL(), player: p, theirRoom: startDuel(rival, other, "280", "743")}
	b.routes = slices.SortedFunc(slices.Values(site.Server().Routes()), func(a, b *echo.Route) int {
		return strings.Compare(a.Path+" "+a.Method, b.Path+" "+b.Method)
	})
	playSolo(other, "280", "134", "280")
	playSolo(p, "280", "134")
	openDaily(p, "/daily").guess("0123")
	challenge, race := sendChallenge(rival, "280"), makeRoom(p, "race")
	openChallenge(p, challenge).guess("134")
	p.Post("/computer/duel").Follow().Submit(secretField, "secret", "280")
	startPair(p, "280", "743")
	rival.Post(race + "/join")
	p.Post(race + "/start").Want(303)

	last := func(path string) string { return path[strings.LastIndex(path, "/")+1:] }
	b.params = map[string][]string{
		":code": {last(startDuel(p, rival, "280", "743")), last(race), last(b.theirRoom)}, ":number": {"10", "9", "11"},
		":id": {last(challenge), last(sendChallenge(p, "028"))}, ":game": {last(other.Get("/review").Follow().Path)},
		":token": {last(recoveryLink(site.Player(tb)))}, ":name": {"app.css"},
		":link": {"AQABQCACcQEBuwBL"}, ":lesson": {"outs", "suppose", "good-guess"},
	}
	return b
}

// How a request departs from the usual.
const (
	byHTMX = 1 << iota
	withoutCookies
	withJunkCookies
	asMultipart
	byOtherMethod
	withOddHeaders
	withFormInQuery
)

func (b *ballpark) request(p *webtest.Player, route, pick, quirks uint8, param, form string) *http.Request {
	r := b.routes[int(route)%len(b.routes)]
	parts := strings.Split(r.Path, "/")
	for i, part := range parts {
		if sound := b.params[part]; sound != nil && param == "" {
			parts[i] = sound[int(pick)%len(sound)]
		} else if strings.HasPrefix(part, ":") {
			parts[i] = url.PathEscape(param)
		}
	}
	request := p.Request(r.Method, strings.Join(parts, "/"), form)
	if r.Method != http.MethodPost || quirks&withFormInQuery != 0 {
		request.URL.RawQuery = form
	}
	for quirk, headers := range map[uint8][]string{
		byHTMX:         {"HX-Request", "true"},
		withoutCookies: {"Cookie", ""},
		asMultipart:    {"Content-Type", "multipart/form-data; boundary=" + param},
		withOddHeaders: {"Accept-Language", form, "Accept-Encoding", param, "Referer", param},
	} {
		for i := 0; quirks&quirk != 0 && i < len(headers); i += 2 {
			request.Header.Set(headers[i], headers[i+1])
		}
	}
	if quirks&withJunkCookies != 0 {
		request.Header.Set("Cookie", strings.ReplaceAll("nb_settings=1.@.@.@.@; nb_waiting=@; ", "@", url.QueryEscape(param))+request.Header.Get("Cookie"))
	}
	if quirks&byOtherMethod != 0 {
		request.Method = []string{"GET", "POST", "PUT", "OPTIONS"}[pick%4]
	}
	return request
}

// stored tells whether the database has been written, and what the others' duel is.
func (b *ballpark) stored() (version int, theirs string) {
	must(0, b.db.QueryRow(`SELECT data_version, state FROM pragma_data_version, rooms WHERE code = $1`,
		strings.TrimPrefix(b.theirRoom, "/rooms/")).Scan(&version, &theirs))
	return version, theirs
}

// mayChange reports whether a successful post to a path may rewrite a game's cookie.
func mayChange(cookie, path string) bool {
	prefixes, isGame := map[string][]string{
		"nb_solo": {"/new", "/guess", "/hint", "/give-up"}, "nb_daily": {"/daily/"}, "nb_challenge": {"/c/"},
		"nb_computer": {"/computer/duel"}, "nb_pair": {"/pair"},
	}[cookie]
	return !isGame || path == "/stats/erase" || path == "/signout" || slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(path, prefix) })
}

// try sends one request, and keeps none of its cookies.
func (b *ballpark) try(t *testing.T, route, pick, quirks uint8, param, form string) (status int) {
	p := b.site.Player(t)
	p.Jar = b.player.Jar
	request := b.request(p, route, pick, quirks, param, form)
	if strings.Contains(request.URL.Path, "/events") && request.Method == http.MethodGet {
		request.Method = http.MethodHead // or the reply would never end
	}
	version, theirs := b.stored()
	reply := p.Lose(request)
	versionAfter, theirsAfter := b.stored()
	if request.URL.Path == "/stats/erase" {
		// The browser kept its cookies, and would now pass for a linked one that must forget its games.
		storetest.Exec(t, b.site.Database(), `DELETE FROM erased_players`)
	}

	fail := func(what string) {
		t.Errorf("%s %s with %.200q, quirks %07b: status %d, %s", request.Method, request.URL.Path, form, quirks, reply.Status, what)
	}
	accepted := request.Method == http.MethodPost && reply.Status < 400
	switch {
	case reply.Status >= 500 && reply.Alert() != english().Coach.Busy:
		fail("the server is at fault")
	case reply.Status >= 400 && !strings.Contains(reply.Body, `role="alert"`) && request.Method != http.MethodHead:
		fail("no cause is given")
	case theirsAfter != theirs:
		fail("the duel of others has changed")
	case versionAfter != version && !accepted:
		fail("the database was written")
	}
	for _, cookie := range reply.Cookies {
		_, absent := request.Cookie(cookie.Name)
		if absent == nil && !mayChange(cookie.Name, "") && (!accepted || !mayChange(cookie.Name, request.URL.Path)) {
			fail(cookie.Name + " was rewritten")
		}
	}
	return reply.Status
}

func FuzzRequests(f *testing.F) {
	b := newBallpark(f)
	for route := range b.routes {
		f.Add(uint8(route), uint8(0), uint8(0), "", "guess=567&secret=567&seen=1&name=Ann&clues=134:0B0S")
	}
	f.Fuzz(func(t *testing.T, route, pick, quirks uint8, param, form string) {
		b.try(t, route, pick, quirks, param, form)
	})
}

func TestNoRequestHoweverOddGetsA500OrChangesAGameItShouldNot(t *testing.T) {
	t.Parallel()
	fields := strings.Fields("guess secret seen game length digits innings mode step clues score number level opener random " +
		"name kind clock code member on layout lang theme warn back last room erased")
	values := append(strings.Fields("0 1 -1 2 3 4 9 567 280 0123 1-9 true false duel race screen details evasive easy ko 1B1S 3S -2 "+
		"134:3S,238:3S 134:0B0S 123:0B0S,124:0B2S 99999999999999999999 ../.. //x <b> %s \xff\xfe \x00 ２８０ AQAAAAA"), "", " ", strings.Repeat("가", 400))
	random := rand.New(rand.NewPCG(1, 2))
	statuses := map[int]int{}
	for range 4 { // sound requests end the games, so new ones are dealt
		b := newBallpark(t)
		for range 750 {
			form, param := url.Values{}, ""
			for range random.IntN(12) {
				form.Add(fields[random.IntN(len(fields))], values[random.IntN(len(values))])
			}
			if random.IntN(5) == 0 {
				param = values[random.IntN(len(values))]
			}
			quirks := uint8(random.Uint32()&random.Uint32()&random.Uint32() | random.Uint32()&byHTMX)
			statuses[b.try(t, uint8(random.IntN(len(b.routes))), uint8(random.Uint32()), quirks, param, form.Encode())]++
		}
	}
	for _, status := range []int{200, 303, 400, 404, 405, 422} {
		equal(t, http.StatusText(status)+" was reached", statuses[status] > 10, true)
	}
}

func FuzzReviewLinks(f *testing.F) {
	site := webtest.New(f, web.Config{})
	for _, seed := range []string{"\x01\x00\x00\x00\x07\x00\x01\x00\x07", "\x01\x14\x02\x00\x07", "\x01\x01\x03\x00\x07\x01\x00", "\x01\x00\x00\x00\x07", "\x02"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		page := site.Player(t).Get("/review/" + base64.RawURLEncoding.EncodeToString(data))
		game, err := engine.GameFromBytes(data)
		if err != nil || !game.Over() {
			page.Want(404)
			return
		}
		equal(t, "secret", page.Want(200).Data("secret"), game.Secret().String())
		equal(t, "rows", len(reviewRows(page)), game.Attempts())
	})
}
