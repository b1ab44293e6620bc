package web_test

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/internal/tests/webtest"
)

// makeRoom returns the path of a new room.
func makeRoom(host *webtest.Player, kind string, fields ...string) string {
	return host.Post("/rooms", append([]string{"kind", kind, "name", "Ann"}, fields...)...).Follow().Want(200).Path
}

// startDuel seats Ann, who opens, and Bo, and sets their secrets.
func startDuel(ann, bo *webtest.Player, annsSecret, bosSecret string, fields ...string) (room string) {
	room = makeRoom(ann, "duel", fields...)
	bo.Post(room+"/join", "name", "Bo").Want(303)
	ann.Post(room+"/secret", "secret", annsSecret).Want(303)
	bo.Post(room+"/secret", "secret", bosSecret).Want(303)
	return room
}

func states(room string, players ...*webtest.Player) (all string) {
	for _, p := range players {
		all += " " + p.Get(room).Want(200).State()
	}
	return all[1:]
}

func TestADuelAndItsRematchArePlayedThroughPlainForms(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		ann, bo := site.Player(t), site.Player(t)
		invite := ann.Get("/rooms").Submit("button[value=duel]").Want(200)
		room := invite.Path
		equal(t, "the address", room, "/rooms/"+invite.Data("room"))
		contains(t, "the invitation", invite.Text(".share textarea"), site.Origin+site.BasePath+room)
		equal(t, "its QR code", ann.Open(invite.Attr("img.qr", "src")).Header.Get("Content-Type"), "image/png")
		bo.Get(room).Submit("#join").Submit(secretField, "secret", "743")
		equal(t, "before both secrets", states(room, ann, bo), "waiting waiting")
		equal(t, "a bad secret", invite.Submit(secretField, "secret", "112").Want(422).Alert(), "1 is repeated. Use each digit once.")

		page := invite.Submit(secretField, "secret", "280")
		equal(t, "the own secret is covered", page.Text("details:not([open]) > b"), "280")
		contains(t, "the opener's title", page.Text("head title"), "Your turn")
		lacks(t, "the other's title", bo.Get(room).Text("head title"), "Your turn")
		early := bo.Get(room).Submit(guessField, "guess", "134").Want(422)
		equal(t, "out of turn", early.Alert()+early.Attr(guessField, "value"), "It is not your turn yet.134")
		equal(t, "a hint form", page.Has("form[action*=hint]"), false)

		page.Submit(guessField, "guess", "743")
		equal(t, "both histories", early.Click("a:contains('Refresh')").Attr("#beside li", "data-guess"), "743")
		end := bo.Get(room).Submit(guessField, "guess", "134")
		equal(t, "the end", states(room, ann, bo)+" "+end.Data("secret"), "won lost 280")
		equal(t, "the review", reviewRows(end.Click("#dock a[href*='/review/']"))[0], "134 720 3575 3575")

		end.Submit("form[action$='/start']")
		equal(t, "one wish", states(room, ann), "won")
		ann.Get(room).Submit("form[action$='/start']").Submit("form:has(input[name=random])")
		rematch := bo.Get(room).Submit(secretField, "secret", "534")
		contains(t, "the series", ann.Get(room).Text(".heads > :first-child"), "1")
		contains(t, "an old tab", page.Submit(guessField, "guess", "534").Want(422).Alert(), "new game")
		ann.Post(room+"/guess", "guess", "534").Want(422)
		rematch.Submit(guessField, "guess", "134").Want(200).Submit("form[action$='/resign']")
		equal(t, "the record", figures(ann.Get("/stats"), "Duel"), "2 won, 0 drawn, 0 lost")
	})
}

