package web

import (
	"context"
	"errors"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"numberbaseball/engine/match"
	"numberbaseball/engine/solver"
	"numberbaseball/templates"
	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/coach"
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
	return templates.Action{Label: t.Site.Play, Path: "/"}
}

// explain gives an error's status, and its cause in the player's language.
func explain(t *i18n.Messages, err error) (status int, words string) {
	const refused = http.StatusUnprocessableEntity
	if words := t.Refusal.Explain(err); words != "" {
		return refused, words
	}
	if e, ok := errors.AsType[solver.ConflictError](err); ok {
		return refused, t.Coach.Conflict(templates.FromOne(e.Rows))
	}
	if _, ok := errors.AsType[noDuelError](err); ok {
		return refused, t.Match.NoDuel
	}
	for _, known := range knownErrors(t) {
		if errors.Is(err, known.err) {
			return known.status, known.words
		}
	}
	return http.StatusInternalServerError, t.Site.Broken
}

type knownError struct {
	err    error
	status int
	words  string
}

func knownErrors(t *i18n.Messages) []knownError {
	const refused = http.StatusUnprocessableEntity
	return []knownError{
		{errNoCookies, refused, t.Site.NoCookies},
		{errLostCookie, refused, t.Board.LostCookie},
		{errStaleGame, refused, t.Board.StaleGame},
		{errNoReview, refused, t.Coach.NoReview},
		{errBadReview, http.StatusNotFound, t.Coach.BadReview},

		{match.ErrOutOfTurn, refused, t.Match.OutOfTurn},
		{match.ErrNotStarted, refused, t.Match.NotStarted},
		{match.ErrSecretSet, refused, t.Match.SecretSet},
		{match.ErrSeatDone, refused, t.Match.SeatDone},
		{match.ErrWrongKind, refused, t.Match.NotHere},
		{match.ErrOver, refused, t.Refusal.GameOver},

		{echo.ErrBadRequest, http.StatusBadRequest, t.Site.BadRequest},
		{echo.ErrForbidden, http.StatusForbidden, t.Site.CrossOrigin},
		{echo.ErrNotFound, http.StatusNotFound, t.Site.NotFound},
		{echo.ErrMethodNotAllowed, http.StatusMethodNotAllowed, t.Site.WrongMethod},
		{echo.ErrStatusRequestEntityTooLarge, http.StatusRequestEntityTooLarge, t.Site.TooLarge},
		{echo.ErrTooManyRequests, http.StatusTooManyRequests, t.Site.TooMany},
		{context.Canceled, http.StatusRequestTimeout, t.Site.Offline},
		{coach.ErrBusy, http.StatusServiceUnavailable, t.Coach.Busy},
		{store.ErrUnavailable, http.StatusServiceUnavailable, t.Record.Unavailable},
	}
}
