package web

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

func (s *site) serveAsset(c echo.Context) error {
	name := c.Param("name")
	asset, ok := s.assets.Find(name)
	if !ok {
		return echo.ErrNotFound
	}
	header, body := c.Response().Header(), asset.Plain
	if s.assets.Hashed(name) == "" { // the name is itself the hashed one
		header.Set(echo.HeaderCacheControl, "public, max-age=31536000, immutable")
	}
	header.Set(echo.HeaderVary, echo.HeaderAcceptEncoding)
	switch {
	case asset.Brotli != nil && accepts(c.Request(), "br"):
		header.Set(echo.HeaderContentEncoding, "br")
		body = asset.Brotli
	case asset.Gzip != nil && accepts(c.Request(), "gzip"):
		header.Set(echo.HeaderContentEncoding, "gzip")
		body = asset.Gzip
	}
	return send(c, http.StatusOK, asset.Type, body)
}

type manifest struct {
	Name       string         `json:"name"`
	Language   string         `json:"lang"`
	Start      string         `json:"start_url"`
	Display    string         `json:"display"`
	Background string         `json:"background_color"`
	Icons      []manifestIcon `json:"icons"`
}

type manifestIcon struct {
	Source  string `json:"src"`
	Sizes   string `json:"sizes"`
	Purpose string `json:"purpose,omitempty"`
}

// serveManifest lets a phone put the game on its home screen.
func serveManifest(v *visit) error {
	p := &v.page
	header := v.Response().Header()
	header.Set(echo.HeaderContentType, "application/manifest+json")
	header.Set(echo.HeaderCacheControl, "private, max-age=86400")
	return v.JSON(http.StatusOK, manifest{
		Name: p.T.Site.Name, Language: p.T.Tag, Start: p.URL("/"), Display: "standalone", Background: "#f7f5ef",
		Icons: []manifestIcon{
			{Source: p.URL(p.AssetPath("icon.svg")), Sizes: "any"},
			{Source: p.URL(p.AssetPath("icon-192.png")), Sizes: "192x192", Purpose: "maskable"},
			{Source: p.URL(p.AssetPath("icon-512.png")), Sizes: "512x512", Purpose: "maskable"},
		},
	})
}
