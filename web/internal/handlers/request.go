package handlers

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/url"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/static"
	"numberbaseball/templates"
	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/moderation"
	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/model/record"
)

var errNoCookies = errors.New("the browser sent no cookie")

// pages holds what all pages share.
type pages struct {
	catalog   i18n.Catalog
	assets    *static.Assets
	furniture templates.Furniture
	basePath  string
	baseURL   *url.URL
	branding  Branding
	zone      *time.Location
}

// start begins a page in a language. The origin is the request's, which the base URL overrides.
func (p *pages) start(language *i18n.Messages, origin string) *templates.Page {
	if p.baseURL != nil {
		origin = p.baseURL.Scheme + "://" + p.baseURL.Host
	}
	return &templates.Page{
		T: language, Languages: p.catalog.All(), Assets: p.assets, Furniture: &p.furniture,
		Origin: origin, BasePath: p.basePath, Branding: p.branding, Zone: p.zone,
	}
}

// request holds the visitor, their settings and the page that is being made for them.
type request struct {
	Context  context.Context
	Visitor  *session.Visitor
	Settings session.Settings
	Page     *templates.Page

	compress  *compressor
	turns     limit.Pool
	leaveTurn func()            // nil outside a turn
	names     *moderation.Names // set for every route, by readNameRules
}

const requestKey = "request"

func requestOf(c echo.Context) *request {
	req, _ := c.Get(requestKey).(*request) // the middleware has set it
	return req
}

// requestReader reads the cookies and picks the language, once for each request.
type requestReader struct {
	pages     *pages
	keys      *session.Keys
	random    io.Reader
	compress  *compressor
	turns     limit.Pool
	allowance *limit.Allowance
}

func newRequestReader(d Dependencies, pages *pages) requestReader {
	return requestReader{
		pages:     pages,
		keys:      session.NewKeys(d.CookieKeys, d.BasePath, session.Lifetime).WithSuffix(d.DailyKey),
		random:    d.Random,
		compress:  new(compressor),
		turns:     newPageTurns(),
		allowance: newAllowance(d.RateLimit),
	}
}

func (r requestReader) middleware(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		scheme := c.Scheme()
		jar := session.Jar{Keys: r.keys.For(c.Request()), Request: c.Request(), Reply: c.Response(), HTTPS: scheme == "https"}
		settings := jar.Settings()
		sent := readSent(c, r.pages.catalog)
		language := r.pages.catalog.Find(settings.Language)
		wanted := c.Request().Header.Get("Accept-Language")
		if language == nil && (wanted == "" || wanted == "*") { // as chat apps ask for their previews
			language = cmp.Or(sent.Language, r.pages.catalog.Find("ko"))
		} else if language == nil {
			language = r.pages.catalog.Match(wanted)
		}
		page := r.pages.start(language, scheme+"://"+c.Request().Host)
		page.Sent = sent
		page.Theme = settings.Theme
		page.Warn = settings.Warn
		page.AutoCross = settings.AutoCross
		visitor := &session.Visitor{Jar: jar, Random: r.random, Client: limit.ParseClient(c.RealIP())}
		c.Set(requestKey, &request{
			Context: r.allowance.Bill(c.Request().Context(), visitor.Client), Visitor: visitor, Settings: settings, Page: page,
			compress: r.compress, turns: r.turns,
		})
		return next(c)
	}
}

// Player returns who the browser plays as, or the zero id.
func (r *request) Player() record.PlayerID { return r.Visitor.ID() }

// renewPlayer extends or makes the player's cookie, and says so on the page if an earlier one was lost.
func (r *request) renewPlayer() error {
	lost, err := r.Visitor.RenewPlayer()
	if lost {
		r.Page.Notice = r.Page.T.Record.LostPlayer
	}
	return err
}

// needsPlayer is middleware for a route that acts on the player's own record.
func needsPlayer(next echo.HandlerFunc) echo.HandlerFunc {
	return guard(func(c echo.Context) error {
		if requestOf(c).Player().IsZero() {
			return errNoCookies
		}
		return nil
	})(next)
}

func hasCookies(c echo.Context) bool { return c.Request().Header.Get(echo.HeaderCookie) != "" }

func isHTMX(c echo.Context) bool { return c.Request().Header.Get("Hx-Request") == "true" }
