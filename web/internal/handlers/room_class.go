package handlers

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/room"
)

// registerClass adds the moves that a race room has for a lesson.
func (h roomHandler) registerClass(one routes) {
	one.POST("/settings", h.control(setUpRound), free)
	one.POST("/team", h.moveToTeam, free)
	one.POST("/rename", h.renameMember, free, checkName(h.refuseInRoom))
	one.POST("/readmit", h.onMember(rooms.Table.Readmit), free)
	one.POST("/freeze", h.toggle(rooms.Table.FreezeNames), free)
	one.POST("/suggested", h.toggle(rooms.Table.AllowOnlySuggestedNames), free)
	one.POST("/step", h.reveal, free)
	one.POST("/pastime", h.move("answer", rooms.Table.AnswerPastime, answerMove), free)
}

func (h roomHandler) reveal(c echo.Context) error {
	return h.move("", func(t rooms.Table, ctx context.Context, m move.Move) (*rooms.Room, error) {
		return t.Reveal(ctx, m, numberOrZero(c, "line"))
	}, answerMove)(c)
}

func setUpRound(c echo.Context, t rooms.Table) (*rooms.Room, error) {
	return t.SetUp(requestOf(c).Context, setupForm(c))
}

func setupForm(c echo.Context) room.SetupForm {
	return room.SetupForm{
		Length:  c.FormValue("length"),
		Digits:  c.FormValue("digits"),
		Innings: c.FormValue("innings"),
		Clock:   c.FormValue("clock"),
		Round:   c.FormValue("round"),
		Secrets: c.FormValue("secrets"),
		Level:   c.FormValue("level"),
		Teams:   c.FormValue("teams"),
		Rounds:  c.FormValue("rounds"),
	}
}

func (h roomHandler) moveToTeam(c echo.Context) error {
	return h.onMember(func(t rooms.Table, ctx context.Context, member int) (*rooms.Room, error) {
		team, err := numberField(c, "team")
		if err != nil {
			return nil, err
		}
		return t.SetTeam(ctx, member, team)
	})(c)
}

func (h roomHandler) renameMember(c echo.Context) error {
	return h.onMember(func(t rooms.Table, ctx context.Context, member int) (*rooms.Room, error) {
		return t.Rename(ctx, member, c.FormValue("name"))
	})(c)
}

func roomClassErrors(t *i18n.Messages) []knownError {
	return []knownError{
		{room.ErrHostSetsUp, statusRefused, t.Class.HostSetsUp},
		{room.ErrMidRound, statusRefused, t.Class.MidRound},
		{room.ErrDealOutdated, statusRefused, t.Class.DealOutdated},
		{room.ErrNoSuchMember, statusRefused, t.Class.NoSuchMember},
		{room.ErrNameFixed, statusRefused, t.Class.NameFixed},
		{room.ErrNotSuggested, statusRefused, t.Class.NotSuggested},
		{room.ErrRoundKind, statusRefused, t.Class.BadKind},
		{room.ErrSecrets, statusRefused, t.Class.BadSecrets},
		{room.ErrTeams, statusRefused, t.Class.BadTeams(room.MinTeams, room.MaxTeams)},
		{room.ErrRounds, statusRefused, t.Class.BadRounds(room.MaxEventRounds)},
		{room.ErrMakerStays, statusRefused, t.Class.MakerStays},
		{room.ErrNoSuchTeam, statusRefused, t.Class.NoSuchTeam},
		{rooms.ErrNotYourReport, http.StatusForbidden, t.Class.NotYourReport},
		{rooms.ErrNoReplay, http.StatusForbidden, t.Class.NoReplay},
	}
}
