package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"image/png"
	"io"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
)

func TestEveryFileIsNamedByItsContent(t *testing.T) {
	assets := Load()
	for name, hashed := range assets.hashed {
		asset, found := assets.Find(hashed)
		sum := sha256.Sum256(asset.Plain())
		if !found || len(asset.Plain()) == 0 || !strings.HasSuffix(hashed, fmt.Sprintf(".%x%s", sum[:4], path.Ext(name))) {
			t.Errorf("%s is served as %s", name, hashed)
		}
	}
	for _, name := range []string{"", "app.css.gz", "dist/app.css", "app.00000000.css"} {
		if _, found := assets.Find(name); found {
			t.Errorf("%q is served", name)
		}
	}
}

func TestEveryTextFileUnpacksToItselfAndNamesNoOtherSite(t *testing.T) {
	assets, address := Load(), regexp.MustCompile(`https?://[a-z0-9.-]+`)
	for name := range assets.hashed {
		asset, _ := assets.Find(name)
		if asset.Type == "image/png" {
			continue
		}
		gzipped, err := gzip.NewReader(bytes.NewReader(asset.Packed("gzip")))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, packed := range []io.Reader{gzipped, brotli.NewReader(bytes.NewReader(asset.Packed("br")))} {
			if plain, err := io.ReadAll(packed); err != nil || !bytes.Equal(plain, asset.Plain()) {
				t.Errorf("%s: its %T form is stale (%v): run go generate ./static", name, packed, err)
			}
		}
		for _, site := range address.FindAllString(string(asset.Plain()), -1) {
			if site != "http://www.w3.org" { // a namespace, which nothing fetches
				t.Errorf("%s names %s", name, site)
			}
		}
	}
}

func TestHTMXIsServedAsItWasPublished(t *testing.T) {
	for _, name := range []string{"htmx.min.js", "hx-sse.min.js"} {
		asset, _ := Load().Find(name)
		if vendored, err := os.ReadFile("vendor/htmx/" + name); err != nil || !bytes.Equal(asset.Plain(), vendored) {
			t.Errorf("%s differs from the vendored file (%v)", name, err)
		}
	}
}

func TestPicturesHaveTheSizesThatPhonesAndChatAppsExpect(t *testing.T) {
	for name, want := range map[string][2]int{"icon-192.png": {192, 192}, "preview.png": {1200, 630}} {
		asset, _ := Load().Find(name)
		if got, err := png.DecodeConfig(bytes.NewReader(asset.Plain())); err != nil || [2]int{got.Width, got.Height} != want {
			t.Errorf("%s is %d by %d (%v), want %v", name, got.Width, got.Height, err, want)
		}
	}
}
