package handlers

import (
	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/clubs"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
)

func (h clubHandler) registerDetails(one routes) {
	one.GET("/details", h.forMember(func(c echo.Context, view club.View) error { return renderClubDetails(c, view, nil) }))
	one.GET("/reports", h.forMember(h.showReports))
	one.POST("/leave", h.forAnyone(h.leave), free)
	one.POST("/delete", h.forOwner(h.delete), free)
	one.POST("/rename", h.forOwner(h.retitle), free)
	one.POST("/name", h.forOwner(h.renameMember), free)
	one.POST("/lock", h.forOwner(h.lock), free)
	one.POST("/remove", h.forOwner(h.onMember((*club.Club).Remove)), free)
	one.POST("/let-back", h.forOwner(h.onMember((*club.Club).LetBack)), free)
	one.POST("/owner", h.forOwner(h.setOwner), free)
}

func renderClubDetails(c echo.Context, view club.View, refused error) error {
	details := templates.ClubDetails{View: view, TypedTitle: shownTitle(c, view.Title), TypedName: shownName(c, view.You.Name)}
	return renderOrRefuse(c, templates.ClubDetailsPage(requestOf(c).Page, details), refused)
}

func answerInDetails(c echo.Context, view club.View, err error) error {
	if err != nil {
		return renderClubDetails(c, view, err)
	}
	return redirect(c, templates.ClubPath(view.ID)+"/details")
}

func (h clubHandler) change(c echo.Context, view club.View, change clubs.Change) error {
	req := requestOf(c)
	return h.clubs.Change(req.Context, req.Player(), view.ID, change)
}

// onMember applies an owner's change to the member whom the form names.
func (h clubHandler) onMember(change func(found *club.Club, owner record.PlayerID, number int) error) clubPage {
	return func(c echo.Context, view club.View) error {
		number := numberOrZero(c, "member") // no member has the number 0
		err := h.change(c, view, func(found *club.Club, owner record.PlayerID) error { return change(found, owner, number) })
		return answerInDetails(c, view, err)
	}
}

func (h clubHandler) setOwner(c echo.Context, view club.View) error {
	owns := isOn(c)
	return h.onMember(func(found *club.Club, owner record.PlayerID, number int) error {
		return found.SetOwner(owner, number, owns)
	})(c, view)
}

func (h clubHandler) renameMember(c echo.Context, view club.View) error {
	name, err := vetName(c, c.FormValue("name"))
	if err != nil {
		return answerInDetails(c, view, err)
	}
	return h.onMember(func(found *club.Club, owner record.PlayerID, number int) error {
		return found.RenameMember(owner, number, name)
	})(c, view)
}

func (h clubHandler) lock(c echo.Context, view club.View) error {
	locked := isOn(c)
	return answerInDetails(c, view, h.change(c, view, func(found *club.Club, owner record.PlayerID) error { return found.SetLocked(owner, locked) }))
}

func (h clubHandler) retitle(c echo.Context, view club.View) error {
	title, err := readTitle(c)
	if err == nil {
		err = h.change(c, view, func(found *club.Club, owner record.PlayerID) error { return found.Retitle(owner, title) })
	}
	return answerInDetails(c, view, err)
}

func (h clubHandler) leave(c echo.Context, view club.View) error {
	if !view.You.Here() { // the form was sent twice
		return redirect(c, "/versus")
	}
	if err := h.change(c, view, (*club.Club).Leave); err != nil {
		return renderClubDetails(c, view, err)
	}
	return redirect(c, "/versus")
}

func (h clubHandler) delete(c echo.Context, view club.View) error {
	err := club.ErrUnsure
	if c.FormValue("sure") == "true" {
		err = h.change(c, view, (*club.Club).Disband)
	}
	if err != nil {
		return refusal{cause: err, page: templates.DeleteClubPage(requestOf(c).Page, view)}
	}
	return redirect(c, "/versus")
}

func (h clubHandler) showReports(c echo.Context, view club.View) error {
	req := requestOf(c)
	reports, err := h.clubs.Reports(req.Context, view)
	if err != nil {
		return err
	}
	return render(c, templates.ClubReportsPage(req.Page, view, reports))
}
