package handlers

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/admin"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/room"
	"numberbaseball/web/internal/store"
)

// namesHandler takes reports of names, and holds every form to the host's rules on them.
type namesHandler struct {
	names    *admin.Names
	basePath string
}

func (h namesHandler) register(g *echo.Group) {
	g.GET("/names", h.show)
	g.POST("/names", h.report)
}

func nameErrors(t *i18n.Messages) []knownError {
	return []knownError{
		{record.ErrNoPlace, http.StatusNotFound, t.Site.NotFound},
		{store.ErrNameGone, statusRefused, t.Names.Gone},
		{admin.ErrSuggestedOnly, statusRefused, t.Names.OnlySuggested},
		{admin.ErrNameReplaced, statusRefused, t.Names.NotAllowed},
		{admin.ErrOffLadder, statusRefused, t.Names.OffLadder},
		{admin.ErrSameName, statusRefused, t.Names.SameName},
	}
}

func placeView(place record.Place) templates.Place {
	return templates.Place{Kind: string(place.Kind), Key: place.Key}
}

func (h namesHandler) show(c echo.Context) error { return h.render(c, nil) }

func (h namesHandler) report(c echo.Context) error {
	place, err := record.ParsePlace(c.FormValue("place"))
	if err != nil {
		return err
	}
	if err := h.names.Report(requestOf(c).Context, callerOf(c), place, c.FormValue("shown")); err != nil {
		return h.render(c, err)
	}
	return redirect(c, placeView(place).ReportPath()+"&sent")
}

func (h namesHandler) render(c echo.Context, refused error) error {
	place, err := record.ParsePlace(c.FormValue("place"))
	if err != nil {
		return err
	}
	req := requestOf(c)
	names, err := h.names.Shown(req.Context, callerOf(c), place)
	if err != nil {
		return err
	}
	return renderOrRefuse(c, templates.ReportNamePage(req.Page, placeView(place), names, hasField(c, "sent")), refused)
}

// enforce is middleware. Every form sends its nickname as the field "name", and
// one left blank comes from the settings' cookie, so those two are all that it checks.
func (h namesHandler) enforce(c echo.Context) error {
	if !h.names.Ruled() {
		return nil
	}
	route := routePattern(c.Path(), h.basePath)
	sent, _ := room.ParseName(c.FormValue("name")) // one that does not parse is refused where it is used
	if sent == "" && isFrequent(route) || strings.HasPrefix(route, "/admin") {
		return nil
	}
	req := requestOf(c)
	rules := h.names.Rules(req.Context, req.Player(), sent, req.nickname())
	if rules.Check(req.nickname()) != nil {
		req.Settings.Nickname = ""
	}
	if rules.SuggestedOnly {
		ctx := templates.WithFixedName(c.Request().Context(), req.Page, req.suggestedName())
		c.SetRequest(c.Request().WithContext(ctx))
	}
	if c.Request().Method != http.MethodPost || route == "" {
		return nil
	}
	return admitName(c, route, sent, rules)
}

func admitName(c echo.Context, route, sent string, rules admin.Rules) error {
	if route == "/ladder" && rules.Restricted && isOn(c) {
		return admin.ErrOffLadder
	}
	if sent == "" && rules.SuggestedOnly && (route == "/queue" || route == "/ladder") {
		setName(c, requestOf(c).suggestedName()) // left blank, it would be the lasting one
	}
	err := rules.Check(sent)
	if err != nil && strings.HasPrefix(route, "/c/") {
		setName(c, "") // a challenge needs no name, and its guess must not be lost over one
		return nil
	}
	return err
}

func setName(c echo.Context, name string) {
	c.Request().Form.Set("name", name)
	c.Request().PostForm.Set("name", name)
}
