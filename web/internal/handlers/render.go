package handlers

import (
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"
	"github.com/skip2/go-qrcode"

	"numberbaseball/templates"
)

// compressFrom is the size from which a reply is worth compressing. A guess's stays below it.
const compressFrom = 2048

// A compressor wraps single replies. As middleware it would hold back a stream's headers, and add to the memory of each.
type compressor func(http.Handler) http.HandlerFunc

func newCompressor() (compressor, error) {
	return gzhttp.NewWrapper(gzhttp.EnableZstd(false)) // zstd's encoders are several times as large
}

func render(c echo.Context, component templ.Component) error {
	return renderStatus(c, http.StatusOK, component)
}

// renderStatus sends a page or a fragment in one write.
func renderStatus(c echo.Context, status int, component templ.Component) error {
	body := templ.GetBuffer()
	defer templ.ReleaseBuffer(body)
	if err := component.Render(c.Request().Context(), body); err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	const html = "text/html; charset=utf-8"
	if body.Len() < compressFrom {
		return send(c, status, html, body.Bytes())
	}
	var err error
	requestOf(c).compress(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set(echo.HeaderContentType, html)
		w.Header().Set(echo.HeaderContentLength, strconv.Itoa(body.Len())) // dropped if it is compressed
		w.WriteHeader(status)
		_, err = w.Write(body.Bytes())
	}))(c.Response(), c.Request())
	return err
}

func send(c echo.Context, status int, contentType string, body []byte) error {
	c.Response().Header().Set(echo.HeaderContentLength, strconv.Itoa(len(body)))
	return c.Blob(status, contentType, body)
}

// renderBoard replaces the whole board of an open page.
func renderBoard(c echo.Context, status int, board *templates.Board) error {
	header := c.Response().Header()
	header.Set("Hx-Retarget", "#board")
	header.Set("Hx-Reswap", "outerMorph")
	return renderStatus(c, status, templates.BoardReply(requestOf(c).Page, board))
}

// redirect leads to a page of the site, so that a reload never sends a form again.
func redirect(c echo.Context, path string) error {
	page := requestOf(c).Page
	if isHTMX(c) {
		c.Response().Header().Set("Hx-Redirect", page.URL(path))
		return render(c, templates.RedirectReply(page, path))
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	return c.Redirect(http.StatusSeeOther, page.URL(path))
}

// sendQR sends the link of a page as a picture, which the style sheet scales.
func sendQR(c echo.Context, path, cacheControl string) error {
	const pixelsAModule = -4
	picture, err := qrcode.Encode(requestOf(c).Page.Link(path), qrcode.Medium, pixelsAModule)
	if err != nil {
		return echo.ErrBadRequest // only an absurd Host header makes a link too long
	}
	c.Response().Header().Set(echo.HeaderCacheControl, cacheControl)
	return send(c, http.StatusOK, "image/png", picture)
}

// viewsOf turns each domain value into the form that templates takes, since it cannot import an internal package of web.
func viewsOf[Value, View any](values []Value, view func(Value) View) []View {
	views := make([]View, len(values))
	for i, value := range values {
		views[i] = view(value)
	}
	return views
}
