package web_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"numberbaseball/web/internal/tests/webtest"
)

// askForRival returns the waiting page, once the queue has done all that it can.
func askForRival(p *webtest.Player, name string) *webtest.Reply {
	page := p.Post("/queue", "name", name).Follow().Want(200)
	synctest.Wait()
	return page
}

// queuePath is where the waiting page leads now.
func queuePath(p *webtest.Player) string {
	path := p.Get("/queue").Follow().Want(200).Path
	synctest.Wait()
	return path
}

// quickMatch pairs two players, whatever their ratings, and has both arrive.
func quickMatch(t *testing.T, a, b *webtest.Player) (room string) {
	t.Helper()
	askForRival(a, "")
	askForRival(b, "")
	a.Site.Advance(3 * time.Second)
	queuePath(a)
	room = queuePath(b)
	contains(t, "the queue leads to", room, "/rooms/")
	equal(t, "the other's room", queuePath(a), room)
	return room
}

// playGame has each player hide 280, and make one guess.
func playGame(room string, a, b *webtest.Player, as, bs string) {
	a.Post(room+"/secret", "secret", "280").Want(303)
	b.Post(room+"/secret", "secret", "280").Want(303)
	opened := a.Post(room+"/guess", "guess", as).Status == 303
	b.Post(room+"/guess", "guess", bs).Want(303)
	if !opened {
		a.Post(room+"/guess", "guess", as).Want(303)
	}
}

func bothPost(path string, a, b *webtest.Player) {
	a.Post(path).Want(303)
	b.Post(path).Want(303)
}

func sweep(room string, winner, loser *webtest.Player) {
	playGame(room, winner, loser, "280", "134")
	bothPost(room+"/start", winner, loser)
	playGame(room, winner, loser, "280", "134")
}

func matchRatings(players ...*webtest.Player) string {
	var all []string
	for _, p := range players {
		all = append(all, p.Get("/versus").Want(200).Data("rating"))
	}
	return strings.Join(all, " ")
}

// namedPlayer has a cookie and a lasting nickname, and is not listed.
func namedPlayer(t *testing.T, site *webtest.Site, name string) *webtest.Player {
	p := site.Player(t)
	p.Get("/ladder").Want(200)
	p.Post("/ladder", "name", name, "on", "false").Want(303)
	return p
}

func withRivals(t *testing.T, test func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player)) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		test(t, site, namedPlayer(t, site, "Ann"), namedPlayer(t, site, "Bo"))
	})
}

func TestASeriesIsRatedOnceAtItsEndAcrossRestarts(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		equal(t, "a newcomer is provisional", ann.Get("/versus").Has("[data-provisional]"), true)
		room := quickMatch(t, ann, bo)
		equal(t, "asking again", ann.Post("/queue").Follow().Path, room)
		site.Player(t).Post(room+"/join", "name", "Cy").Want(422)
		playGame(room, ann, bo, "280", "134")
		equal(t, "after one game", matchRatings(ann, bo), "1500 1500")
		ann.Post(room+"/remove", "member", "2").Want(422)
		bo.Post(room+"/remove", "member", "1").Want(422)
		details := bo.Get(room + "/details")
		contains(t, "before leaving", details.Text(".confirm p"), english().Rivals.LeaveAsk)
		equal(t, "the details' review", details.Click(".links a").Text(".innings h3"), "YouAnn")
		equal(t, "a claim", ann.Post(room+"/claim").Want(422).Alert(), english().Rivals.ClockSettles)

		site.Stop()
		site.Advance(time.Hour)
		site.Start()
		pass(site, 50*time.Second)
		ann.Get(room).Click(".result a").Click(".card a.primary").Submit("form[action$='/start']") // by way of the review
		equal(t, "without scripts, the wait refreshes", strings.Contains(ann.Get(room).Body, `http-equiv="refresh"`), true)
		bo.Post(room + "/start").Want(303)
		equal(t, "but typing is left alone", strings.Contains(ann.Get(room).Body, `http-equiv="refresh"`), false)
		playGame(room, ann, bo, "280", "134")
		equal(t, "the board", bo.Get(room).Text(".result h2")+" "+bo.Get(room).Text("[data-rating]"), "You lost the series 1338 −162")
		site.Restart()
		pass(site, 25*time.Hour)
		equal(t, "the ratings", matchRatings(ann, bo), "1662 1338")
	})
}

