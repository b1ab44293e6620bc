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

func TestADeletedChallengeStaysDeletedThroughARestore(t *testing.T) {
	site := newSite(t)
	friend := site.Player(t)
	path := sendChallenge(site.Player(t), "028")
	restore := backUp(t, site)
	signInAdmin(t, site).Post("/admin/names/delete-challenge", "challenge", filepath.Base(path)).Want(303)
	gone := friend.Get(path).Want(404).Alert()
	restore()
	equal(t, "afterwards", friend.Get(path).Want(404).Alert(), gone)
}

func TestADeletedClubReportOrAssignmentStaysDeletedThroughRestores(t *testing.T) {
	site := newSite(t)
	gone, friends := gatherClub(t, site, "friends", "Ann", "Bo")
	kept, class := gatherClub(t, site, "class", "Teacher", "Garam")
	withdrawn, standing := assign(t, site, class[0], kept), assign(t, site, class[0], kept)
	lesson, p := gatherClass(t, site, 3)
	hostARound(site, lesson, p)
	restore := backUp(t, site)
	friends[0].Post(gone+"/delete", "sure", "true").Want(303)
	class[0].Post(withdrawn + "/delete").Want(303)
	p[0].Post(lesson + "/report/delete").Want(303)
	for range 2 {
		equal(t, "the log", restore(), "")
		friends[0].Get(gone).Want(404)
		class[1].Get(withdrawn).Want(404)
		class[1].Get(standing).Want(200)
		equal(t, "the report's rows", rowsIn(site, "class_rows"), 0)
	}
}

func TestAnErasedRecordStaysErasedThroughRestoresAndOthersComeBack(t *testing.T) {
	s := newRudeScene(t, newSite(t))
	lone, copied := s.site.Player(t), s.site.Player(t)
	playSolo(lone, "280", "280")
	copied.SetCookie("nb_player", "/", lone.Cookie("nb_player", "/"))
	games := s.ann.Get("/stats").Data("games")
	restore := backUp(t, s.site)
	s.admin.Post("/admin/names/replace", "shown", rudeName, "with", "Slugger").Want(303)
	for _, each := range []*webtest.Player{s.rude, lone} {
		each.Post("/stats/erase").Want(303)
	}
	for range 2 {
		equal(t, "the log", restore(), "")
		equal(t, "the lone player's game is back", copied.Get("/stats").Has(`[data-games="1"]`), false)
		equal(t, "Ann's games", s.ann.Get("/stats").Data("games"), games)
		s.ann.Post("/rooms", "kind", "race", "name", rudeName).Want(422)
	}
	s.site.Stop()
	equal(t, "the name is in the file", strings.Contains(string(must(os.ReadFile(s.site.Database()))), "Rude"), false)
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

func TestAReplacedLinkAndASpentCodeStayDeadThroughARestore(t *testing.T) {
	site := newSite(t)
	player, other := site.Player(t), site.Player(t)
	playSolo(player, "280", "280")
	link := func(p *webtest.Player) string { return strings.TrimPrefix(recoveryLink(p), site.Origin) }
	replaced, untouched, code := link(player), link(other), "/signin/"+signInCode(player)
	restore := backUp(t, site)
	latest := link(player)
	site.Player(t).Post(code).Want(303)
	restore()
	contains(t, "the replaced link", site.Player(t).Get(replaced).Want(404).Alert(), "link")
	site.Player(t).Get(untouched).Want(200)
	equal(t, "the code works again", site.Player(t).Post(code).Status == 303, false)
	returning := site.Player(t)
	returning.Post(latest).Want(303)
	equal(t, "games", returning.Get("/stats").Data("games"), "1")
}
