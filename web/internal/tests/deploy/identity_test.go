package deploy

import (
	"os"
	"strings"
	"testing"

	"numberbaseball/web"
	"numberbaseball/web/internal/server/datadir"
)

// beginGame makes one guess in a game that it cannot win, since an evasive secret dodges it.
func (p player) beginGame() {
	p.t.Helper()
	p.post("/new", "mode", "evasive")
	p.post("/guess", "guess", "012")
}

func TestServersOnOneHostLeaveEachOthersPlayersAlone(t *testing.T) {
	t.Parallel()
	browser := site{}.newPlayer(t)
	var players []player
	var rooms []string
	for range 3 {
		p := browser.at(install(t).start().site)
		p.finishGames(1)
		p.beginGame()
		p.get("/daily/1")
		p.post("/daily/1/give-up")
		room := p.post("/rooms", "kind", "race", "name", "Ara").Url.Path
		players = append(players, p)
		rooms = append(rooms, room)
	}
	intact := func(n int) {
		p := players[n]
		p.wantGames("2")
		if rows, daily := p.rows(), stateOf(p.get("/daily/1")); rows != 1 || daily != "lost" {
			t.Errorf("server %d: the game has %d rows, and the daily is %s", n, rows, daily)
		}
		p.post(rooms[n]+"/lock", "on", "true") // which only its host may
	}
	intact(0)
	intact(1)
	players[1].post("/stats/erase")
	players[1].wantGames("0")
	intact(0)
	players[0].post("/stats/erase")
	intact(2)
	players[1].finishGames(1)
	intact(2)
}

func TestARestoreAfterRotationsSignsNobodyOut(t *testing.T) {
	t.Parallel()
	game := install(t).start()
	p := game.newPlayer(t)
	p.finishGames(1)
	file := game.backUp()
	for range 2 {
		game.run("rotate-keys")
		game.restart()
		p.get("/")
	}
	p.beginGame()

	game.stop()
	game.run("restore", file)
	game.start()
	p.wantGames("1")
	if rows := p.rows(); rows != 1 {
		t.Errorf("the game has %d rows", rows)
	}

	// A new machine has only the backup's keys.
	game.stop()
	game.dir = datadir.Dir(t.TempDir())
	game.run("restore", file)
	game.start()
	p.wantGames("1")
	p.finishGames(1)
	p.wantGames("2")

	p.post("/stats/erase")
	front := p.get("/help").Url
	for _, cookie := range p.client.Jar.Cookies(front) {
		if strings.HasPrefix(cookie.Name, "nb_spare") {
			t.Errorf("%s outlived the erasure", cookie.Name)
		}
	}
}

func TestAVisitBetweenLosingTheFolderAndRestoringItCostsNothing(t *testing.T) {
	t.Parallel()
	game := install(t).start()
	p := game.newPlayer(t)
	p.finishGames(2)
	file := game.backUp()
	game.stop()
	must(t, os.RemoveAll(string(game.dir)))
	game.start()
	p.finishGames(1)
	p.wantGames("1")

	game.stop()
	game.run("restore", file)
	game.start()
	p.wantGames("2")
}

func TestNoSpareCookieOutlivesTheKeysThatWereDropped(t *testing.T) {
	t.Parallel()
	game := install(t).start()
	p := game.newPlayer(t)
	p.finishGames(1)
	for _, rotation := range []struct{ keep, games string }{{"8", "1"}, {"0", "0"}} {
		game.run("rotate-keys", "--keep", rotation.keep)
		game.restart()
		p.wantGames(rotation.games)
	}
}

func TestRotatingKeysEndsNoGameAndKeepsTheDaily(t *testing.T) {
	t.Parallel()
	config, p, stop := midGame(t)
	daily := p.site.dailySecret(t)
	for _, rotation := range []struct{ keep, rows int }{{8, 1}, {8, 1}, {0, 0}} {
		must(t, web.RotateKeys(config, rotation.keep))
		stop()
		p.client.CloseIdleConnections()
		stop = serve(t, config)
		if rows, secret := p.rows(), p.site.dailySecret(t); rows != rotation.rows || secret != daily {
			t.Errorf("keeping %d: got %d rows and the daily %s, want %d and %s", rotation.keep, rows, secret, rotation.rows, daily)
		}
	}
}
