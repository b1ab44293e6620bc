package release_test

import "testing"

func TestTheAdminStaysSignedInWithTheCountsAndTheLog(t *testing.T) {
	afterSecond(t, downtime, func(t *testing.T, u *upgradedSecond) {
		admin := u.browser("admin")
		equal(t, "games today", admin.Get("/admin").Want(200).Data("games-today"), u.Admin.GamesToday)
		equal(t, "the log", values(admin.Get("/admin/names").Want(200), "[data-action]", "data-action"), u.Admin.Actions)
		u.browser("teacher").Get("/admin").Want(404)
		u.site.Player(t).Post(u.Admin.UsedLink).Want(404)
	})
}

func TestAComplaintWaitsUntilItIsDismissed(t *testing.T) {
	afterSecond(t, downtime, func(t *testing.T, u *upgradedSecond) {
		const dismiss = "form[action$='/dismiss'] [name=shown]"
		page := u.browser("admin").Get("/admin/names").Want(200)
		equal(t, "the open complaints", values(page, dismiss, "value"), []string{"Suspect"})
		equal(t, "any left", page.Submit(dismiss).Want(200).Has(dismiss), false)
	})
}

func TestAReplacedNameStaysReplacedAndBlocked(t *testing.T) {
	afterSecond(t, downtime, func(t *testing.T, u *upgradedSecond) {
		results := u.browser("author").Get(u.Challenge.Page + "/results").Want(200)
		for _, name := range u.Challenge.Players {
			equal(t, "the author sees "+name, shows(results, name), true)
		}
		equal(t, "the old name in the challenge", shows(results, "Rudeword"), false)
		room := u.Classes[0].Page
		details := u.browser("teacher").Get(room + "/details").Want(200)
		equal(t, "the new name in a room", shows(details, "Slugger"), true)
		equal(t, "the old name in a room", shows(details, "Rudeword"), false)

		u.site.Player(t).Post(room+"/join", "name", "RUDE word").Want(422)
		u.site.Player(t).Post(room+"/join", "name", "Pardoned").Want(303) // replaced, and allowed again
	})
}

func TestARestrictionHoldsUntilItIsLifted(t *testing.T) {
	afterSecond(t, downtime, func(t *testing.T, u *upgradedSecond) {
		restricted := u.browser("restricted")
		restricted.Post("/ladder", "name", "Troll", "on", "true").Want(422)
		restricted.Post("/rooms", "kind", "duel", "name", "Typed").Want(422)
		equal(t, "listed", downloadOf(t, restricted).MatchRating.Listed, false)

		u.browser("admin").Get("/admin/names").Submit("form[action$='/lift']").Want(200)
		restricted.Post("/ladder", "name", "Typed", "on", "true").Want(303)
	})
}

func TestAClosedRoomAndADeletedChallengeStayGone(t *testing.T) {
	afterSecond(t, downtime, func(t *testing.T, u *upgradedSecond) {
		u.site.Player(t).Get(u.Admin.ClosedRoom).Want(410)
		u.site.Player(t).Get(u.Admin.DeletedChallenge).Want(404)
	})
}
