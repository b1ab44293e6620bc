package backup

import (
	"bytes"
	"crypto/rand"
	"database/sql"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/server/keys"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
)

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

var quiet = slog.New(slog.DiscardHandler)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func openSQL(t *testing.T, path string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(5000)")
	must(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func execute(t *testing.T, db *sql.DB, statement string) {
	t.Helper()
	_, err := db.ExecContext(t.Context(), statement)
	must(t, err)
}

// newFolder makes a data folder whose database has a table of marks, with one in it.
func newFolder(t *testing.T, mark string) datadir.Dir {
	t.Helper()
	dir := datadir.Dir(t.TempDir())
	ring, err := keys.New(rand.Reader)
	must(t, err)
	must(t, ring.Save(dir))
	opened, err := store.Open(t.Context(), dir.Database())
	must(t, err)
	must(t, opened.Close())
	db := openSQL(t, dir.Database())
	execute(t, db, `CREATE TABLE marks (mark TEXT); INSERT INTO marks VALUES ('`+mark+`')`)
	must(t, db.Close())
	return dir
}

func marks(t *testing.T, dir datadir.Dir) (all string) {
	t.Helper()
	db := openSQL(t, dir.Database())
	must(t, db.QueryRowContext(t.Context(), `SELECT group_concat(mark, ' ') FROM marks`).Scan(&all))
	must(t, db.Close())
	return all
}

func backUp(t *testing.T, dir datadir.Dir) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "backup.tar.gz")
	must(t, Write(t.Context(), dir, file, noon))
	return file
}

func contents(t *testing.T, folder string) map[string]string {
	t.Helper()
	all := map[string]string{}
	must(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		all[path] = ""
		if err == nil && !entry.IsDir() {
			all[path] = string(read(t, path))
		}
		return err
	}))
	return all
}

func TestABackupMovesTheDataToANewMachine(t *testing.T) {
	old := newFolder(t, "first")
	fresh := datadir.Dir(filepath.Join(t.TempDir(), "not", "there"))
	file := backUp(t, old)
	kept, err := Restore(t.Context(), fresh, file, noon, quiet)
	if err != nil || kept != "" {
		t.Fatalf("Restore = %q, %v", kept, err)
	}
	if marks(t, fresh) != "first" || !bytes.Equal(read(t, fresh.Keys()), read(t, old.Keys())) {
		t.Error("the database or the keys differ")
	}
	for _, path := range []string{file, fresh.Keys(), fresh.Database()} {
		if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("%s is not private: %v", path, err)
		}
	}
}

// The fixture holds one lost game of one player, and is never made again: hosts have files like it.
func TestAVersion1BackupRestores(t *testing.T) {
	dir := datadir.Dir(t.TempDir())
	_, err := Restore(t.Context(), dir, "testdata/v1.tar.gz", noon, quiet)
	must(t, err)
	ring, err := keys.Load(dir)
	must(t, err)
	db, err := store.Open(t.Context(), dir.Database())
	must(t, err)
	defer db.Close()
	var secrets []string
	for result, err := range db.Results(t.Context(), record.PlayerID{1}) {
		must(t, err)
		secrets = append(secrets, result.Game.Secret().String())
	}
	if len(secrets) != 1 || secrets[0] != "280" || string(ring.Daily) != strings.Repeat("e", 32) {
		t.Errorf("got the secrets %v and the daily key %q", secrets, ring.Daily)
	}
}

func TestABackupTakenDuringWritesHoldsOnlyWholeOnes(t *testing.T) {
	dir := newFolder(t, "first")
	db := openSQL(t, dir.Database())
	const pair = `BEGIN; INSERT INTO marks VALUES ('('); INSERT INTO marks VALUES (')'); COMMIT`
	execute(t, db, pair) // this one is in the log alone
	var writer sync.WaitGroup
	writer.Go(func() {
		for range 100 {
			if _, err := db.ExecContext(t.Context(), pair); err != nil {
				t.Error(err)
			}
		}
	})
	defer writer.Wait()
	fresh := datadir.Dir(t.TempDir())
	_, err := Restore(t.Context(), fresh, backUp(t, dir), noon, quiet)
	must(t, err)
	if got := marks(t, fresh); got == "first" || strings.ReplaceAll(got, " ( )", "") != "first" {
		t.Errorf("the backup holds %q", got)
	}
}

