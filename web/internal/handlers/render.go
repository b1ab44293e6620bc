package handlers

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
	"github.com/skip2/go-qrcode"

	"numberbaseball/templates"
	"numberbaseball/web/internal/server/conns"
)

func render(c echo.Context, component templ.Component) error {
	return renderStatus(c, http.StatusOK, component)
}

// renderStatus sends a page or a fragment in one write, so one that fails halfway can still become an error page.
func renderStatus(c echo.Context, status int, component templ.Component) error {
	body, err := encode(c, component)
	if errors.Is(err, errLongPage) {
		return inTurn(func(c echo.Context) error { return renderStatus(c, status, component) })(c)
	}
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	return send(c, status, "text/html; charset=utf-8", body)
}

// encode returns the bytes to send. They are a copy, so that a slow reader holds no more than those.
func encode(c echo.Context, component templ.Component) ([]byte, error) {
	body := templ.GetBuffer()
	defer templ.ReleaseBuffer(body)
	var out io.Writer = body
	if requestOf(c).leaveTurn == nil {
		out = shortPage{body}
	}
	if err := component.Render(c.Request().Context(), out); err != nil {
		return nil, err
	}
	if body.Len() >= compressFrom {
		header := c.Response().Header()
		header.Add(echo.HeaderVary, echo.HeaderAcceptEncoding)
		if accepts(c.Request(), "gzip") {
			header.Set(echo.HeaderContentEncoding, "gzip")
			return requestOf(c).compress.pack(body.Bytes()), nil
		}
	}
	return bytes.Clone(body.Bytes()), nil
}

// send counts a reply against the server's budget for as long as it waits for its reader.
func send(c echo.Context, status int, contentType string, body []byte) error {
	defer conns.Hold(c.Request().Context(), len(body))()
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
