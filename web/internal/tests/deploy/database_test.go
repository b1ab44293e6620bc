package deploy

import (
	"bytes"
	"database/sql"
	"errors"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"numberbaseball/web/internal/store"
	"numberbaseball/web/internal/store/storetest"
)

// otherDatabase returns the database of another server, where the same player has finished three games.
func otherDatabase(t *testing.T, game *installation, p player) []byte {
	t.Helper()
	other := install(t)
	other.run("restore", game.backUp())
	p.at(other.start().site).finishGames(3)
	other.stop()
	data, err := os.ReadFile(other.dir.Database())
	must(t, err)
	return data
}

func TestAReplacedDatabaseNeverGetsTheEarlierOnesLog(t *testing.T) {
	t.Parallel()
	for way, replace := range map[string]func(t *testing.T, path string, data []byte){
		"moved": func(t *testing.T, path string, data []byte) {
			must(t, os.WriteFile(path+".new", data, 0o600))
			must(t, os.Rename(path+".new", path))
		},
		"copied": func(t *testing.T, path string, data []byte) { must(t, os.WriteFile(path, data, 0o600)) },
	} {
		for ending, end := range map[string]func(*installation){"a stop": (*installation).stop, "a kill": (*installation).kill} {
			t.Run(way+" before "+ending, func(t *testing.T) {
				t.Parallel()
				game := install(t).start()
				p := game.newPlayer(t)
				p.get("/")
				other := otherDatabase(t, game, p)
				p.finishGames(5)

				replace(t, game.dir.Database(), other)
				game.awaitReadiness(http.StatusServiceUnavailable)
				game.awaitLog("baseball restore")
				p.finishGames(1) // which waits in a cookie
				end(game)
				game.start()
				game.awaitReadiness(http.StatusOK)
				p.wantGames("4")
				must(t, store.Check(t.Context(), game.dir.Database()))
			})
		}
	}
}

func TestALogIsReplayedAfterAKillEvenInACopyOfTheFolder(t *testing.T) {
	t.Parallel()
	game := install(t).start()
	p := game.newPlayer(t)
	p.finishGames(3)
	game.kill()
	moved := install(t)
	must(t, os.CopyFS(string(moved.dir), os.DirFS(string(game.dir))))
	p.at(moved.start().site).wantGames("3")
}

func TestALostDatabaseIsNotReplacedInSilence(t *testing.T) {
	t.Parallel()
	for way, lose := range map[string]func(string) error{"deleted": os.Remove, "emptied": func(path string) error { return os.Truncate(path, 0) }} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			game := install(t).start()
			p := game.newPlayer(t)
			p.finishGames(2)
			file := game.backUp()
			game.restart()
			game.stop()
			if log := game.log.String(); strings.Contains(log, "WARN") || strings.Contains(log, "ERROR") {
				t.Error("a sound start complained")
			}
			must(t, lose(game.dir.Database()))
			game.start()
			game.awaitLog("missing or empty")
			game.awaitLog("baseball restore")
			game.stop()
			game.run("restore", file)
			game.start()
			p.wantGames("2")
		})
	}
}

// spoilResults overwrites the first page of the table of results.
func spoilResults(t *testing.T, path string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	must(t, err)
	var page, size int64
	must(t, db.QueryRowContext(t.Context(), `SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'results'`).Scan(&page, &size))
	must(t, db.Close())
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	must(t, err)
	_, err = file.WriteAt(bytes.Repeat([]byte{0xff}, int(size)), (page-1)*size)
	must(t, err)
	must(t, file.Close())
}

func TestADamagedDatabaseIsNotReadyAndGamesForOneGoOn(t *testing.T) {
	t.Parallel()
	for _, when := range []string{"before the start", "while it runs"} {
		t.Run(when, func(t *testing.T) {
			t.Parallel()
			game := install(t).start()
			p := game.newPlayer(t)
			p.finishGames(2)
			file := game.backUp()
			game.stop()
			if when == "before the start" {
				spoilResults(t, game.dir.Database())
				game.start()
			} else {
				game.start()
				spoilResults(t, game.dir.Database())
				// A write by another program makes the server drop the pages that it has cached.
				storetest.Exec(t, game.dir.Database(), `PRAGMA application_id = 0x4e42424c`)
				if status := p.status("/stats"); status != http.StatusServiceUnavailable {
					t.Errorf("/stats gives %d", status)
				}
			}
			game.awaitReadiness(http.StatusServiceUnavailable)
			game.awaitLog("put a backup in place with baseball restore")
			p.finishGames(1)

			game.stop()
			game.run("restore", file)
			game.start()
			game.awaitReadiness(http.StatusOK)
			p.wantGames("3")
		})
	}
}

func TestOnDamageTheLogGivesACommandThatRestoresTheServersOwnBackup(t *testing.T) {
	t.Parallel()
	game := install(t).start()
	p := game.newPlayer(t)
	p.finishGames(2)
	game.stop()
	must(t, os.RemoveAll(game.dir.Backups())) // on a slow machine, one was made before the games
	game.log = new(transcript)
	game.start()
	game.awaitLog("backed up")
	game.stop()
	spoilResults(t, game.dir.Database())
	game.start()
	game.awaitLog(" restore --data-dir ")
	game.stop()

	game.run(strings.Fields(regexp.MustCompile(`restore --data-dir [^"]+`).FindString(game.log.String()))...)
	game.start()
	p.wantGames("2")
}

func TestTheNextBackupClearsWhatAKilledOneLeft(t *testing.T) {
	t.Parallel()
	game := install(t).start()
	game.stop()
	storetest.Seed(t, game.dir.Database(), [16]byte{1}, 10, 20_000, 10)
	folder := t.TempDir()
	left := func() []string {
		names, err := filepath.Glob(filepath.Join(folder, ".*"))
		must(t, err)
		return names
	}
	// interrupt signals backups until one is caught at work.
	interrupt := func(signal os.Signal) {
		eventually(t, func() error {
			backup := game.command("backup", filepath.Join(folder, "backup"))
			must(t, backup.Start())
			for deadline := time.Now().Add(2 * time.Second); len(left()) == 0 && time.Now().Before(deadline); {
				time.Sleep(time.Millisecond)
			}
			must(t, backup.Process.Signal(signal))
			if backup.Wait() == nil || signal == syscall.SIGKILL && len(left()) == 0 {
				return errors.New("no backup was caught at work")
			}
			return nil
		})
	}
	interrupt(syscall.SIGKILL)
	game.run("backup", filepath.Join(folder, "backup"))
	if names := left(); len(names) > 0 {
		t.Fatalf("the next backup left %v", names)
	}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup, which the backup would inherit
		interrupt(syscall.SIGHUP)
	}
	if names := left(); len(names) > 0 {
		t.Errorf("a hang-up left %v", names)
	}
}
