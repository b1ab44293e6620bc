package web_test

import (
	"bytes"
	"encoding/hex"
	"log/slog"
	"strings"
	"testing"
	"time"

	"numberbaseball/web"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
)

const rudeName = `<i>Rude</i>`

// rudeScene has one player under rudeName on every kind of page that shows a stranger's name.
type rudeScene struct {
	site             *webtest.Site
	rude, ann, admin *webtest.Player
	race, sent       string
	pages            []string // where Ann sees the name
}

func newRudeScene(t *testing.T, site *webtest.Site) rudeScene {
	s := rudeScene{site: site, rude: namedPlayer(t, site, rudeName), ann: site.Player(t), admin: signInAdmin(t, site)}
	storetest.Exec(t, site.Database(), `UPDATE ratings SET series = 50, deviation = 50, listed = TRUE, ranked = TRUE, latest = $1, until = $1 + 86400000`, site.Now().UnixMilli())

	duel := makeRoom(s.ann, "duel")
	s.rude.Post(duel+"/join", "name", rudeName).Want(303)
	playGame(duel, s.ann, s.rude, "280", "134")

	s.race = makeRoom(s.ann, "race")
	s.rude.Post(s.race+"/join", "name", rudeName).Want(303)
	s.ann.Post(s.race + "/start").Want(303)
	s.ann.Post(s.race + "/end").Want(303)

	s.sent = sendChallenge(s.rude, "028", "name", rudeName)
	played := sendChallenge(s.ann, "028")
	s.rude.Post(played+"/guess", "guess", "028", "name", rudeName).Want(303)

	s.pages = []string{duel, s.race + "/details", s.race + "/report", s.sent, played, played + "/results", "/ladder", "/stats", "/rooms"}
	s.pages = append(s.pages, s.ann.Get(duel).Click(".result a[href*='/review/']").Path)
	equal(t, "pages with the name", len(s.showing(rudeName)), len(s.pages))
	return s
}

func (s rudeScene) showing(name string) (pages []string) {
	for _, path := range s.pages {
		if strings.Contains(s.ann.Get(path).Text("main"), name) {
			pages = append(pages, path)
		}
	}
	return pages
}

// act sends the first form of an action in a list of the admin's page, which must lie behind a question.
func (s rudeScene) act(within, action string, fields ...string) *webtest.Reply {
	return s.admin.Get("/admin/names").Want(200).Submit(within+` .confirm [action$="/`+action+`"] button`, fields...)
}

func reportName(p *webtest.Player, path string) *webtest.Reply {
	return p.Get(path).Click("[data-complain]").Want(200).Submit("main .danger")
}

func TestANameCanBeComplainedOfWhereverItShowsAndReplacedInAllAtOnce(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		s := newRudeScene(t, site)
		for _, path := range s.pages {
			equal(t, path+" offers", s.ann.Get(path).Click("[data-complain]").Text("main summary"), rudeName)
			equal(t, path+" thanks", reportName(s.ann, path).Has("[data-sent]"), true)
		}
		equal(t, "the solo board's link", s.ann.Get("/").Has("[data-complain]"), false)
		for _, path := range []string{"/rooms", "/stats"} {
			equal(t, "a newcomer's link on "+path, site.Player(t).Get(path).Has("[data-complain]"), false)
		}
		page := s.admin.Get("/admin/names")
		equal(t, "places reported", page.Find("#complaints .named").Length(), 7)
		contains(t, "recent names", page.Text("#recent"), rudeName)
		equal(t, "markup", page.Has("main i"), false)
		id := playerOf(s.rude)
		lacks(t, "the admin's page", page.Body, hex.EncodeToString(id[:]))

		refused := s.act("#complaints", "replace", "with", strings.Repeat("x", 17)).Want(422)
		equal(t, "what was typed", refused.Attr("[open] [name=with]", "value"), strings.Repeat("x", 17))
		equal(t, "the same name", s.act("#complaints", "replace", "with", "<I>rude</I>").Alert(), english().Names.SameName)

		begun := sendChallenge(s.ann, "914")
		s.rude.Post(begun+"/guess", "guess", "123", "name", rudeName).Want(303)
		stream := s.ann.Listen(s.race + "/events")
		page = s.act("#complaints", "replace", "with", "Polite").Want(200)
		equal(t, "still reported", page.Has("#complaints .named"), false)
		contains(t, "the log", page.Text("#admin-log"), rudeName+" → Polite")
		stream.Shows(`bdi:contains("Polite")`)
		equal(t, "the old name is on", strings.Join(s.showing(rudeName), " "), "")
		equal(t, "pages with the new one", len(s.showing("Polite")), len(s.pages))

		site.Restart()
		s.rude.Post(begun+"/guess", "guess", "914").Want(303)
		contains(t, "a challenge begun before", s.ann.Get(begun).Text("main"), "Polite")
		lacks(t, "the remembered nickname", s.rude.Get("/rooms").Attr("#name", "value"), "Rude")
		equal(t, "taking it again", site.Player(t).Post(s.race+"/join", "name", "<I>R UDE</I>").Want(422).Alert(), english().Names.NotAllowed)
		s.act("", "allow")
		s.rude.Post(s.race+"/join", "name", rudeName).Want(303)
	})
}