func TestRoomsGiveTheSecondPlayerAnEqualNumberOfTurns(t *testing.T) {
	site := newSite(t)
	ann, bo := site.Player(t), site.Player(t)
	for name, each := range map[string]struct{ anns, bos, want string }{
		"both hit": {"743", "280", "drawn drawn"}, "the opener hits": {"743", "281", "won lost"}, "the second hits": {"742", "280", "lost won"},
	} {
		room := startDuel(ann, bo, "280", "743")
		ann.Post(room+"/guess", "guess", each.anns).Want(303)
		equal(t, name+": the banner", bo.Get(room).Has("#banner :contains('Last at-bat')"), each.anns == "743")
		bo.Post(room+"/guess", "guess", each.bos).Want(303)
		equal(t, name, states(room, ann, bo), each.want)
	}
}

func TestRoomsAnswerHTMXWithFragmentsAndStreamEachMove(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		ann, bo := site.Player(t).HTMX(), site.Player(t).HTMX().With("Accept-Language", "ko")
		room := makeRoom(ann, "duel")
		stream := ann.Listen(ann.PathOf(ann.Open(site.BasePath+room).Attr("#stream", "hx-sse:connect")))
		equal(t, "the stream", stream.Header.Get("Content-Type")+" "+stream.Header.Get("X-Accel-Buffering")+stream.Header.Get("Content-Encoding"), "text/event-stream no")
		stream.Shows("#board[data-state=waiting]")
		equal(t, "join", bo.Post(room+"/join", "name", "보람").Want(200).State(), "waiting")
		stream.Shows(".heads :contains('보람')")
		ann.Post(room+"/secret", "secret", "280").Want(200)
		equal(t, "secret", bo.Post(room+"/secret", "secret", "743").Want(200).State(), "playing")
		equal(t, "out of turn", bo.Post(room+"/guess", "guess", "134").Want(422).Alert(), words("ko").Match.OutOfTurn)
		row := ann.Post(room+"/guess", "guess", "125").Want(200)
		equal(t, "a guess gets one row", row.History()+row.State(), "125:0B0S")
		bo.Post(room+"/guess", "guess", "820").Want(200)

		event := stream.Shows("#beside li[data-guess='820'][data-balls='2'][data-strikes='1']")
		equal(t, "the event", event.Name+event.Text("title"), "▶ Your turn · Number Baseball")
		equal(t, "it leaves the field alone", event.Has(guessField+"[hx-morph-skip]"), true)
		equal(t, "a new stream starts whole", bo.Listen(room+"/events").Shows("#board").History(), "820:2B1S")
	})
}

func TestRoomsKeepASeatThroughAChatAppAndARestart(t *testing.T) {
	site := newSite(t)
	ann, bo, preview := site.Player(t), site.Player(t), site.Player(t)
	room := makeRoom(ann, "duel")
	ann.Listen(room + "/events").Close()
	preview.Get(room).Want(200)
	site.Advance(30 * time.Minute)
	site.Restart()
	joined := bo.Get(room).Submit("#join").Want(200)
	contains(t, "the rival", joined.Text(".heads"), "Ann")
	back := ann.Get(room).Submit(secretField, "secret", "280").Want(200)
	equal(t, "the same seat", back.Alert()+back.Text("#peek b"), "280")
	equal(t, "a third", preview.Post(room+"/join").Want(422).Alert(), english().Room.Full)
	equal(t, "a watcher's move", preview.Post(room+"/secret", "secret", "123").Want(422).Alert(), english().Room.NotMember)
}

func TestRoomsCarryAPlayerFromAChatAppsBrowserSeatAndRecord(t *testing.T) {
	site := newSite(t)
	inApp, phone, bo := site.Player(t), site.Player(t), site.Player(t)
	playSolo(inApp, "534", "534")
	playSolo(phone, "534", "534")
	room := startDuel(inApp, bo, "280", "743")
	inApp.Post(room+"/guess", "guess", "125")
	link := inApp.Get(room).Click("a.chip").Submit("form[action='/stats/code']").Path
	page := phone.Open(link).Submit("main form")
	equal(t, "the seat", page.Path+" "+page.History()+" "+page.Text("#peek b"), room+" 125:0B0S 280")
	equal(t, "the record", games(phone), "2")
}

