package web_test

import (
	"testing"
	"time"

	"numberbaseball/web/internal/tests/webtest"
)

func friendsRoom(a, b *webtest.Player) string {
	room := makeRoom(a, "duel")
	b.Post(room+"/join", "name", "Bo").Want(303)
	return room
}

func hideSecrets(room string, players ...*webtest.Player) {
	for _, p := range players {
		p.Post(room+"/secret", "secret", "280").Want(303)
	}
}

// byTurn puts the player at bat first.
func byTurn(room string, a, b *webtest.Player) (opener, other *webtest.Player) {
	if a.Get(room).Has(".call-line.mine") {
		return a, b
	}
	return b, a
}

func TestAnySeriesCanBeFoundAgainAndKeepsItsPlayersOutOfAnother(t *testing.T) {
	for name, begin := range map[string]func(t *testing.T, ann, bo *webtest.Player) string{
		"a rematch": func(t *testing.T, ann, bo *webtest.Player) string {
			room := quickMatch(t, ann, bo)
			sweep(room, ann, bo)
			bothPost(room+"/start", ann, bo)
			return room
		},
		"between friends, of whom one was queueing": func(_ *testing.T, ann, bo *webtest.Player) string {
			room := friendsRoom(ann, bo)
			askForRival(ann, "")
			bothPost(room+"/series", ann, bo)
			return room
		},
	} {
		t.Run(name, func(t *testing.T) {
			withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
				room := begin(t, ann, bo)
				cy := namedPlayer(t, site, "Cy")
				askForRival(cy, "")
				equal(t, "the way back", ann.Get("/versus").Click(".versus a.due").Path, room)
				equal(t, "asking for a rival", askForRival(ann, "").Path, room)
				equal(t, "one who waits meanwhile", queuePath(cy), "/queue")

				other := friendsRoom(cy, ann)
				cy.Post(other + "/series").Want(303)
				equal(t, "a second series", ann.Post(other+"/series").Want(422).Alert(), english().Rivals.OtherSeries)
				sweep(room, ann, bo)
				equal(t, "afterwards", queuePath(ann), "/versus")
				equal(t, "the next series", ann.Post(other+"/series").Follow().Data("series"), "on")
			})
		})
	}
}

func TestAMergeWaitsWhileItWouldLeaveOnePlayerInTwoSeries(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		phone, cy := namedPlayer(t, site, "Phone"), namedPlayer(t, site, "Cy")
		first, second := quickMatch(t, ann, bo), quickMatch(t, phone, cy)
		code := "/signin/" + signInCode(ann)
		equal(t, "the refusal", phone.Post(code, "merge", "true").Want(422).Alert(), english().SignIn.TwoSeries)
		equal(t, "each one's series", queuePath(ann)+queuePath(phone), first+second)
		sweep(second, phone, cy)
		phone.Post(code, "merge", "true").Want(303)
		equal(t, "the series that goes on", queuePath(phone), first)
	})
}

func TestASeriesInWhichOneSideNeverGuessedRaisesNoRating(t *testing.T) {
	for name, lose := range map[string]func(room string, ann, bo *webtest.Player){
		"leaving at once": func(room string, _, bo *webtest.Player) { bo.Post(room + "/leave").Want(303) },
		"resigning twice": func(room string, ann, bo *webtest.Player) {
			for game := range 2 {
				if game > 0 {
					bothPost(room+"/start", ann, bo)
				}
				hideSecrets(room, ann, bo)
				if opener, _ := byTurn(room, ann, bo); opener == ann {
					ann.Post(room+"/guess", "guess", "134").Want(303)
				}
				bo.Post(room + "/resign").Want(303)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			withRivals(t, func(t *testing.T, _ *webtest.Site, ann, bo *webtest.Player) {
				room := quickMatch(t, ann, bo)
				lose(room, ann, bo)
				equal(t, "the ratings", states(room, ann)+" "+matchRatings(ann, bo), "won 1500 1338")
				contains(t, "why", ann.Get(room).Text(".result"), english().Rivals.Unplayed)
			})
		})
	}
}

