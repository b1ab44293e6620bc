package handlers

import (
	"bytes"
	"sync"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzip"
)

// compressFrom is the size from which a reply is worth compressing. A guess's stays below it.
const compressFrom = 2048

// A compressor packs a whole reply in memory, so a slow reader holds only the packed bytes.
// Middleware would lend each reader a gzip writer, and the plain page, until it had read to the end.
type compressor struct{ idle sync.Pool }

func (c *compressor) pack(body []byte) []byte {
	writer, reused := c.idle.Get().(*gzip.Writer)
	if !reused {
		// The default level saves a tenth of the bytes, and costs more than rendering them. This one keeps no tables.
		writer, _ = gzip.NewWriterLevel(nil, gzip.StatelessCompression)
	}
	defer c.idle.Put(writer)
	packed := templ.GetBuffer()
	defer templ.ReleaseBuffer(packed)
	writer.Reset(packed)
	_, _ = writer.Write(body) // a buffer takes everything
	_ = writer.Close()
	return bytes.Clone(packed.Bytes())
}
