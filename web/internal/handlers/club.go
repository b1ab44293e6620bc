package handlers

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/clubs"
	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/club"
)

// clubHandler makes clubs, lets people in, and shows each their club's page.
type clubHandler struct {
	clubs *clubs.Clubs
	codes *limit.Codes
}

// A clubPage serves a request about the club in its path.
type clubPage func(echo.Context, club.View) error

func (h clubHandler) register(g routes) {
	g.GET("/clubs", h.showForm)
	g.POST("/clubs", h.create, costsLink)

	one := g.Group("/clubs/:id")
	one.GET("", h.forMember(h.show), g.offersWayBack)
	one.Frequent().GET("/qr.png", h.forAnyone(showClubQR))
	one.Heavy().GET("/dailies/:number", h.forMember(h.showGames))
	one.POST("/join", h.forAnyone(h.join), costsLink)
	h.registerDetails(one)
	h.registerRoster(one)
	h.registerAssignments(one)
	h.registerGradebook(one)
}

func clubErrors(t *i18n.Messages) []knownError {
	return []knownError{
		{club.ErrUnknown, http.StatusNotFound, t.Club.Unknown},
		{club.ErrKind, statusRefused, t.Club.BadKind},
		{club.ErrNoTitle, statusRefused, t.Club.NoTitle},
		{club.ErrLongTitle, statusRefused, t.Club.LongTitle(club.MaxTitle)},
		{club.ErrBarredTitle, statusRefused, t.Club.BarredTitle},
		{club.ErrFull, statusRefused, t.Club.Full(club.MaxMembers)},
		{club.ErrTooMany, statusRefused, t.Club.TooMany(club.PerPlayer)},
		{club.ErrLocked, statusRefused, t.Club.Locked},
		{club.ErrRemoved, statusRefused, t.Club.Removed},
		{club.ErrNotMember, http.StatusForbidden, t.Club.NotMember},
		{club.ErrNotOwner, http.StatusForbidden, t.Club.NotOwner},
		{club.ErrNoSuchMember, statusRefused, t.Club.NoSuchMember},
		{club.ErrRemoveSelf, statusRefused, t.Club.RemoveSelf},
		{club.ErrLastOwner, statusRefused, t.Club.LastOwner},
		{club.ErrCard, statusRefused, t.Club.Card},
		{club.ErrNoWeek, statusRefused, t.Week.NoWeek},
		{club.ErrUnsure, statusRefused, t.Club.Unsure},
	}
}

func (h clubHandler) forAnyone(serve clubPage) echo.HandlerFunc {
	return func(c echo.Context) error {
		req := requestOf(c)
		c.Response().Header().Set("X-Robots-Tag", "noindex")
		view, err := h.clubs.Find(req.Context, req.Player(), c.Param("id"))
		if err != nil {
			return err
		}
		return serve(c, view)
	}
}

// forMember shows anyone else the club's door. Only the club's own page does so without a refusal.
func (h clubHandler) forMember(serve clubPage) echo.HandlerFunc {
	return h.forAnyone(func(c echo.Context, view club.View) error {
		if c.Request().Method != http.MethodPost {
			// Before a form is sent, so that sending it twice makes no second member.
			if err := requestOf(c).renewPlayer(); err != nil {
				return err
			}
		}
		switch {
		case view.You.Here():
			return serve(c, view)
		case c.Path() == requestOf(c).Page.URL("/clubs/:id"):
			return showDoor(c, view, nil)
		}
		return showDoor(c, view, club.ErrNotMember)
	})
}

// forOwner refuses a member who is no owner.
func (h clubHandler) forOwner(serve clubPage) echo.HandlerFunc {
	return h.forMember(func(c echo.Context, view club.View) error {
		if err := view.You.CheckOwner(); err != nil {
			return err
		}
		return serve(c, view)
	})
}

func showDoor(c echo.Context, view club.View, refused error) error {
	req := requestOf(c)
	var barred string
	if view.Barred != nil {
		_, barred = explain(req.Page.T, view.Barred)
	}
	return renderOrRefuse(c, templates.ClubDoor(req.Page, view, shownName(c, cmp.Or(view.You.Name, req.suggestedName())), barred), refused)
}

func showClubQR(c echo.Context, view club.View) error {
	return sendQR(c, templates.ClubPath(view.ID), "private, max-age=86400")
}

func (h clubHandler) show(c echo.Context, view club.View) error {
	if view.Kind == club.Class {
		return h.showClass(c, view)
	}
	return h.showFriends(c, view)
}

func (h clubHandler) showForm(c echo.Context) error {
	return renderClubForm(c, requestOf(c).renewPlayer())
}

func renderClubForm(c echo.Context, refused error) error {
	req := requestOf(c)
	kind, _ := club.ParseKind(c.FormValue("kind")) // a bad one is refused where it is used
	form := templates.ClubForm{Kind: kind, Title: shownTitle(c, ""), Name: shownName(c, req.nickname())}
	return renderOrRefuse(c, templates.NewClubPage(req.Page, form), refused)
}

func (h clubHandler) create(c echo.Context) error {
	kind, kindErr := club.ParseKind(c.FormValue("kind"))
	title, titleErr := readTitle(c)
	name, nameErr := vetName(c, nameOrSuggestion(c))
	if err := cmp.Or(kindErr, titleErr, nameErr); err != nil {
		return renderClubForm(c, err)
	}
	req := requestOf(c)
	maker, err := req.Visitor.EnsurePlayer()
	if err != nil {
		return err
	}
	id, err := h.clubs.Make(req.Context, maker, store.NewClub{Kind: kind, Title: title, Name: name, Once: hasField(c, "once")})
	if err != nil {
		return renderClubForm(c, err)
	}
	rememberClubName(c, kind, name)
	return redirect(c, templates.ClubPath(id))
}

func (h clubHandler) join(c echo.Context, view club.View) error {
	req := requestOf(c)
	player, err := req.Visitor.EnsurePlayer()
	if err != nil {
		return err
	}
	name, err := vetName(c, nameOrSuggestion(c))
	if err == nil {
		err = h.clubs.Join(req.Context, player, view.ID, name)
	}
	if view.You.Here() && (err != nil || hasField(c, "layout")) {
		return answerInDetails(c, view, err)
	} else if err != nil {
		return showDoor(c, view, err)
	}
	if joined, err := h.clubs.Find(req.Context, player, c.Param("id")); err == nil {
		rememberClubName(c, joined.Kind, name)
	}
	return redirect(c, templates.ClubPath(view.ID))
}

// rememberClubName leaves out a name in a class, which is often a real one, so that no public form offers it.
func rememberClubName(c echo.Context, kind club.Kind, name string) {
	if kind == club.Friends {
		requestOf(c).rememberName(name)
	}
}

// readTitle holds a title to the rules on names.
func readTitle(c echo.Context) (string, error) {
	req := requestOf(c)
	title, err := club.ParseTitle(c.FormValue("title"))
	if err == nil && req.names.Rules(req.Context, req.Player(), title).CheckPublic(title) != nil {
		return "", club.ErrBarredTitle
	}
	return title, err
}

// shownTitle fills a title's field as shownName does a name's.
func shownTitle(c echo.Context, usual string) string {
	switch {
	case nameRulesOf(c).SuggestedOnly():
		return cmp.Or(usual, requestOf(c).suggestedName())
	case c.Request().PostForm.Has("title"):
		return c.FormValue("title")
	}
	return usual
}