func TestAWalkoutIsToldToBothWithTheGameThatItCost(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		room := quickMatch(t, ann, bo)
		hideSecrets(room, ann, bo)
		opener, other := byTurn(room, ann, bo)
		opener.Post(room+"/guess", "guess", "134").Want(303)
		other.Post(room+"/guess", "guess", "134").Want(303)
		left := bo.Post(room + "/leave").Follow()
		result := func(page *webtest.Reply) string {
			return page.Text(".result h2") + " " + page.Text("[data-score]") + " " + page.Text("[data-rating]")
		}
		equal(t, "the stayer", result(ann.Get(room)), "You won the series! 1 : 0 1662 +162")
		equal(t, "the leaver", result(left), "You lost the series 0 : 1 1338 −162")
		equal(t, "a locked room", left.Has(".barred"), false)
		contains(t, "the record", ann.Get("/stats").Text(".rivals td"), "1 won, 0 drawn, 0 lost")
		equal(t, "a watcher", site.Player(t).Get(room).Has("[data-score]"), false)

		room = quickMatch(t, ann, bo)
		contains(t, "leaving before a game", bo.Post(room+"/leave").Follow().Text(".result"), english().Rivals.YouLeft)
	})
}

func TestOneWhoHasHitIsOfferedNoResignAndTheirWalkoutLeavesTheLastAtBat(t *testing.T) {
	withRivals(t, func(t *testing.T, _ *webtest.Site, ann, bo *webtest.Player) {
		room := quickMatch(t, ann, bo)
		hideSecrets(room, ann, bo)
		opener, other := byTurn(room, ann, bo)
		opener.Post(room+"/guess", "guess", "280").Want(303)
		const resign = "form[action$='/resign']"
		equal(t, "who may resign", [2]bool{opener.Get(room).Has(resign), other.Get(room).Has(resign)}, [2]bool{false, true})
		opener.Post(room + "/leave").Want(303)
		end := other.Get(room).Submit(guessField, "guess", "134")
		equal(t, "the end", end.State()+" "+end.Text("[data-score]"), "won 0 : 1")
	})
}

func TestACalledOffSeriesGivesItsTrueReason(t *testing.T) {
	words := english().Rivals
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		room := quickMatch(t, ann, bo)
		hideSecrets(room, ann)
		pass(site, 61*time.Second)
		contains(t, "no secret", ann.Get(room).Text(".result"), words.NoSecret)
		contains(t, "for the one who hid none", bo.Get(room).Text(".result"), words.YouAbsent)
		contains(t, "while first in line", ann.Get(room).Text(".result"), words.Requeued)
		ann.Post("/queue/leave").Want(303)
		lacks(t, "afterwards", ann.Get(room).Text(".result"), words.Requeued)

		room = quickMatch(t, ann, bo)
		bo.Post(ann.Post("/stats/recovery").Follow().Path).Want(303)
		contains(t, "a merge", ann.Get(room).Text(".result"), words.Merged)
	})
}

func TestARematchAskedOfARivalWhoHasGoneSaysSoAndOffersAnother(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		friends := friendsRoom(ann, bo)
		bothPost(friends+"/series", ann, bo)
		sweep(friends, ann, bo)
		quick := quickMatch(t, ann, bo)
		sweep(quick, ann, bo)
		pass(site, time.Minute)
		for room, next := range map[string]string{friends: "a[href='/versus']", quick: "form[action='/queue']"} {
			page := ann.Post(room + "/start").Follow()
			contains(t, "the wait", page.Text(".result"), english().Room.Away("Bo"))
			equal(t, "another rival", page.Has(".result "+next), true)
		}
		bo.Post(quick + "/leave").Want(303)
		contains(t, "once they have left", ann.Get(quick).Text(".result"), english().Room.RivalLeft)
	})
}

func TestRoomInfoShowsTheTurnAndTheClock(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		room := quickMatch(t, ann, bo)
		hideSecrets(room, ann, bo)
		site.Advance(15 * time.Second)
		for _, p := range []*webtest.Player{ann, bo} {
			info := p.Get(room + "/details")
			equal(t, "as on the board", info.Text("#turn h2")+" "+info.Text("[role=timer]"), p.Get(room).Text(".call-line")+" 0:45")
		}
	})
}

func TestTheVersusPageCountsOnlyOthersAsWaiting(t *testing.T) {
	withRivals(t, func(t *testing.T, _ *webtest.Site, ann, bo *webtest.Player) {
		askForRival(ann, "")
		equal(t, "oneself", ann.Get("/versus").Text(".waiting-now"), "")
		equal(t, "another", bo.Get("/versus").Text(".waiting-now"), "1 player waiting now")
	})
}
