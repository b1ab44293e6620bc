package release_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"numberbaseball/web"
	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/tests/webtest"
)

func schemaOf(t *testing.T, dir string) (version int) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(dir, "baseball.db"))
	check(t, err)
	check(t, db.QueryRowContext(t.Context(), `SELECT max(version_id) FROM goose_db_version`).Scan(&version))
	check(t, db.Close())
	return version
}

func startAndStop(t *testing.T, config web.Config) {
	t.Helper()
	server, err := web.New(t.Context(), config)
	check(t, err)
	check(t, server.Close())
}

func TestAnUpgradeKeepsOneCopyWithTheEarlierReleasesTables(t *testing.T) {
	config := web.Config{DataDir: t.TempDir()}
	second.copyDataFolder(t, config.DataDir)
	startAndStop(t, config)
	startAndStop(t, config)
	copies, err := filepath.Glob(filepath.Join(config.DataDir, "backups", "*"))
	if check(t, err); len(copies) != 1 {
		t.Fatalf("the backups are %v", copies)
	}
	elsewhere := t.TempDir()
	_, err = web.Restore(t.Context(), web.Config{DataDir: elsewhere}, copies[0])
	check(t, err)
	equal(t, "the copy's version", schemaOf(t, elsewhere), 8)
}

func TestNothingIsUpgradedWithoutItsCopyUnlessBackupsAreOff(t *testing.T) {
	config := web.Config{DataDir: t.TempDir(), BackupDir: filepath.Join(t.TempDir(), "a file")}
	check(t, os.WriteFile(config.BackupDir, nil, 0o600))
	second.copyDataFolder(t, config.DataDir)
	if _, err := web.New(t.Context(), config); err == nil || !strings.Contains(err.Error(), "--backup-keep 0") {
		t.Fatalf("the start gives %v", err)
	}
	equal(t, "the version", schemaOf(t, config.DataDir), 8)
	config.NoBackups = true
	startAndStop(t, config)
	equal(t, "upgraded", schemaOf(t, config.DataDir) > 8, true)
}

func TestTimeSpentBackOnTheEarlierReleaseReopensNoRun(t *testing.T) {
	config := web.Config{DataDir: t.TempDir(), Now: func() time.Time { return time.Date(2028, 1, 1, 0, 0, 0, 0, time.UTC) }}
	second.copyDataFolder(t, config.DataDir)
	check(t, datadir.Dir(config.DataDir).SetNote(datadir.UpNote, "1000 0")) // by a first upgrade, before any run
	site := webtest.New(t, config)
	site.Player(t).Get("/puzzles/run").Want(200)
	var longest time.Duration
	check(t, site.SQL().QueryRowContext(t.Context(), `SELECT max(ends - started) * 1000000 FROM runs`).Scan(&longest))
	equal(t, "the longest run", longest, 3*time.Minute)
}

func TestAReleasedAdminCookieCanBeSignedOut(t *testing.T) {
	afterSecond(t, downtime, func(_ *testing.T, u *upgradedSecond) {
		admin, copied := u.browser("admin"), u.browser("admin")
		copied.Get("/admin").Want(200)
		admin.Post("/admin/sign-out").Want(303)
		copied.Get("/admin").Want(404)
	})
}
