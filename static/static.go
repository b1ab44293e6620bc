// Package static embeds the styles, scripts and pictures, minified and
// compressed ahead of time, and names each by a hash of its content.
//
// It serves the baseball binary alone, and is no API: any name may change.
package static

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"path"
	"strings"
)

// Every target has optional chains. esbuild would rewrite them for a bug in Chrome 90 that needs a spread in an optional call.
//go:generate go run github.com/evanw/esbuild/cmd/esbuild@v0.28.2 css/app.css css/more.css css/later.css css/offline.css css/branding.css css/admin.css css/signin.css js/signin.js js/app.js js/live.js js/later.js js/offline.js js/worker.js --bundle --minify --target=chrome90,firefox102,ios15 --supported:optional-chain=true --entry-names=[name] --outdir=dist --log-level=warning
//go:generate go run ./internal/bake

//go:embed dist img/*.png
var files embed.FS

// Asset is one file. It is copied out of the binary each time, so an idle server holds none.
type Asset struct {
	Type string
	file string
}

// Plain returns the file as it is.
func (a Asset) Plain() []byte { return read(a.file) }

// Packed returns the file in a content coding, "br" or "gzip", or nil if it has no such form.
func (a Asset) Packed(coding string) []byte {
	return read(a.file + map[string]string{"br": ".br", "gzip": ".gz"}[coding])
}

// Assets finds the files by name.
type Assets struct {
	hashed map[string]string // "app.css" to "app.1a2b3c4d.css"
	assets map[string]Asset  // by both names
}

// Load reads and hashes the embedded files.
func Load() *Assets {
	types := map[string]string{
		".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
		".svg": "image/svg+xml", ".png": "image/png",
	}
	a := &Assets{hashed: map[string]string{}, assets: map[string]Asset{}}
	paths, _ := fs.Glob(files, "*/*") // the pattern is valid
	for _, file := range paths {
		name, extension := path.Base(file), path.Ext(file)
		if types[extension] == "" {
			continue
		}
		asset := Asset{Type: types[extension], file: file}
		sum := sha256.Sum256(asset.Plain())
		a.hashed[name] = strings.TrimSuffix(name, extension) + "." + hex.EncodeToString(sum[:4]) + extension
		a.assets[name], a.assets[a.hashed[name]] = asset, asset
	}
	return a
}

// read returns nil for a file that is absent.
func read(file string) []byte {
	data, _ := files.ReadFile(file)
	return data
}

// Hashed returns the name under which a file may be cached for ever.
func (a *Assets) Hashed(name string) string { return a.hashed[name] }

// Find returns a file by its plain or its hashed name.
func (a *Assets) Find(name string) (Asset, bool) {
	asset, ok := a.assets[name]
	return asset, ok
}