func TestASeriesEndsAtTwoWinsOrAfterFiveGames(t *testing.T) {
	guesses := map[rune][2]string{'W': {"280", "134"}, 'L': {"134", "280"}, 'D': {"280", "280"}}
	for games, want := range map[string]string{"WLW": "won lost", "DLDL": "lost won", "WDDDD": "won lost", "WDLDD": "drawn drawn"} {
		t.Run(games, func(t *testing.T) {
			withRivals(t, func(t *testing.T, _ *webtest.Site, ann, bo *webtest.Player) {
				room := quickMatch(t, ann, bo)
				for i, game := range games {
					if i > 0 {
						equal(t, "a rating before the end", ann.Get(room).Has("[data-rating]"), false)
						bothPost(room+"/start", ann, bo)
					}
					playGame(room, ann, bo, guesses[game][0], guesses[game][1])
				}
				equal(t, "the outcome", states(room, ann, bo), want)
				equal(t, "a rating", ann.Get(room).Has("[data-rating]"), true)
			})
		})
	}
}

func TestWalkingOutLosesTheSeriesEvenFromAhead(t *testing.T) {
	for name, walk := range map[string]func(site *webtest.Site, room string, ann, bo *webtest.Player){
		"leaving": func(_ *webtest.Site, room string, _, bo *webtest.Player) { bo.Post(room + "/leave").Want(303) },
		"not going on": func(site *webtest.Site, room string, ann, _ *webtest.Player) {
			ann.Post(room + "/start").Want(303)
			pass(site, time.Minute)
		},
		"hiding no secret": func(site *webtest.Site, room string, ann, bo *webtest.Player) {
			bothPost(room+"/start", ann, bo)
			ann.Post(room+"/secret", "secret", "280").Want(303)
			pass(site, time.Minute)
		},
		"leaving during a game": func(_ *webtest.Site, room string, ann, bo *webtest.Player) {
			bothPost(room+"/start", ann, bo)
			ann.Post(room+"/secret", "secret", "280").Want(303)
			bo.Post(room+"/secret", "secret", "280").Want(303)
			bo.Post(room + "/leave").Want(303)
		},
		"leaving before a game": func(_ *webtest.Site, room string, ann, bo *webtest.Player) {
			bothPost(room+"/start", ann, bo)
			bo.Post(room + "/leave").Want(303)
		},
		"erasing": func(_ *webtest.Site, _ string, _, bo *webtest.Player) { bo.Post("/stats/erase").Want(303) },
	} {
		t.Run(name, func(t *testing.T) {
			withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
				room := quickMatch(t, ann, bo)
				playGame(room, ann, bo, "134", "280")
				equal(t, "the first game's flight", bo.Get(room).Has("[data-metres]"), true)
				walk(site, room, ann, bo)
				equal(t, "a flight over the lost series", bo.Get(room).Has("[data-metres]"), false)
				equal(t, "the stayer", states(room, ann)+" "+matchRatings(ann), "won 1662")
				equal(t, "a secret for no game", ann.Post(room+"/secret", "secret", "123").Status, 422)
				equal(t, "a rematch with nobody", ann.Get(room).Has("form[action$='/start']"), false)
				equal(t, "the next rival", ann.Get(room).Submit("form[action$='/queue']").Path, "/queue")
			})
		})
	}
}

func TestAReviewBetweenGamesLeadsOnlyBackToTheSeries(t *testing.T) {
	withRivals(t, func(t *testing.T, _ *webtest.Site, ann, bo *webtest.Player) {
		room := quickMatch(t, ann, bo)
		playGame(room, ann, bo, "280", "134")
		review := ann.Get(room).Click("a[href*='/review/duel/']").Want(200)
		equal(t, "the way on", review.Click(".actions .primary").Path, room)
		equal(t, "the rival's name can be reported", review.Has("[data-complain]"), true)
	})
}

