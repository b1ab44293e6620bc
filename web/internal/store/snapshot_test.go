package store

import (
	"path/filepath"
	"testing"
)

func TestSnapshotOfALiveDatabaseOpens(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a b?#%.db")
	s, err := Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	for _, err := range []error{s.Ready(t.Context()), Snapshot(t.Context(), path, path+"2"), Check(t.Context(), path+"2"), s.Close()} {
		if err != nil {
			t.Error(err)
		}
	}
}
