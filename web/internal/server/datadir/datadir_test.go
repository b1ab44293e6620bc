package datadir

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestAFolderHasOneHolderAtATime(t *testing.T) {
	dir := Dir(filepath.Join(t.TempDir(), "data"))
	for range 2 {
		unlock, err := dir.Lock()
		if err != nil {
			t.Fatal(err)
		}
		if _, err := dir.Lock(); !errors.Is(err, ErrInUse) {
			t.Errorf("a second Lock gave %v", err)
		}
		if err := unlock(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAFailedWriteLeavesTheOldFileAndNoOther(t *testing.T) {
	dir := Dir(t.TempDir())
	if err := os.WriteFile(dir.Keys(), []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := dir.WriteFile(dir.Keys(), func(w io.Writer) error {
		_, err := io.WriteString(w, "half")
		return errors.Join(err, io.ErrShortWrite)
	})
	data, _ := os.ReadFile(dir.Keys())
	entries, _ := os.ReadDir(string(dir))
	if !errors.Is(err, io.ErrShortWrite) || string(data) != "old" || len(entries) != 1 {
		t.Errorf("got the error %v, the text %q and the files %v", err, data, entries)
	}
}