func TestATwinIsComplainedOfAndReplacedByTheNameThatTheyShare(t *testing.T) {
	const shared = "Sixteen letters!"
	site := newSite(t)
	path, p := gatherClass(t, site, 3)
	p[1].Post(path+"/join", "name", shared).Want(303)
	p[2].Post(path+"/join", "name", shared).Want(303)
	p[3].Post(path+"/join", "name", "Sixteen").Want(303)
	p[0].Post(path + "/start").Want(303)
	p[0].Post(path + "/end").Want(303)
	contains(t, "before", p[0].Get(path+"/report.csv").Body, shared+" (2)")
	equal(t, "names to report", p[0].Get(path+"/report").Click("[data-complain]").Find("main summary").Length(), 2)

	admin := signInAdmin(t, site)
	admin.Post("/admin/names/replace", "shown", "Sixteen", "with", "Sixteen (2)").Want(422)
	admin.Post("/admin/names/replace", "shown", shared, "with", "Twin").Want(303)
	for _, page := range []string{"/report.csv", "/report", "/details", "/screen"} {
		body := p[0].Get(path + page).Want(200).Body
		lacks(t, page, body, shared)
		contains(t, page, body, "Twin (2)")
		contains(t, page, body, "Sixteen")
	}
}

func TestClosingDeletingAndDismissingAreLoggedOnce(t *testing.T) {
	var log bytes.Buffer
	s := newRudeScene(t, webtest.New(t, web.Config{Logger: slog.New(slog.NewTextHandler(&log, nil))}))
	reportName(s.ann, s.race)
	reportName(s.ann, s.sent)
	page := s.admin.Get("/admin/names")
	for _, action := range []string{"close-room", "delete-challenge", "dismiss"} {
		button := `#complaints [action$="/` + action + `"] button`
		equal(t, action, page.Submit(button).Want(200).Attr("[data-done] [data-action]", "data-action"), action)
		equal(t, action+" again", page.Submit(button).Want(200).Has("[data-unchanged]"), true)
	}
	s.ann.Get(s.race).Want(410)
	s.site.Player(t).Get(s.sent).Want(404)
	page = s.admin.Get("/admin/names")
	equal(t, "reports left", page.Find("#complaints .named").Length(), 1)
	equal(t, "logged", page.Find("#admin-log p").Length(), 3)

	s.rude.Post("/stats/erase").Want(303)
	lacks(t, "after an erasure", s.admin.Get("/admin/names").Text("#complaints, #recent"), rudeName)
	s.site.Stop()
	equal(t, "the server's log", strings.Count(log.String(), "msg=admin action=close-room"), 1)
	lacks(t, "the server's log", log.String(), "Rude")
}

func TestComplaintsAreLimitedAndTellAStrangerNothingNew(t *testing.T) {
	s := newRudeScene(t, webtest.New(t, web.Config{RateLimit: web.DefaultRateLimit}))
	stranger := s.site.Player(t)
	for _, path := range []string{s.race + "/report", s.pages[4], "/stats"} {
		link := s.ann.Get(path).Attr("[data-complain]", "href")
		lacks(t, link, stranger.Get(link).Want(200).Text("main"), rudeName)
		equal(t, link, stranger.Post(link, "shown", rudeName).Want(422).Alert(), english().Names.Gone)
	}
	for _, place := range []string{"", "room", "room:!", "challenge:x", "ladder:1", "elsewhere"} {
		stranger.Get("/names?place=" + place).Want(404)
	}
	for range 40 {
		stranger.Post("/names", "place", "ladder", "shown", rudeName).Want(303)
	}
	stranger.Post("/names", "place", "ladder", "shown", rudeName).Want(429)
	reportName(s.ann, "/ladder").Want(200)
	s.site.Advance(2 * time.Minute)
	stranger.Post("/names", "place", "ladder", "shown", rudeName).Want(303)
	equal(t, "rows", rowsIn(s.site, "complaints"), 1)
}
