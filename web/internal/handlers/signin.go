package handlers

import (
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/clubs"
	"numberbaseball/web/internal/players"
	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/model/room"
	"numberbaseball/web/model/signin"
)

// signInHandler serves every way to become a player, and the way out.
type signInHandler struct {
	players *players.Players
	clubs   *clubs.Clubs
}

func (h signInHandler) register(g routes) {
	g.POST("/stats/recovery", h.make(signin.ByLink), costsLink, needsPlayer)
	g.POST("/stats/code", h.make(signin.ByCode), costsLink, needsPlayer)
	g.GET("/signin", h.ask)
	for _, way := range []routes{g.Entrance().Group("/signin/:code"), g.Entrance().Group("/recover/:token")} {
		way.GET("", h.offer)
		way.POST("", h.signIn, costsLink)
		way.Frequent().GET("/qr.png", h.showQR)
	}
	g.GET("/signout", func(c echo.Context) error { return h.askToSignOut(c, nil) })
	g.POST("/signout", h.signOut, free)
}

// nextPath is where a sign-in leads, or "" for the usual place.
func nextPath(c echo.Context) string {
	if code, err := room.ParseCode(c.FormValue("room")); err == nil {
		return templates.RoomPath(code)
	}
	if next := c.FormValue("next"); next != "" && len(next) <= templates.MaxNextPath {
		return localPath(next)
	}
	return ""
}

// make replaces the player's link or code with a new one, and shows it.
func (h signInHandler) make(way signin.Way) echo.HandlerFunc {
	return func(c echo.Context) error {
		req := requestOf(c)
		secret, err := h.players.NewWayIn(req.Context, req.Visitor, way)
		if err != nil {
			return err
		}
		return redirect(c, templates.WayIn{Secret: secret, Next: nextPath(c)}.Path(""))
	}
}

// ask shows the form for a code, and leads to the page of one that was typed.
func (h signInHandler) ask(c echo.Context) error {
	if !hasField(c, "code") {
		return h.renderForm(c, nil)
	}
	secret, err := signin.Parse(c.FormValue("code"))
	if err != nil {
		return h.renderForm(c, err)
	}
	return redirect(c, templates.WayIn{Secret: secret, Next: nextPath(c)}.Path(""))
}

func (h signInHandler) renderForm(c echo.Context, refused error) error {
	req := requestOf(c)
	// The cookie tells this browser's misses from those of its school.
	if _, err := req.Visitor.EnsurePlayer(); err != nil {
		return err
	}
	form := templates.SignInForm{Typed: c.FormValue("code") + c.Param("code"), Next: nextPath(c), SignedOut: hasField(c, "out")}
	if hasField(c, "ended") {
		req.Page.Notice = req.Page.T.SignIn.CardEnded
	}
	return renderOrRefuse(c, templates.SignInPage(req.Page, form), refused)
}

func attemptOf(c echo.Context) (attempt players.Attempt, err error) {
	attempt.Asker = limit.Asker{Address: c.RealIP(), Pass: c.FormValue("pass")}
	if browser, ok := requestOf(c).Visitor.Player(); ok {
		attempt.Asker.Browser = string(browser[:])
	}
	if token := c.Param("token"); token != "" {
		attempt.Secret, err = signin.ParseToken(token)
	} else {
		attempt.Secret, err = signin.Parse(pathText(c, "code"))
	}
	return attempt, err
}

// pathText returns a part of the path as it was typed. Echo leaves some escapes in.
func pathText(c echo.Context, name string) string {
	text, _ := url.PathUnescape(c.Param(name)) // a damaged one is empty
	return text
}

// wayIn is the view of a secret that has proved right, so its links may carry the pass.
func (h signInHandler) wayIn(c echo.Context, secret signin.Secret) templates.WayIn {
	way := templates.WayIn{Secret: secret, Next: nextPath(c)}
	if secret.Way() != signin.ByLink {
		way.Pass = h.players.Codes.Pass(string(secret))
	}
	return way
}

func (h signInHandler) offer(c echo.Context) error { return h.renderOffer(c, nil) }

