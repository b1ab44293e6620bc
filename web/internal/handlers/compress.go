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
type compressor chan *gzip.Writer

func newCompressor() (compressor, error) {
	writers := make(compressor, maxCompressors)
	for range maxCompressors {
		writer, err := gzip.NewWriterLevel(nil, gzip.DefaultCompression) // takes its memory when first used
		if err != nil {
			return nil, err
		}
		writers <- writer
	}
	return writers, nil
}

func (c compressor) pack(body []byte) []byte {
	writer := <-c
	defer func() { c <- writer }()
	var packed bytes.Buffer
	writer.Reset(&packed)
	_, _ = writer.Write(body) // a buffer takes everything
	_ = writer.Close()
	return packed.Bytes()
}
