package templates_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// A Room and a Deal hold the secrets of a running round. A View holds only what its viewer may know.
func TestOnlyAViewOfARoomReachesATemplate(t *testing.T) {
	whole := regexp.MustCompile(`\broom\.(Room|Deal)\b`)
	files, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if name := whole.Find(source); name != nil {
			t.Errorf("%s names %s", file, name)
		}
	}
}
