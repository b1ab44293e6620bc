package handlers

import (
	"bytes"
	"sync"

	"github.com/klauspost/compress/gzip"
)

// compressFrom is the size from which a reply is worth compressing. A guess's stays below it.
const compressFrom = 2048

// A compressor packs a whole reply in memory, so a slow reader holds only the packed bytes.
// Middleware would lend each reader a gzip writer, of a megabyte, until it had read to the end.
type compressor struct{ pages, fragments sync.Pool }

// pack spends less on a fragment, since every game takes several. A page counts towards the budget of a first visit.
func (c *compressor) pack(body []byte, fragment bool) []byte {
	idle, level := &c.pages, gzip.DefaultCompression
	if fragment {
		idle, level = &c.fragments, gzip.BestSpeed
	}
	writer, reused := idle.Get().(*gzip.Writer)
	if !reused {
		writer, _ = gzip.NewWriterLevel(nil, level) // the level is valid
	}
	defer idle.Put(writer)
	var packed bytes.Buffer
	writer.Reset(&packed)
	_, _ = writer.Write(body) // a buffer takes everything
	_ = writer.Close()
	return packed.Bytes()
}
