package webtest

import (
	"cmp"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// Reply is a page, a fragment or an event. Its methods fail the test when what they need is absent.
type Reply struct {
	Status  int
	Header  http.Header
	Cookies []*http.Cookie
	Body    string // after gzip is undone
	Size    int    // of the body as sent
	Path    string // that was asked for, with its query and without the base path

	player   *Player
	document *goquery.Document
}

func newReply(p *Player, request *http.Request, recorder *httptest.ResponseRecorder) *Reply {
	p.tb.Helper()
	response := recorder.Result()
	defer response.Body.Close()
	r := &Reply{
		Status: response.StatusCode, Header: response.Header, Cookies: response.Cookies(),
		Body: recorder.Body.String(), Size: recorder.Body.Len(),
		Path: strings.TrimPrefix(request.URL.RequestURI(), p.Site.BasePath), player: p,
	}
	if r.Header.Get("Content-Encoding") == "gzip" {
		unpacker, err := gzip.NewReader(response.Body)
		check(p.tb, err)
		plain, err := io.ReadAll(unpacker)
		check(p.tb, err)
		r.Body = string(plain)
	}
	return r
}

// Find selects elements.
func (r *Reply) Find(selector string) *goquery.Selection {
	if r.document == nil {
		var err error
		r.document, err = goquery.NewDocumentFromReader(strings.NewReader(r.Body))
		check(r.player.tb, err)
	}
	return r.document.Find(selector)
}

// Has reports whether any element matches.
func (r *Reply) Has(selector string) bool { return r.Find(selector).Length() > 0 }

// Attr is an attribute of the first match, or "".
func (r *Reply) Attr(selector, name string) string { return r.Find(selector).AttrOr(name, "") }

// Data is the first data-name attribute in the reply, or "".
func (r *Reply) Data(name string) string { return r.Attr("[data-"+name+"]", "data-"+name) }

// Text is the text of all matches, with white space collapsed.
func (r *Reply) Text(selector string) string {
	return strings.Join(strings.Fields(r.Find(selector).Text()), " ")
}

// Alert is the refusal that the reply shows, or "".
func (r *Reply) Alert() string { return r.Text("[role=alert]") }

// State is the state of the board.
func (r *Reply) State() string { return r.Attr("#board", "data-state") }

// History is the player's own rows, as "134:0B0S 280:0B3S", on a board or in a guess's fragment.
func (r *Reply) History() string {
	return strings.Join(r.Find("#history li[data-guess], body > li[data-guess]").Map(func(_ int, row *goquery.Selection) string {
		return row.AttrOr("data-guess", "") + ":" + row.AttrOr("data-balls", "") + "B" + row.AttrOr("data-strikes", "") + "S"
	}), " ")
}

// Want ends the test unless the reply has this status.
func (r *Reply) Want(status int) *Reply {
	r.player.tb.Helper()
	if r.Status != status {
		r.player.tb.Fatalf("%s: status %d, want %d (alert: %q)", r.Path, r.Status, status, r.Alert())
	}
	return r
}

// Follow returns the page that a redirect leads to, or the reply itself when it is none.
func (r *Reply) Follow() *Reply {
	r.player.tb.Helper()
	for range 5 {
		next := cmp.Or(r.Header.Get("Location"), r.Header.Get("Hx-Redirect"))
		if next == "" {
			return r
		}
		r = r.player.Open(next)
	}
	r.player.tb.Fatalf("%s: sent round in circles", r.Path)
	return nil
}

// Open navigates to a link as a page gives it, base path and all.
func (p *Player) Open(link string) *Reply {
	p.tb.Helper()
	navigator := p.With("HX-Request", "")
	navigator.Header.Del("HX-Request")
	return navigator.Get(p.PathOf(link))
}

// PathOf takes the origin and the base path off a link, which must stay on the site.
func (p *Player) PathOf(link string) string {
	p.tb.Helper()
	link, _, _ = strings.Cut(link, "#")
	path, ok := strings.CutPrefix(strings.TrimPrefix(link, p.Site.Origin), p.Site.BasePath+"/")
	if !ok || strings.HasPrefix(path, "/") {
		p.tb.Fatalf("the link %q leaves the site at %s%s/", link, p.Site.Origin, p.Site.BasePath)
	}
	return "/" + path
}

// Click follows the first link that matches.
func (r *Reply) Click(selector string) *Reply {
	r.player.tb.Helper()
	return r.player.Open(r.need(selector).AttrOr("href", "")).Follow()
}

func (r *Reply) need(selector string) *goquery.Selection {
	r.player.tb.Helper()
	found := r.Find(selector).First()
	if found.Length() == 0 {
		r.player.tb.Fatalf("%s (%d) has no %s; it says: %.400s", r.Path, r.Status, selector, r.Text("main"))
	}
	return found
}

// Form builds the request of the first form that matches, or that holds the first match.
// A matching button is the one pressed, and fields are typed over what the form holds.
func (r *Reply) Form(selector string, fields ...string) *http.Request {
	r.player.tb.Helper()
	match := r.need(selector)
	form, values := match.Closest("form"), url.Values{}
	if id, apart := match.Attr("form"); apart {
		form = r.need("#" + id)
	}
	inputs := form.Find("input[name]").AddSelection(r.Find("input[form='" + form.AttrOr("id", "") + "']"))
	for _, input := range inputs.Filter(":not([type=radio]):not([type=checkbox]), [checked]").EachIter() {
		values.Add(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	for _, area := range form.Find("textarea[name]").EachIter() {
		values.Add(area.AttrOr("name", ""), area.Text())
	}
	if match.Is("button[name]") {
		values.Add(match.AttrOr("name", ""), match.AttrOr("value", ""))
	}
	path, query := r.player.PathOf(match.AttrOr("formaction", form.AttrOr("action", ""))), withFields(values, fields).Encode()
	if strings.EqualFold(form.AttrOr("method", ""), http.MethodPost) {
		return r.player.Request(http.MethodPost, path, query)
	}
	return r.player.Request(http.MethodGet, path+"?"+query, "")
}

// Submit sends a [Reply.Form] as a browser without scripts does, and follows its redirect.
func (r *Reply) Submit(selector string, fields ...string) *Reply {
	r.player.tb.Helper()
	request := r.Form(selector, fields...)
	request.Header.Del("HX-Request")
	return r.player.Do(request).Follow()
}

// Send sends a [Reply.Form] as htmx does.
func (r *Reply) Send(selector string, fields ...string) *Reply {
	r.player.tb.Helper()
	request := r.Form(selector, fields...)
	request.Header.Set("HX-Request", "true")
	return r.player.Do(request)
}
