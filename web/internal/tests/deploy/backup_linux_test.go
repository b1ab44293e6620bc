package deploy

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/internal/store/storetest"
)

func TestABackupThatWouldFillTheDiskIsNotMadeAndTheAdminIsTold(t *testing.T) {
	t.Parallel()
	game := install(t)
	disk := game.onSmallDisk()
	game.start().awaitLog("a backup needs")
	if left, err := filepath.Glob(filepath.Join(disk, "backups", "*")); err != nil || len(left) > 0 {
		t.Errorf("it left %v, %v", left, err)
	}
	link, err := game.command("admin").Output()
	must(t, err)
	admin := game.newPlayer(t)
	if page := admin.post(strings.TrimPrefix(strings.TrimSpace(string(link)), game.url)); page.Find("#backup-failing").Length() != 1 {
		t.Error("/admin shows no failure")
	}
	admin.finishGames(1)
	admin.wantGames("1")
}

// BenchmarkBackup times a duel's moves, 50 a second, while the server backs up a million games.
// A move is a POST, its commit, and the page that it leads to.
func BenchmarkBackup(b *testing.B) {
	game := install(b).start()
	game.stop()
	must(b, os.RemoveAll(game.dir.Backups()))
	storetest.Seed(b, game.dir.Database(), [16]byte{1}, 10_000, 1_000_000, 10)
	game.log = new(transcript)
	game.start()
	began := time.Now()
	done := func() bool { return strings.Contains(game.log.String(), "backed up") }
	var waits []time.Duration
	for !done() {
		if strings.Contains(game.log.String(), "the backup failed") {
			b.Fatal("the backup failed")
		}
		waits = append(waits, timeDuel(b, game.site)...)
	}
	took := time.Since(began)
	slices.Sort(waits)

	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", game.server.Process.Pid))
	must(b, err)
	var peakKiB float64
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(peak, &peakKiB)
	must(b, err)
	p99 := waits[len(waits)*99/100]
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(took.Seconds(), "backup-s")
	b.ReportMetric(float64(len(waits)), "moves")
	b.ReportMetric(p99.Seconds()*1000, "p99-ms")
	b.ReportMetric(peakKiB/1024, "peak-MiB")
	if p99 >= 100*time.Millisecond || peakKiB >= 200<<10 {
		b.Errorf("a p99 of %v and a peak of %.0f MiB, where the targets are 100 ms and 200 MiB", p99, peakKiB/1024)
	}
}

func timeDuel(b *testing.B, game site) (waits []time.Duration) {
	b.Helper()
	const innings = 8
	players := [2]player{game.newPlayer(b), game.newPlayer(b)}
	room := players[0].post("/rooms", "kind", "duel", "name", "Ara").Url.Path
	players[1].post(room+"/join", "name", "Bom")
	for _, p := range players {
		p.post(room+"/secret", "secret", "987")
	}
	for move := range 2 * innings {
		sent := time.Now()
		reply := players[move%2].send(http.MethodPost, room+"/guess", map[string][]string{"guess": {engine.Rules{}.CodeAt(move).String()}})
		waits = append(waits, time.Since(sent))
		players[move%2].read(reply)
		time.Sleep(20*time.Millisecond - time.Since(sent))
	}
	return waits
}