func TestARestoreAfterACrashKeepsTheOldLogAndDoesNotReplayIt(t *testing.T) {
	running, crashed := newFolder(t, "old"), newFolder(t, "overwritten")
	execute(t, openSQL(t, running.Database()), `INSERT INTO marks VALUES ('logged')`)
	for _, suffix := range []string{"", "-wal", "-shm"} {
		must(t, os.WriteFile(crashed.Database()+suffix, read(t, running.Database()+suffix), 0o600))
	}
	oldKeys := read(t, crashed.Keys())

	kept, err := Restore(t.Context(), crashed, backUp(t, newFolder(t, "new")), noon, quiet)
	must(t, err)
	if got := marks(t, crashed); got != "new" {
		t.Errorf("the restored database holds %q", got)
	}
	if got := marks(t, datadir.Dir(kept)); got != "old logged" || !bytes.Equal(read(t, datadir.Dir(kept).Keys()), oldKeys) {
		t.Errorf("the kept database holds %q, or its keys differ", got)
	}
}

func TestARestoreFollowsALinkedDatabaseAndCanBeUndone(t *testing.T) {
	dir := newFolder(t, "present")
	elsewhere := filepath.Join(t.TempDir(), "games.sqlite")
	must(t, os.Rename(dir.Database(), elsewhere))
	must(t, os.Symlink(elsewhere, dir.Database()))
	kept, err := Restore(t.Context(), dir, backUp(t, newFolder(t, "earlier")), time.Now(), quiet)
	must(t, err)
	if target, _ := os.Readlink(dir.Database()); target != elsewhere || marks(t, dir) != "earlier" {
		t.Errorf("the database is at %q, and holds %q", target, marks(t, dir))
	}
	_, err = Restore(t.Context(), dir, backUp(t, datadir.Dir(kept)), time.Now(), quiet)
	must(t, err)
	if got := marks(t, dir); got != "present" {
		t.Errorf("undone, it holds %q", got)
	}
}

func TestARestoreIsRefusedUnderALiveServer(t *testing.T) {
	dir := newFolder(t, "live")
	unlock, err := dir.Lock()
	must(t, err)
	defer func() { must(t, unlock()) }()
	before := contents(t, string(dir))
	if _, err := Restore(t.Context(), dir, backUp(t, newFolder(t, "other")), noon, quiet); !errors.Is(err, datadir.ErrInUse) {
		t.Errorf("got %v", err)
	}
	if !maps.Equal(before, contents(t, string(dir))) {
		t.Error("the folder changed")
	}
}

func archiveOf(t testing.TB, namesAndBodies ...string) []byte {
	t.Helper()
	var entries []entry
	for i := 0; i < len(namesAndBodies); i += 2 {
		body := namesAndBodies[i+1]
		entries = append(entries, entry{namesAndBodies[i], int64(len(body)), strings.NewReader(body)})
	}
	var out bytes.Buffer
	must(t, packEntries(&out, noon, entries...))
	return out.Bytes()
}

const version1 = `{"format":"numberbaseball-backup","version":1}`

