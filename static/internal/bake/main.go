// Bake finishes static/dist after the bundler: it copies in the files that are
// served as they are, and writes a gzip and a Brotli form of every file.
package main

import (
	"bytes"
	"errors"
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/gzip" // pinned, so that the bytes do not change with the Go release
)

func main() {
	for _, source := range []string{
		"dist/app.css", "dist/more.css", "dist/app.js", "dist/live.js",
		"dist/later.css", "dist/later.js", "dist/offline.css", "dist/offline.js", "dist/worker.js",
		"dist/branding.css", "dist/admin.css", "dist/signin.css", "dist/signin.js",
		"vendor/htmx/htmx.min.js", "vendor/htmx/hx-sse.min.js", "img/icon.svg",
	} {
		if err := bake(source, filepath.Join("dist", filepath.Base(source))); err != nil {
			log.Fatal(err)
		}
	}
}

func bake(source, target string) error {
	plain, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	var gzipped, brotlied bytes.Buffer
	gzipper, err := gzip.NewWriterLevel(&gzipped, gzip.BestCompression)
	if err != nil {
		return err
	}
	for _, w := range []io.WriteCloser{gzipper, brotli.NewWriterLevel(&brotlied, brotli.BestCompression)} {
		if _, err := w.Write(plain); err != nil {
			return err
		}
		if err := w.Close(); err != nil {
			return err
		}
	}
	return errors.Join(
		os.WriteFile(target, plain, 0o644),
		os.WriteFile(target+".gz", gzipped.Bytes(), 0o644),
		os.WriteFile(target+".br", brotlied.Bytes(), 0o644),
	)
}
