package web

import (
	"bytes"
	"net/http"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"
	"github.com/skip2/go-qrcode"

	"numberbaseball/templates"
)

// compressFrom is the size from which a reply is worth compressing. A guess's stays below it.
const compressFrom = 2048

// render sends a page or a fragment in one write.
func (v *visit) render(status int, component templ.Component) error {
	body := templ.GetBuffer()
	defer templ.ReleaseBuffer(body)
	if err := component.Render(v.ctx, body); err != nil {
		return err
	}
	header := v.Response().Header()
	header.Set(echo.HeaderCacheControl, "no-store")
	if body.Len() >= compressFrom && accepts(v.Request(), "gzip") {
		packed := templ.GetBuffer()
		defer templ.ReleaseBuffer(packed)
		if err := v.compress(packed, body.Bytes()); err != nil {
			return err
		}
		header.Set(echo.HeaderContentEncoding, "gzip")
		body = packed
	}
	return send(v.Context, status, "text/html; charset=utf-8", body.Bytes())
}

func send(c echo.Context, status int, contentType string, body []byte) error {
	c.Response().Header().Set(echo.HeaderContentLength, strconv.Itoa(len(body)))
	return c.Blob(status, contentType, body)
}

func (v *visit) show(page templ.Component) error { return v.render(http.StatusOK, page) }

// compress borrows one of a few compressors, which are large: a crowd must not make one each.
func (s *site) compress(packed *bytes.Buffer, plain []byte) error {
	compressor := <-s.compressors
	defer func() { s.compressors <- compressor }()
	if compressor == nil {
		compressor = gzip.NewWriter(packed)
	}
	compressor.Reset(packed)
	if _, err := compressor.Write(plain); err != nil {
		return err
	}
	return compressor.Close()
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

// goTo leads to a page of the site, so that a reload never sends a form again.
func (v *visit) goTo(path string) error {
	if v.htmx() {
		v.Response().Header().Set("Hx-Redirect", v.page.URL(path))
		return v.show(templates.Onward(&v.page, path))
	}
	v.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	return v.Redirect(http.StatusSeeOther, v.page.URL(path))
}

// renderBoard replaces the whole board of an open page.
func (v *visit) renderBoard(status int, board *templates.Board) error {
	header := v.Response().Header()
	header.Set("Hx-Retarget", "#board")
	header.Set("Hx-Reswap", "outerMorph")
	return v.render(status, templates.BoardReply(&v.page, board))
}

// sendQR sends the link of a page as a picture, which the style sheet scales.
func (v *visit) sendQR(path, cacheControl string) error {
	const pixelsAModule = -4
	picture, err := qrcode.Encode(v.page.Link(path), qrcode.Medium, pixelsAModule)
	if err != nil {
		return echo.ErrBadRequest // only an absurd Host header makes a link too long
	}
	v.Response().Header().Set(echo.HeaderCacheControl, cacheControl)
	return send(v.Context, http.StatusOK, "image/png", picture)
}
