package handlers

import (
	"errors"
	"fmt"
	"log/slog"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/admin"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
)

// errNotHost is answered as an unknown page is.
var errNotHost = fmt.Errorf("not signed in as the host: %w", echo.ErrNotFound)

// adminHandler signs the host in and out, and shows how the site is used.
type adminHandler struct {
	links admin.Links
	meter admin.Meter
	names adminNamesHandler
	log   *slog.Logger
}

func (h adminHandler) register(g routes) {
	host := g.Group("/admin", guard(h.admit))
	host.GET("", h.showUsage)
	host.GET("/:token", h.offerSignIn)
	host.POST("/:token", h.signIn, free)
	host.POST("/sign-out", h.signOut, free)
	h.names.register(host)
}

func (h adminHandler) isHost(c echo.Context) bool { return requestOf(c).Visitor.IsHost(h.links.Now()) }

// admit lets in the host, and the holder of a sign-in link to that link alone.
func (h adminHandler) admit(c echo.Context) error {
	if token := c.Param("token"); h.isHost(c) || token != "" && h.links.Valid(token) {
		return nil
	}
	return errNotHost
}

// offerSignIn spends nothing, since chat apps fetch links.
func (h adminHandler) offerSignIn(c echo.Context) error {
	if !h.links.Valid(c.Param("token")) {
		return redirect(c, "/admin") // the host has come back to a spent link
	}
	return render(c, templates.AdminSignInPage(requestOf(c).Page, c.Param("token")))
}

func (h adminHandler) signIn(c echo.Context) error {
	until, err := h.links.Spend(c.Param("token"))
	switch {
	case errors.Is(err, admin.ErrBadLink) && h.isHost(c): // sent twice
		return redirect(c, "/admin")
	case errors.Is(err, admin.ErrBadLink):
		return errNotHost
	case err != nil:
		return err
	}
	req := requestOf(c)
	if err := req.Visitor.SignInHost(until); err != nil {
		return err
	}
	h.log.InfoContext(req.Context, "admin", "action", "sign-in")
	return redirect(c, "/admin")
}

func (adminHandler) signOut(c echo.Context) error {
	requestOf(c).Visitor.SignOutHost()
	return redirect(c, "/")
}

func (h adminHandler) showUsage(c echo.Context) error {
	req := requestOf(c)
	usage, err := h.meter.Usage(req.Context)
	if err != nil {
		return err
	}
	return render(c, templates.UsagePage(req.Page, templates.Usage{
		Modes:      record.Activities(),
		Days:       viewsOf(usage.Days, usageDayView),
		Rooms:      usage.Rooms,
		Reported:   usage.Reported,
		Bytes:      usage.Bytes,
		LastBackup: usage.LastBackup,
	}))
}

func usageDayView(day store.UsageDay) templates.UsageDay {
	count := func(activity record.Activity) templates.UsageCount { return templates.UsageCount(day.Counts[activity]) }
	return templates.UsageDay{Date: day.Date, All: count(record.AnyActivity), ByMode: viewsOf(record.Activities(), count)}
}
