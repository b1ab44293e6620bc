package handlers

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine/match"
	"numberbaseball/engine/solver"
	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

const statusRefused = http.StatusUnprocessableEntity

// explain gives an error's status, and its cause in the player's language.
func explain(t *i18n.Messages, err error) (status int, words string) {
	if e, ok := errors.AsType[club.LineError](err); ok {
		status, words = explain(t, e.Err)
		return status, t.Roster.Line(e.Line, words)
	}
	if words := t.Refusal.Explain(err); words != "" {
		return statusRefused, words
	}
	if e, ok := errors.AsType[solver.ConflictError](err); ok {
		return statusRefused, t.Solver.Conflict(i18n.FromOne(e.Rows))
	}
	if none, ok := errors.AsType[play.NoDuelError](err); ok && none.Lost {
		return statusRefused, t.Match.LostDuel
	} else if ok {
		return statusRefused, t.Match.NoDuel
	}
	if e, ok := errors.AsType[room.UnfitError](err); ok {
		return statusRefused, t.Class.Unfit(e.Answer.String(), e.Row+1)
	}
	if errors.Is(err, limit.ErrQuota) {
		return http.StatusTooManyRequests, t.Record.OverQuota
	}
	if errors.Is(err, rooms.ErrTooManyMade) {
		return http.StatusTooManyRequests, t.Room.TooManyMade
	}
	if errors.As(err, new(limit.Error)) {
		return http.StatusTooManyRequests, t.Site.TooMany
	}
	for _, known := range slices.Concat(knownErrors(t), roomErrors(t), nameErrors(t), signInErrors(t), roomClassErrors(t), trainingErrors(t), clubErrors(t), clubClassErrors(t)) {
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
	return []knownError{
		{errNoCookies, statusRefused, t.Site.NoCookies},
		{play.ErrLostCookie, statusRefused, t.Board.LostCookie},
		{move.ErrStaleGame, statusRefused, t.Board.StaleGame},
		{play.ErrNoReview, statusRefused, t.Review.NoReview},
		{play.ErrNotRecorded, http.StatusNotFound, t.Review.NotRecorded},
		{critique.ErrBadLink, http.StatusNotFound, t.Review.BadReview},
		{play.ErrNotFinished, http.StatusForbidden, t.Review.NotYet},
		{play.ErrFutureDaily, http.StatusNotFound, t.Daily.Future},
		{play.ErrDayOver, statusRefused, t.Daily.DayOver},
		{play.ErrPlayed, statusRefused, t.Daily.Played},
		{record.ErrNoChallenge, http.StatusNotFound, t.Challenge.BadLink},
		{play.ErrOwnChallenge, statusRefused, t.Challenge.Own},
		{store.ErrTooManyChallenges, statusRefused, t.Challenge.TooMany},

		{match.ErrOutOfTurn, statusRefused, t.Match.OutOfTurn},
		{match.ErrNotStarted, statusRefused, t.Match.NotStarted},
		{match.ErrSecretSet, statusRefused, t.Match.SecretSet},
		{match.ErrSeatDone, statusRefused, t.Match.SeatDone},
		{match.ErrWrongKind, statusRefused, t.Match.NotHere},
		{match.ErrOver, statusRefused, t.Refusal.GameOver},

		{echo.ErrBadRequest, http.StatusBadRequest, t.Site.BadRequest},
		{echo.ErrForbidden, http.StatusForbidden, t.Site.CrossOrigin},
		{echo.ErrNotFound, http.StatusNotFound, t.Site.NotFound},
		{echo.ErrMethodNotAllowed, http.StatusMethodNotAllowed, t.Site.WrongMethod},
		{echo.ErrStatusRequestEntityTooLarge, http.StatusRequestEntityTooLarge, t.Site.TooLarge},
		{echo.ErrServiceUnavailable, http.StatusServiceUnavailable, t.Site.Offline},
		{context.Canceled, http.StatusRequestTimeout, t.Site.Offline},
		{coach.ErrBusy, http.StatusServiceUnavailable, t.Coach.Busy},
		{store.ErrUnavailable, http.StatusServiceUnavailable, t.Record.Unavailable},
	}
}

func roomErrors(t *i18n.Messages) []knownError {
	return []knownError{
		{rooms.ErrUnknown, http.StatusNotFound, t.Room.Unknown},
		{room.ErrLookAlike, http.StatusNotFound, t.Room.LookAlike},
		{room.ErrNotCode, http.StatusNotFound, t.Room.NotCode},
		{store.ErrRoomExpired, http.StatusGone, t.Room.Expired},
		{room.ErrNoCode, statusRefused, t.Room.NoCode},
		{room.ErrKind, statusRefused, t.Room.BadKind},
		{room.ErrClock, statusRefused, t.Room.BadClock},
		{nickname.ErrBlank, statusRefused, t.Room.NoName},
		{nickname.ErrTooLong, statusRefused, t.Room.NameTooLong(nickname.MaxLength)},
		{store.ErrTooManyRooms, statusRefused, t.Room.TooMany(store.RoomsPerPlayer)},

		{room.ErrFull, statusRefused, t.Room.Full},
		{room.ErrLocked, statusRefused, t.Room.Locked},
		{room.ErrRemoved, statusRefused, t.Room.Removed},
		{room.ErrNoPlayer, statusRefused, t.Room.NotMember},
		{room.ErrNotMember, statusRefused, t.Room.NotMember},
		{room.ErrNotHost, statusRefused, t.Room.NotHost},
		{room.ErrHostPresent, statusRefused, t.Room.HostPresent},
		{room.ErrRivalPresent, statusRefused, t.Room.RivalPresent},
		{room.ErrOtherSeries, statusRefused, t.Rivals.OtherSeries},
		{room.ErrSeriesOn, statusRefused, t.Rivals.ClockSettles},
		{room.ErrTooFew, statusRefused, t.Room.TooFew},
		{room.ErrNoRival, statusRefused, t.Room.RivalLeft},
		{room.ErrNotSeated, statusRefused, t.Room.NotSeated},
		{room.ErrStaleRound, statusRefused, t.Board.StaleGame},
		{room.ErrTimeUp, statusRefused, t.Room.TimeUp},
		{room.ErrRemoveSelf, statusRefused, t.Room.CannotRemove},
		{room.ErrRemoveInDuel, statusRefused, t.Room.CannotRemove},

		{live.ErrServerFull, http.StatusServiceUnavailable, t.Room.Crowded},
		{live.ErrTopicFull, http.StatusServiceUnavailable, t.Room.Crowded},
		{live.ErrClosed, http.StatusServiceUnavailable, t.Site.Offline},
	}
}
