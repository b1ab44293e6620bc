package handlers

import (
	"bytes"
	"crypto/sha256"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/export"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/club"
)

// keptProgressFiles bounds their memory: the longest is 2 MB.
const keptProgressFiles = 2

// progressFiles keeps the latest downloads, by a digest of all that they are made from.
// Without it, BenchmarkProgressDownload takes twice the 50 ms that a repeated request may.
type progressFiles = lru.Cache[[sha256.Size]byte, []byte]

func newProgressFiles() *progressFiles {
	files, _ := lru.New[[sha256.Size]byte, []byte](keptProgressFiles) // fails only for a size below 1
	return files
}

func (h clubHandler) downloadProgress(files *progressFiles) clubPage {
	return func(c echo.Context, view club.View) error {
		req := requestOf(c)
		digest, err := h.clubs.Store.GradebookDigest(req.Context, view.ID)
		if err != nil {
			return err
		}
		key := sha256.Sum256(fmt.Appendf(digest, "%s %#v", req.Page.T.Tag, view.Where(view.Kind.Takes)))
		file, kept := files.Get(key)
		if !kept {
			if file, err = h.writeProgress(req, view); err != nil {
				return err
			}
			files.Add(key, file)
		}
		return sendCSV(c, "progress-"+string(h.clubs.Today()), file)
	}
}

func (h clubHandler) writeProgress(req *request, view club.View) ([]byte, error) {
	book, err := h.clubs.Gradebook(req.Context, view, store.Pages{})
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = export.ProgressCSV(&file, book, func(task club.Task) string { return templates.TaskTitle(req.Page, task) })
	return file.Bytes(), err
}