func TestABadFileChangesNothing(t *testing.T) {
	dir, future := newFolder(t, "mine"), newFolder(t, "future")
	good := read(t, backUp(t, future))
	ring := string(read(t, future.Keys()))
	database := string(read(t, future.Database()))
	db := openSQL(t, future.Database())
	execute(t, db, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)
	must(t, db.Close())
	badChecksum := bytes.Clone(good)
	badChecksum[len(good)-6]++
	with := func(ring, database string, more ...string) []byte {
		return archiveOf(t, append([]string{manifestEntry, version1, keysEntry, ring, databaseEntry, database}, more...)...)
	}

	for name, each := range map[string]struct {
		data []byte
		want error
	}{
		"empty":            {nil, ErrForeign},
		"a bare database":  {[]byte(database), ErrForeign},
		"another archive":  {archiveOf(t, "photo.jpg", "..."), ErrForeign},
		"cut in half":      {good[:len(good)/2], ErrDamaged},
		"one byte short":   {good[:len(good)-1], ErrDamaged},
		"bad checksum":     {badChecksum, ErrDamaged},
		"no database":      {archiveOf(t, manifestEntry, version1, keysEntry, ring), ErrDamaged},
		"an extra entry":   {with(ring, database, "../extra", "x"), ErrDamaged},
		"bad keys":         {with("{}", database), keys.ErrDamaged},
		"empty database":   {with(ring, ""), store.ErrForeign},
		"foreign database": {with(ring, strings.Repeat("text", 500)), store.ErrForeign},
		"half a database":  {with(ring, database[:len(database)/2]), store.ErrDamaged},
		"newer database":   {with(ring, string(read(t, future.Database()))), store.ErrNewer},
		"newer format":     {archiveOf(t, manifestEntry, strings.Replace(version1, "1", "2", 1)), ErrNewer},
	} {
		file := filepath.Join(t.TempDir(), "backup")
		must(t, os.WriteFile(file, each.data, 0o600))
		before := contents(t, string(dir))
		for _, target := range []datadir.Dir{dir, dir + "/absent"} {
			if _, err := Restore(t.Context(), target, file, noon, quiet); !errors.Is(err, each.want) {
				t.Errorf("%s: got %v, want %v", name, err, each.want)
			}
		}
		if !maps.Equal(before, contents(t, string(dir))) {
			t.Errorf("%s: the folder changed", name)
		}
	}
}

func TestABackupReplacesOnlyAnotherBackup(t *testing.T) {
	dir := newFolder(t, "mine")
	must(t, Write(t.Context(), dir, backUp(t, dir), noon))
	before := contents(t, string(dir))
	for _, file := range []string{dir.Keys(), dir.Database(), string(dir)} {
		if err := Write(t.Context(), dir, file, noon); err == nil || !strings.Contains(err.Error(), "is not a backup") {
			t.Errorf("%s: got %v", file, err)
		}
	}
	if !maps.Equal(before, contents(t, string(dir))) {
		t.Error("the folder changed")
	}
}

func TestAFailedBackupLeavesTheLastOneAlone(t *testing.T) {
	dir := newFolder(t, "mine")
	file := backUp(t, dir)
	before := contents(t, filepath.Dir(file))
	must(t, os.Truncate(dir.Database(), 5000))
	if err := Write(t.Context(), dir, file, noon); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("got %v", err)
	}
	if !maps.Equal(before, contents(t, filepath.Dir(file))) {
		t.Error("the earlier backup changed, or something was left beside it")
	}
}

func FuzzAnyFileIsReadWholeOrRefusedWithAReason(f *testing.F) {
	ring, err := keys.New(rand.Reader)
	must(f, err)
	var seed bytes.Buffer
	must(f, pack(&seed, noon, ring, strings.NewReader("rows"), 4))
	f.Add(seed.Bytes())
	f.Add(archiveOf(f, manifestEntry, version1))
	f.Fuzz(func(t *testing.T, data []byte) {
		got, err := unpack(bytes.NewReader(data), io.Discard)
		for _, reason := range []error{ErrForeign, ErrDamaged, ErrNewer, keys.ErrDamaged, keys.ErrNewer} {
			if errors.Is(err, reason) {
				return
			}
		}
		if err != nil || len(got.Cookie) == 0 {
			t.Errorf("got %d keys and the error %v", len(got.Cookie), err)
		}
	})
}
