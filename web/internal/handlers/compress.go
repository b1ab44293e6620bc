package handlers

import (
	"bytes"

	"github.com/klauspost/compress/gzip"
)

const (
	// compressFrom is the size from which a reply is worth compressing. A guess's stays below it.
	compressFrom = 2048
	// maxCompressors bounds their memory, which is about a megabyte each.
	maxCompressors = 4
)

// A compressor packs a whole reply in memory, so a slow reader holds only the packed bytes.
// Middleware would lend each reader a gzip writer until it had read to the end.
type compressor struct {
	turns chan struct{}
	idle  chan *gzip.Writer // made only when all are busy, so a quiet server holds one
}

func newCompressor() compressor {
	return compressor{turns: make(chan struct{}, maxCompressors), idle: make(chan *gzip.Writer, maxCompressors)}
}

func (c compressor) pack(body []byte) []byte {
	c.turns <- struct{}{}
	defer func() { <-c.turns }()
	var packed bytes.Buffer
	var writer *gzip.Writer
	select {
	case writer = <-c.idle:
		writer.Reset(&packed)
	default:
		writer = gzip.NewWriter(&packed)
	}
	_, _ = writer.Write(body) // a buffer takes everything
	_ = writer.Close()
	c.idle <- writer
	return packed.Bytes()
}
