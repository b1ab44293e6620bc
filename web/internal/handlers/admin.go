package handlers

import (
	"errors"
	"fmt"
	"log/slog"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/admin"
)

// errNotAdmin is answered as an unknown page is.
var errNotAdmin = fmt.Errorf("not signed in as the admin: %w", echo.ErrNotFound)

// adminHandler signs the admin in and out, and shows how the site is used.
type adminHandler struct {
	links admin.Links
	meter admin.Meter
	names adminNamesHandler
	log   *slog.Logger
}

func (h adminHandler) register(g routes) {
	pages := g.Group("/admin", guard(h.admit))
	pages.GET("", h.showUsage)
	pages.GET("/:token", h.offerSignIn)
	pages.POST("/:token", h.signIn, free)
	pages.POST("/sign-out", h.signOut, free)
	h.names.register(pages)
}

func (h adminHandler) isAdmin(c echo.Context) bool {
	return h.links.SignedIn(requestOf(c).Visitor.AdminSignIn())
}

// admit lets in the admin, and the holder of a sign-in link to that link alone.
func (h adminHandler) admit(c echo.Context) error {
	if token := c.Param("token"); h.isAdmin(c) || token != "" && h.links.Valid(token) {
		return nil
	}
	return errNotAdmin
}

// offerSignIn spends nothing, since chat apps fetch links.
func (h adminHandler) offerSignIn(c echo.Context) error {
	if !h.links.Valid(c.Param("token")) {
		return redirect(c, "/admin") // the admin has come back to a spent link
	}
	return render(c, templates.AdminSignInPage(requestOf(c).Page, c.Param("token")))
}

func (h adminHandler) signIn(c echo.Context) error {
	err := h.links.Spend(c.Param("token"))
	switch {
	case errors.Is(err, admin.ErrBadLink) && h.isAdmin(c): // sent twice
		return redirect(c, "/admin")
	case errors.Is(err, admin.ErrBadLink):
		return errNotAdmin
	case err != nil:
		return err
	}
	req := requestOf(c)
	if err := req.Visitor.SignInAdmin(c.Param("token")); err != nil {
		return err
	}
	h.log.InfoContext(req.Context, "admin", "action", "sign-in")
	return redirect(c, "/admin")
}

func (h adminHandler) signOut(c echo.Context) error {
	visitor := requestOf(c).Visitor
	if err := h.links.SignOut(visitor.AdminSignIn()); err != nil {
		return err
	}
	visitor.SignOutAdmin()
	return redirect(c, "/")
}

func (h adminHandler) showUsage(c echo.Context) error {
	req := requestOf(c)
	usage, err := h.meter.Usage(req.Context)
	if err != nil {
		return err
	}
	return render(c, templates.UsagePage(req.Page, usage))
}