func TestASeatFollowsItsBrowserIntoAMerge(t *testing.T) {
	site := newSite(t)
	owner, ann, bo := site.Player(t), site.Player(t), site.Player(t)
	room := startDuel(ann, bo, "280", "743")
	before := ann.Cookie("nb_player", "/")
	ann.Open(recoveryLink(owner)).Submit("main form")
	owner.Post(room+"/guess", "guess", "125").Want(303)

	ann.SetCookie("nb_player", "/", before) // as a third browser, linked earlier, would have it
	equal(t, "its page", ann.Get(room).History(), "125:0B0S")
	equal(t, "its stream", ann.Listen(room+"/events").Shows("#board").History(), "125:0B0S")
}

func TestARetriedRoomMoveCountsOnceEvenOutOfTurnOrAfterTheEnd(t *testing.T) {
	site := newSite(t)
	ann, bo := site.Player(t), site.Player(t)
	room := startDuel(ann, bo, "280", "743")
	bo.Post(room+"/join", "name", "Bo").Want(303)
	bo.Post(room+"/secret", "secret", "743").Want(303)
	bo.Post(room+"/secret", "random", "true").Want(303)
	equal(t, "a changed secret", bo.Post(room+"/secret", "secret", "745").Want(422).Alert(), english().Match.SecretSet)
	equal(t, "the secret", bo.Get(room).Text("#peek b"), "743")

	annsTab, bosTab := ann.Get(room), bo.Get(room)
	for range 2 {
		annsTab.Send(guessField, "guess", "125").Want(200)
	}
	for range 2 {
		bosTab.Submit(guessField, "guess", "280").Want(200)
	}
	retry := annsTab.Send(guessField, "guess", "125").Want(200)
	equal(t, "after the end", retry.State()+" "+retry.History(), "lost 125:0B0S")
	for range 2 {
		retry.Send("form[action$='/start']").Want(200)
	}
	equal(t, "a doubled wish for a rematch", states(room, ann, bo), "lost won")
	equal(t, "games", games(ann)+games(bo), "11")
}

// together sends every player's request at once, and counts the replies by status.
func together(t *testing.T, site *webtest.Site, requests ...*http.Request) map[int]int {
	replies, sender := make([]*webtest.Reply, len(requests)), site.Player(t)
	var all sync.WaitGroup
	for i, request := range requests {
		all.Go(func() { replies[i] = sender.Lose(request) })
	}
	all.Wait()
	counts := map[int]int{}
	for _, reply := range replies {
		counts[reply.Status]++
	}
	return counts
}

func TestOfSimultaneousMovesOneTakesTheSeatOrTheTurn(t *testing.T) {
	site := newSite(t)
	ann, bo := site.Player(t), site.Player(t)
	open, room := makeRoom(ann, "duel"), startDuel(ann, bo, "987", "986")
	stream := bo.Listen(room + "/events")
	var joins, guesses []*http.Request
	for _, guess := range misses(engine.Rules{}, 12) {
		joins = append(joins, site.Player(t).Request(http.MethodPost, open+"/join", ""))
		guesses = append(guesses, ann.Request(http.MethodPost, room+"/guess", "seen=0&guess="+guess))
	}
	counts := together(t, site, append(joins, guesses...)...)
	equal(t, "accepted and refused", [2]int{counts[303], counts[422]}, [2]int{2, 22})
	equal(t, "what the rival sees", stream.Shows("#beside li").Attr("#beside li", "data-guess"), ann.Get(room).Data("guess"))
}

func TestADrawSaysWhy(t *testing.T) {
	site := newSite(t)
	ann, bo := site.Player(t), site.Player(t)
	path := startDuel(ann, bo, "987", "986", "innings", "9")
	for _, guess := range misses(engine.Rules{}, 9) {
		ann.Post(path+"/guess", "guess", guess).Want(303)
		bo.Post(path+"/guess", "guess", guess).Want(303)
	}
	contains(t, "the end", ann.Get(path).Text(".result"), "Neither side hit in 9 innings.")
}
