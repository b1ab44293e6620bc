package store

import (
	"os"
	"path/filepath"
	"testing"

	"numberbaseball/web/internal/store/storetest"
)

func TestALogIsSetAsideOnlyWhenAVersion1StampDisownsIt(t *testing.T) {
	for noted, stray := range map[string]bool{"1 77\n": false, "1 78\n": true, "": false, "2 78\n": false} {
		s, path := newStore(t)
		ok(t, s.Close())
		storetest.Exec(t, path, `PRAGMA user_version = 77`)
		ok(t, os.WriteFile(path+"-wal", []byte("a log"), 0o600))
		ok(t, os.WriteFile(path+StampSuffix, []byte(noted), 0o600))
		equal(t, "stray under "+noted, HasStrayLog(path), stray)
		equal(t, "set aside under "+noted, openAt(t, path).StrayLog() != "", stray)
		equal(t, "kept under "+noted, len(must(filepath.Glob(path+"-wal.stray-*"))) == 1, stray)
	}
}
