package web_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"numberbaseball/web"
	"numberbaseball/web/internal/tests/webtest"
)

// backUp returns a function that restores this moment, and gives what the restore logged.
func backUp(t *testing.T, site *webtest.Site) (restore func() string) {
	config, file := commandConfig(site), filepath.Join(t.TempDir(), "backup")
	must(0, web.Backup(t.Context(), config, file))
	return func() string {
		var log strings.Builder
		config.Logger = slog.New(slog.NewTextHandler(&log, nil))
		site.Stop()
		must(web.Restore(t.Context(), config, file))
		site.Start()
		return log.String()
	}
}

func TestANameThatTheAdminTookAwayStaysAwayThroughARestore(t *testing.T) {
	for action, fields := range map[string][]string{"replace": {"shown", rudeName, "with", "Slugger"}, "restrict": {"shown", rudeName, "place", "ladder"}} {
		t.Run(action, func(t *testing.T) {
			s := newRudeScene(t, newSite(t))
			restore := backUp(t, s.site)
			s.admin.Post("/admin/names/"+action, fields...).Want(303)
			equal(t, "the log", restore(), "")
			equal(t, "pages with the name", strings.Join(s.showing(rudeName), " "), "")
			s.rude.Post("/rooms", "kind", "race", "name", rudeName).Want(422)
		})
	}
}

func TestAClosedRoomStaysClosedThroughARestore(t *testing.T) {
	site := newSite(t)
	room := makeRoom(site.Player(t), "race")
	restore := backUp(t, site)
	signInAdmin(t, site).Post("/admin/names/close-room", "room", filepath.Base(room)).Want(303)
	restore()
	site.Player(t).Get(room).Want(410)
}

func TestARestoreOverADatabaseThatCannotBeReadWorksAndWarns(t *testing.T) {
	site := newSite(t)
	player := site.Player(t)
	playSolo(player, "280", "280")
	restore := backUp(t, site)
	site.Stop()
	must(0, os.WriteFile(site.Database(), []byte(strings.Repeat("noise", 1000)), 0o600))
	contains(t, "the log", restore(), "may be back")
	equal(t, "games", player.Get("/stats").Data("games"), "1")
}
