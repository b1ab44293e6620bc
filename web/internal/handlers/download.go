package handlers

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/model/record"
)

const csvType = "text/csv; charset=utf-8"

// saveAs makes a reply a download. The name is not escaped, so no player may choose it.
func saveAs(header http.Header, name string) {
	header.Set(echo.HeaderContentDisposition, `attachment; filename="`+name+`"`)
	header.Set(echo.HeaderCacheControl, "no-store")
}

func sendCSV(c echo.Context, name string, file []byte) error {
	saveAs(c.Response().Header(), "baseball-"+name+".csv")
	return send(c, http.StatusOK, csvType, file)
}

// downloadRecord streams the record as a file.
func downloadRecord(name, contentType string, write func(context.Context, record.PlayerID, io.Writer) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		req := requestOf(c)
		header := c.Response().Header()
		header.Set(echo.HeaderContentType, contentType)
		saveAs(header, name)
		err := write(req.Context, req.Player(), betweenTurns{req, c.Response()})
		if err != nil && c.Response().Committed {
			// Breaking the connection keeps half a file from passing for the whole.
			_ = http.NewResponseController(c.Response()).SetWriteDeadline(time.Unix(1, 0))
		} else if err != nil {
			header.Del(echo.HeaderContentType)
			header.Del(echo.HeaderContentDisposition)
		}
		return err
	}
}
