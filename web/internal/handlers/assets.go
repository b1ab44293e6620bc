package handlers

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/static"
	"numberbaseball/templates"
)

// loadsNothing is the content security policy of a static file. It is shorter than a page's, which saves bytes on a first visit.
const loadsNothing = "default-src 'none';frame-ancestors 'none'"

const keptForGood = "public, max-age=31536000, immutable"

type assetHandler struct{ assets *static.Assets }

func (h assetHandler) register(g routes) {
	g.Frequent().GET("/static/:name", h.serve)
	g.Frequent().GET(templates.WorkerPath, h.serveWorker)
	g.Frequent().GET("/manifest.webmanifest", serveManifest)
	g.Frequent().Heavy().GET("/lamps/:card", serveLamps)
}

func (h assetHandler) serve(c echo.Context) error {
	name := c.Param("name")
	asset, ok := h.assets.Find(name)
	if !ok {
		return echo.ErrNotFound
	}
	header := c.Response().Header()
	header.Set(echo.HeaderContentSecurityPolicy, loadsNothing)
	if h.assets.Hashed(name) == "" { // the name is itself the hashed one
		header.Set(echo.HeaderCacheControl, keptForGood)
	}
	header.Set(echo.HeaderVary, echo.HeaderAcceptEncoding)
	for _, coding := range []string{"br", "gzip"} {
		if body := asset.Packed(coding); body != nil && accepts(c.Request(), coding) {
			header.Set(echo.HeaderContentEncoding, coding)
			return send(c, http.StatusOK, asset.Type, body)
		}
	}
	return send(c, http.StatusOK, asset.Type, asset.Plain())
}

type manifest struct {
	Name        string         `json:"name"`
	Description string         `json:"description,omitempty"`
	Language    string         `json:"lang"`
	Start       string         `json:"start_url"`
	Display     string         `json:"display"`
	Background  string         `json:"background_color"`
	Icons       []manifestIcon `json:"icons"`
}

type manifestIcon struct {
	Source  string `json:"src"`
	Sizes   string `json:"sizes"`
	Purpose string `json:"purpose,omitempty"`
}

// serveManifest lets a phone put the game on its home screen. A browser asks for it
// without cookies, so the language is in its address.
func serveManifest(c echo.Context) error {
	p := requestOf(c).Page
	p.T = cmp.Or(p.Sent.Language, p.T)
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "application/manifest+json")
	header.Set(echo.HeaderContentSecurityPolicy, loadsNothing)
	header.Set(echo.HeaderCacheControl, "private, max-age=86400")
	return c.JSON(http.StatusOK, manifest{
		Name: p.T.Site.Name, Description: p.About(""), Language: p.T.Tag,
		Start: p.URL("/"), Display: "standalone", Background: "#f7f5ef",
		Icons: []manifestIcon{
			{Source: p.URL(p.AssetPath("icon.svg")), Sizes: "any"},
			{Source: p.URL(p.AssetPath("icon-192.png")), Sizes: "192x192", Purpose: "maskable"},
			{Source: p.URL(p.AssetPath("icon-512.png")), Sizes: "512x512", Purpose: "maskable"},
		},
	})
}

// accepts reports whether the client takes a content coding.
func accepts(request *http.Request, coding string) bool {
	for offer := range strings.SplitSeq(request.Header.Get(echo.HeaderAcceptEncoding), ",") {
		if name, weight, _ := strings.Cut(offer, ";"); strings.TrimSpace(name) == coding {
			q, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(weight), "q="), 64)
			return err != nil || q > 0
		}
	}
	return false
}