// renderOffer gives its owner a link or a code, and asks anyone else before it changes anything.
func (h signInHandler) renderOffer(c echo.Context, refused error) error {
	req := requestOf(c)
	attempt, err := attemptOf(c)
	if err != nil {
		return h.renderForm(c, err)
	}
	offer, err := h.players.Offer(req.Context, req.Visitor, attempt)
	if err != nil {
		return h.renderForm(c, err)
	}
	// With an id, the browser can be known again if the reply to its POST is lost.
	if _, err := req.Visitor.EnsurePlayer(); err != nil {
		return err
	}
	return renderOrRefuse(c, templates.WayInPage(req.Page, h.wayIn(c, attempt.Secret), offer), refused)
}

func (h signInHandler) signIn(c echo.Context) error {
	req := requestOf(c)
	attempt, err := attemptOf(c)
	if err != nil {
		return h.renderForm(c, err)
	}
	choice, err := readChoice(c, attempt.Secret.Way())
	if err != nil {
		return err
	}
	stay, _ := strconv.ParseBool(c.FormValue("stay"))
	err = h.players.SignIn(req.Context, req.Visitor, attempt, choice, stay || c.FormValue("stay") == "on")
	switch {
	case errors.Is(err, signin.ErrUndecided), errors.Is(err, signin.ErrTwoSeries):
		return h.renderOffer(c, err)
	case err != nil:
		return h.renderForm(c, err)
	}
	if class, found := h.clubs.ClassOf(req.Context, req.Player()); found && nextPath(c) == "" {
		return redirect(c, templates.ClubPath(class))
	}
	return redirect(c, h.wayIn(c, attempt.Secret).Onward())
}

// readChoice reads the field "merge". Without it a recovery link merges, unless a card hides the record that it would take.
func readChoice(c echo.Context, way signin.Way) (signin.Choice, error) {
	switch c.FormValue("merge") {
	case "true":
		return signin.Merge, nil
	case "false":
		return signin.Switch, nil
	case "":
		if way == signin.ByLink && !requestOf(c).Visitor.ByCard() {
			return signin.Merge, nil
		}
		return signin.Undecided, nil
	}
	return signin.Undecided, echo.ErrBadRequest
}

func (h signInHandler) showQR(c echo.Context) error {
	attempt, err := attemptOf(c)
	if err == nil {
		_, err = h.players.Find(requestOf(c).Context, attempt)
	}
	if err != nil {
		return err
	}
	return sendQR(c, h.wayIn(c, attempt.Secret).Path(""), "no-store")
}

func (h signInHandler) askToSignOut(c echo.Context, refused error) error {
	req := requestOf(c)
	here, err := h.players.Stake(req.Context, req.Visitor)
	view := templates.SignOut{Here: here, AtRisk: refused != nil || req.Page.Card == nil && (err != nil || here.Stranded())}
	return renderOrRefuse(c, templates.SignOutPage(req.Page, view), refused)
}

func (h signInHandler) signOut(c echo.Context) error {
	req := requestOf(c)
	if err := h.players.SignOut(req.Context, req.Visitor, c.FormValue("sure") == "true"); err != nil {
		return h.askToSignOut(c, err)
	}
	return redirect(c, "/signin?out=1")
}

func signInErrors(t *i18n.Messages) []knownError {
	return []knownError{
		{signin.ErrNotCode, http.StatusNotFound, t.SignIn.NotCode},
		{signin.ErrWrongCode, http.StatusNotFound, t.SignIn.WrongCode},
		{signin.ErrSpent, http.StatusNotFound, t.SignIn.Spent},
		{signin.ErrWrongCard, http.StatusNotFound, t.SignIn.WrongCard},
		{signin.ErrWrongLink, http.StatusNotFound, t.Record.BadLink},
		{signin.ErrUndecided, statusRefused, t.SignIn.Undecided},
		{signin.ErrTwoSeries, statusRefused, t.SignIn.TwoSeries},
		{signin.ErrNoWayBack, statusRefused, t.SignIn.NoWayBack},
		{signin.ErrCardPlayer, statusRefused, t.SignIn.CardPlayer},
		{players.ErrCardLapsed, statusRefused, t.SignIn.CardEnded},
		{players.ErrCardReplaced, statusRefused, t.SignIn.CardReplaced},
	}
}
