package deploy

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"numberbaseball/web"
)

func (p player) rows() int { return p.get("/").Find("#history li[data-guess]").Length() }

// aDayInMay stops the clock, so that no test meets midnight.
func aDayInMay() time.Time { return time.Date(2027, 5, 5, 3, 0, 0, 0, time.UTC) }

// dailySecret is what a newcomer sees on giving up today's game.
func (s site) dailySecret(t *testing.T) string {
	t.Helper()
	p := s.newPlayer(t)
	action := p.get("/daily").Find("form:has(input[name=guess])").AttrOr("action", "")
	_, secret := p.misses(strings.TrimSuffix(action, "/guess"))
	return secret
}

// midGame starts a server, and a player who has finished one game and made one guess in the next.
func midGame(t *testing.T) (config web.Config, p player, stop func()) {
	t.Helper()
	config = web.Config{Addr: freeAddresses(t, 1)[0], DataDir: t.TempDir(), Now: aDayInMay}
	stop = serve(t, config)
	p = site{url: "http://" + config.Addr}.newPlayer(t)
	p.get("/")
	p.post("/guess", "guess", "012")
	p.post("/give-up")
	p.post("/new")
	p.post("/guess", "guess", "012")
	return config, p, stop
}

func TestABackupOfARunningServerCarriesPlayersToAnother(t *testing.T) {
	t.Parallel()
	config, p, stop := midGame(t)
	daily, games := p.site.dailySecret(t), p.gamesOnRecord()
	file := filepath.Join(t.TempDir(), "backup.tar.gz")
	must(t, web.Backup(t.Context(), config, file))
	if _, err := web.Restore(t.Context(), config, file); err == nil {
		t.Error("it restored under a running server")
	}
	stop()
	p.client.CloseIdleConnections()

	config.DataDir = t.TempDir()
	_, err := web.Restore(t.Context(), config, file)
	must(t, err)
	serve(t, config)
	if games == "0" || p.gamesOnRecord() != games || p.rows() != 1 || p.site.dailySecret(t) != daily {
		t.Errorf("of %s games on record, %s are left, with %d rows; or the daily changed", games, p.gamesOnRecord(), p.rows())
	}
}

func (p player) gamesOnRecord() string {
	return p.get("/stats").Find("[data-games]").AttrOr("data-games", "0")
}
