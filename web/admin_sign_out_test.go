package web_test

import (
	"testing"

	"numberbaseball/web"
)

func TestSigningOutEndsEveryCopyOfThatSignInAndNoOther(t *testing.T) {
	site := newSite(t)
	admin, other, copied := signInAdmin(t, site), signInAdmin(t, site), site.Player(t)
	copied.SetCookie("nb_admin", "/admin", admin.Cookie("nb_admin", "/admin"))
	copied.Get("/admin").Want(200)
	admin.Post("/admin/sign-out").Want(303)
	copied.Get("/admin").Want(404)
	other.Get("/admin").Want(200)
}

func TestEndingEverySignInSparesPlayersAndOutlastsARestore(t *testing.T) {
	site := newSite(t)
	config := commandConfig(site)
	admin, unused := signInAdmin(t, site), adminPath(site)
	playSolo(admin, "280", "280")
	restore := backUp(t, site)
	must(0, web.SignOutAdmins(config))
	admin.Get("/admin").Want(404)

	restore()
	admin.Get("/admin").Want(404)
	admin.Post(unused).Want(404)
	equal(t, "games", admin.Get("/stats").Data("games"), "1")
	signInAdmin(t, site).Get("/admin").Want(200)
}

func TestDroppedKeysCutOffThePlayersWhoWereCountedAndNoRestoreBringsThemBack(t *testing.T) {
	site := newSite(t)
	config := commandConfig(site)
	admin := signInAdmin(t, site)
	playSolo(admin, "280", "280")
	restore := backUp(t, site)
	players, recoverable, err := web.CountPlayers(t.Context(), config)
	equal(t, "players, and those with a way back", must([2]int{players, recoverable}, err), [2]int{1, 0})
	must(0, web.RotateKeys(config, 0))
	admin.Get("/admin").Want(404)

	restore()
	equal(t, "keys", len(site.Keys().Cookie), 1)
	equal(t, "the old cookie opens the record", admin.Get("/stats").Has(`[data-games="1"]`), false)
}
