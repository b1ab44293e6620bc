package web

import (
	"errors"
	"net/http"
	"strings"

	"github.com/a-h/templ"

	"numberbaseball/templates"
	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/room"
	"numberbaseball/web/internal/store"
)

// refusal is an error that is shown in place, on the page where its input was typed.
type refusal struct {
	cause error
	page  templ.Component
	board *templates.Board // set when an open page is behind, and needs more than the notice
}

func (r refusal) Error() string { return r.cause.Error() }
func (r refusal) Unwrap() error { return r.cause }

// showOrRefuse shows a page, with the error on it if there is one.
func (v *visit) showOrRefuse(page templ.Component, err error) error {
	if err != nil {
		return refusal{cause: err, page: page}
	}
	return v.show(page)
}

// fail is the one place where an error becomes a reply.
func (v *visit) fail(err error) {
	if v.Response().Committed {
		return
	}
	if path, ok := v.withoutSlash(); ok {
		_ = v.Redirect(http.StatusPermanentRedirect, path) // it fails only for a status that is no redirect
		return
	}
	var status int
	status, v.page.Notice = explain(v.page.T, err)
	r, inPlace := errors.AsType[refusal](err)
	switch {
	case v.htmx() && r.board != nil:
		err = v.renderBoard(status, r.board)
	case v.htmx():
		err = v.render(status, templates.NoticeReply(&v.page))
	case inPlace:
		err = v.render(status, r.page)
	default:
		err = v.render(status, templates.Trouble(&v.page, nextStep(v.page.T, err)))
	}
	if err != nil && !v.Response().Committed {
		v.Response().WriteHeader(status) // the client has gone, or the page itself is at fault
	}
}

// nextStep is where the page of an error leads.
func nextStep(t *i18n.Messages, err error) templates.Action {
	if e, ok := errors.AsType[noDuelError](err); ok {
		return templates.Action{Label: t.Match.Begin, Path: e.start}
	}
	if errors.Is(err, errUnknownRoom) || errors.Is(err, store.ErrRoomExpired) || errors.Is(err, room.ErrNotCode) {
		return templates.Action{Label: t.Room.Title, Path: "/rooms"}
	}
	return templates.Action{Label: t.Site.Play, Path: "/"}
}

// withoutSlash mends a link that failed and has a slash at its end, as typed and pasted ones often do.
func (v *visit) withoutSlash() (string, bool) {
	link := v.Request().URL
	path, under := strings.CutPrefix(link.EscapedPath(), v.basePath)
	trimmed := strings.TrimRight(path, "/")
	if !under || v.posted() || trimmed == path || localPath(trimmed) != trimmed {
		return "", false
	}
	found := v.Echo().NewContext(nil, nil)
	if v.Echo().Router().Find(http.MethodGet, v.page.URL(trimmed), found); found.Path() == "" {
		return "", false
	}
	if link.RawQuery != "" {
		trimmed += "?" + link.RawQuery
	}
	return v.page.URL(trimmed), true
}
