package browser

import (
	"strings"
	"testing"
)

const yourTurn = "▶"

// makeRoom fills the form at /rooms, and returns the room's path.
func (p *tab) makeRoom(kind, name string, choices ...string) string {
	p.t.Helper()
	p.write("#name", name)
	if len(choices) > 0 {
		p.tap(`[action="/rooms"] .fold > summary`)
		p.choose(choices...)
	}
	p.follow("[name=kind][value=" + kind + "]")
	p.listens()
	return p.eval("location.pathname")
}

func (p *tab) join(name string) {
	p.t.Helper()
	p.write("#name", name)
	p.follow("#join button")
	p.listens()
}

// listens waits for the first event of a room's stream.
func (p *tab) listens() {
	p.t.Helper()
	p.holds("window.probe?.events !== 0")
}

// duel seats two browsers, each hiding the usual secret.
func (s *site) duel(d device, choices ...string) (opener, rival *tab) {
	s.t.Helper()
	opener = s.visit(d, "/rooms")
	rival = s.visit(d, opener.makeRoom("duel", "Ann", choices...))
	rival.join("Bob")
	opener.enter(secret)
	rival.enter(secret)
	opener.isAtBat(true)
	rival.sees("#guess")
	return opener, rival
}

func (p *tab) isAtBat(is bool) {
	p.t.Helper()
	p.until("document.title", "a title that tells the turn", func(title string) bool { return strings.HasPrefix(title, yourTurn) == is })
}

// bat waits for the player's turn, and guesses.
func (p *tab) bat(code string) {
	p.t.Helper()
	p.isAtBat(true)
	p.guess(code)
}

func (p *tab) rivalsAre(guesses ...string) {
	p.t.Helper()
	p.want(`$$("#beside li").map((row) => row.dataset.guess).join(" ")`, strings.Join(guesses, " "))
}

func TestTwoBrowsersPlayADuelAndARematch(t *testing.T) {
	s := newSite(t)
	ann := s.visit(device{}, "/rooms")
	bob := s.visit(device{desktop: true, korean: true}, ann.makeRoom("duel", "<b>Ann</b>"))
	ann.tapKeys("91")
	bob.join("밥⚾")
	ann.sees(".heads|밥⚾")
	bob.sees(".heads|<b>Ann</b>")
	ann.tapKeys("4")
	ann.tap(send)
	bob.enter("028")

	ann.isAtBat(true)
	ann.slotsAre("___")
	ann.seesNo("#peek b")
	ann.tap("#peek summary")
	ann.sees("#peek b|914")
	ann.tap(slot(1))
	ann.bat("134")
	ann.isAtBat(false)
	bob.bat("567")
	ann.bat("028")
	bob.rivalsAre("134", "028")
	bob.sees(".call-line.last")
	bob.bat("914")
	ann.stateIs("drawn")
	bob.stateIs("drawn")
	bob.isAtBat(false)

	ann.takeABreath()
	ann.tap(playAgain)
	bob.takeABreath()
	bob.tap(playAgain)
	ann.tap(".tool button") // a random secret
	bob.sees("#secret")
	bob.enter("135")
	bob.isAtBat(true)
	ann.seesNo("#peek b")
	ann.historyIs()
	bob.bat(secret)
	ann.bat("246")
	bob.stateIs("won")
	ann.stateIs("lost")
	ann.sees(`[data-secret="135"]`)
	bob.want(`$$("[data-wins]").map((badge) => badge.dataset.wins)`, "1,0")
}

func TestAShortRace(t *testing.T) {
	s := newSite(t)
	ann := s.visit(device{}, "/rooms")
	room := ann.makeRoom("race", "Ann")
	bob := s.visit(device{}, "/rooms")
	bob.write("[name=code]", strings.ToLower(strings.TrimPrefix(room, "/rooms/"))+" ")
	bob.follow("form:has([name=code]) button")
	bob.join("Bob")
	ann.tap("#dock .primary")
	bob.bat("134")
	bob.tap(pencil)
	bob.tapKeys("1")
	ann.sees(`.racers li:has([data-attempts="1"])|Bob`)
	ann.seesNo("#board|134")
	ann.bat(secret)
	bob.sees(".racers .good")
	bob.marksAre("1:out", "1:out")
	bob.seesNo("[data-secret]")
	ann.tap("#quit summary")
	ann.tap("#quit .danger")
	bob.sees(`[data-secret="280"]`)
	bob.sees(".racers li:first-child|Ann")

	ann.takeABreath()
	ann.tap(playAgain)
	bob.historyIs()
	bob.marksAre("", "")
	bob.tapKeys("5")
	bob.slotsAre("5__")
}

func TestADuelByFormsWithScriptsOff(t *testing.T) {
	const refresh = "a|Refresh"
	s := newSite(t)
	ann := s.visit(device{noScripts: true}, "/rooms")
	bob := s.visit(device{noScripts: true}, ann.makeRoom("duel", "Ann"))
	bob.join("Bob")
	bob.enter("028")
	ann.enter("914")
	ann.bat("028")
	bob.follow(refresh)
	bob.rivalsAre("028")
	bob.bat("134")
	bob.stateIs("lost")
	ann.follow(refresh)
	ann.stateIs("won")
	ann.follow(playAgain)
	bob.follow(playAgain)
	bob.sees("#secret")
}

func TestTwoPlayersShareOnePhone(t *testing.T) {
	p := newSite(t).visit(device{}, "/rooms")
	p.follow(`[formaction="/pair"]`)
	for _, code := range []string{"914", "028"} {
		p.tapKeys(code)
		p.tap(send)
		p.slotsAre("___")
		p.seesNo("#board|" + code)
	}
	p.tap(pencil)
	p.tapKeys("7")
	p.tap(pencil)
	p.enter("134")
	p.marksAre("", "") // each has their own memo
	p.enter("567")
	p.marksAre("7:out", "")
	p.enter("028")
	p.enter("135")
	p.sees(".result|Player 1 wins")
}

func TestALinkCarriesASeatOutOfAChatAppsBrowser(t *testing.T) {
	s := newSite(t)
	ann, inChat := s.duel(device{})
	ann.bat("134")
	inChat.follow(".chip")
	inChat.follow(`[action="/stats/code"] button`)
	bob := s.visit(device{}, inChat.eval(`location.href`))
	bob.follow("main form .primary")
	bob.bat("567")
	ann.rivalsAre("567")
}
