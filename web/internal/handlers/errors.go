package handlers

import (
	"errors"
	"net/http"
	"path"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/room"
)

// refusal is an error that is shown on the page where its input was typed.
type refusal struct {
	cause error
	page  templ.Component
	board *templates.Board // set when an open page is behind, and needs more than the notice
}

func (r refusal) Error() string { return r.cause.Error() }
func (r refusal) Unwrap() error { return r.cause }

// renderOrRefuse shows a page, with the error on it if there is one.
func renderOrRefuse(c echo.Context, page templ.Component, err error) error {
	if err != nil {
		return refusal{cause: err, page: page}
	}
	return render(c, page)
}

// refuseOnward shows an error on a page of its own, with a way on.
func refuseOnward(c echo.Context, err error, onward func(*templates.Page) templates.Action) error {
	page := requestOf(c).Page
	return refusal{cause: err, page: templates.Trouble(page, onward(page))}
}

// handleError is the one place where an error becomes a reply.
func handleError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	if path, ok := withoutSlash(c); ok && !errors.Is(err, errNotAdmin) {
		_ = c.Redirect(http.StatusPermanentRedirect, path) // it fails only for a status that is no redirect
		return
	}
	if isFormAddress(c, err) {
		_ = redirect(c, pageOfForm(c)) // it fails only when the client has gone
		return
	}
	if limited, ok := errors.AsType[limit.Error](err); ok {
		c.Response().Header().Set(echo.HeaderRetryAfter, limit.RetryAfter(limited.Wait))
	}
	page := requestOf(c).Page
	var status int
	status, page.Notice = explain(page.T, err)
	r, inPlace := errors.AsType[refusal](err)
	switch {
	case isHTMX(c) && r.board != nil:
		err = renderBoard(c, status, r.board)
	case isHTMX(c):
		err = renderStatus(c, status, templates.NoticeReply(page))
	case inPlace:
		err = renderStatus(c, status, r.page)
	default:
		err = renderStatus(c, status, templates.Trouble(page, onwardFrom(page, err)))
	}
	if err != nil && !c.Response().Committed {
		c.Response().WriteHeader(status) // the client has gone, or the page itself is at fault
	}
}

func onwardFrom(p *templates.Page, err error) templates.Action {
	none, noDuel := errors.AsType[play.NoDuelError](err)
	switch {
	case none.OnePhone:
		return templates.ToNewDuel(p, "/versus")
	case noDuel:
		return templates.ToNewDuel(p, "/computer")
	case errors.Is(err, rooms.ErrUnknown), errors.Is(err, store.ErrRoomExpired), errors.Is(err, room.ErrNotCode):
		return templates.ToVersus(p)
	}
	return templates.ToSolo(p)
}

// isFormAddress reports whether a GET failed because only a form is taken there.
// With scripts off, a refusal leaves the browser at such an address.
func isFormAddress(c echo.Context, err error) bool {
	if c.Request().Method != http.MethodGet || errors.Is(err, errNotAdmin) {
		return false
	}
	if errors.Is(err, echo.ErrMethodNotAllowed) {
		return true
	}
	// Under a guard, Echo sends a wrong method to the group's catch-all.
	posted := c.Echo().NewContext(nil, nil)
	c.Echo().Router().Find(http.MethodPost, echo.GetPath(c.Request()), posted)
	return errors.Is(err, echo.ErrNotFound) && strings.HasSuffix(c.Path(), "*") && posted.Path() != c.Path()
}

// pageOfForm is the page whose form posts to this address, which is always one step above it.
func pageOfForm(c echo.Context) string {
	return localPath(path.Dir(strings.TrimPrefix(c.Request().URL.EscapedPath(), requestOf(c).Page.BasePath)))
}

// withoutSlash mends a link that failed and has a slash at its end, as typed and pasted ones often do.
func withoutSlash(c echo.Context) (string, bool) {
	page := requestOf(c).Page
	link := c.Request().URL
	path, under := strings.CutPrefix(link.EscapedPath(), page.BasePath)
	trimmed := strings.TrimRight(path, "/")
	if !under || c.Request().Method == http.MethodPost || trimmed == path || localPath(trimmed) != trimmed {
		return "", false
	}
	found := c.Echo().NewContext(nil, nil)
	if c.Echo().Router().Find(http.MethodGet, page.URL(trimmed), found); found.Path() == "" {
		return "", false
	}
	if link.RawQuery != "" {
		trimmed += "?" + link.RawQuery
	}
	return page.URL(trimmed), true
}