func TestTheSameTwoAreRatedThreeTimesADay(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		room := quickMatch(t, ann, bo)
		for range 3 {
			equal(t, "rated", ann.Get(room).Has("[data-rated]"), true)
			sweep(room, ann, bo)
			bothPost(room+"/start", ann, bo)
		}
		before := matchRatings(ann, bo)
		contains(t, "the fourth's start", ann.Get(room).Text(".intro"), english().Rivals.Capped)
		sweep(room, bo, ann)
		equal(t, "after the fourth", matchRatings(ann, bo), before)
		site.Advance(24*time.Hour - time.Minute)
		bo.Post(room + "/start").Want(303)
		site.Advance(time.Minute)
		ann.Post(room + "/start").Want(303)
		equal(t, "a day later", ann.Get(room).Has("[data-rated]"), true)
	})
}

func TestFriendsAgreeToARatedSeriesAndGetTheirRulesBack(t *testing.T) {
	withRivals(t, func(t *testing.T, _ *webtest.Site, ann, bo *webtest.Player) {
		room := makeRoom(ann, "duel", "length", "4")
		ann.Post(room + "/series").Want(422)
		bo.Post(room+"/join", "name", "Bo").Want(303)
		offer := "form[action$='/series']"
		ann.Get(room).Submit(offer).Submit(offer)
		equal(t, "an offer taken back binds nobody", bo.Get(room).Submit(offer).Has("[data-series]"), false)
		contains(t, "the terms", ann.Get(room).Text(".offer"), english().Rivals.Terms)
		equal(t, "the pool's rules", ann.Get(room).Submit(offer).Data("length"), "3")
		sweep(room, bo, ann)
		equal(t, "the ratings", matchRatings(ann, bo), "1338 1662")
		equal(t, "the main button", ann.Get(room).Text(".result .primary"), english().Match.Rematch)
		bothPost(room+"/start", ann, bo)
		plain := ann.Get(room)
		equal(t, "a plain rematch", plain.Data("length")+plain.Data("series")+plain.Text("[role=timer]"), "4")
	})
}

func TestTheRecordNamesRivalsAndFollowsAMergeAndAnErasure(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		sweep(quickMatch(t, ann, bo), ann, bo)
		stats := ann.Get("/stats")
		equal(t, "the rival", stats.Text(".rivals th"), "Bo")
		contains(t, "the score", stats.Text(".rivals td"), "2 won, 0 drawn, 0 lost Series: 1 won")
		contains(t, "the curve", stats.Attr("[data-chart=match-rating]", "aria-label"), "1500 → 1662")
		review := stats.Click("a:contains('vs Bo')")
		equal(t, "the review's names", review.Text(".innings h3"), "YouBo")

		phone := namedPlayer(t, site, "Bo's phone")
		for range 2 {
			sweep(quickMatch(t, phone, ann), phone, ann)
		}
		kept := matchRatings(phone)
		link := bo.Post("/stats/recovery").Follow().Path
		equal(t, "the offer says which survives", phone.Get(link).Data("rating-kept"), kept)
		phone.Post(link).Want(303)
		equal(t, "the rating with more series", matchRatings(bo), kept)
		contains(t, "one rival", ann.Get("/stats").Text(".rivals"), "Bo's phone2 won, 0 drawn, 4 lost Series: 1 won, 0 drawn, 2 lost")

		bo.Post("/stats/erase").Want(303)
		lacks(t, "the record", ann.Get("/stats").Text("main"), "Bo")
		equal(t, "the review", ann.Get(review.Path).Text(".innings h3"), "YouRival")
		contains(t, "the score stays", ann.Get("/stats").Text(".rivals"), "Former players2 won")
	})
}

func TestMergingBothSidesOfASeriesRatesNobody(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		playGame(quickMatch(t, ann, bo), ann, bo, "280", "134")
		bo.Post(ann.Post("/stats/recovery").Follow().Path).Want(303)
		pass(site, time.Hour)
		equal(t, "the rating", matchRatings(ann)+queuePath(ann), "1500/versus")
		equal(t, "a rival", ann.Get("/stats").Has(".rivals tr"), false)
	})
}
