package browser

import (
	"testing"
	"time"
)

const findRival = `[formaction="/queue"]`

// pairWith has a second browser join one that waits, and takes both to their room.
func (p *tab) pairWith(rival *tab) {
	p.t.Helper()
	rival.tap(findRival)
	for _, each := range []*tab{p, rival} {
		each.sees("[data-rated]")
		each.listens()
	}
}

// winGame plays one game of a series, from its secrets on. Hits come in either order of batting.
func (p *tab) winGame(loser *tab) {
	p.t.Helper()
	for _, each := range []*tab{p, loser} {
		each.sees("#secret")
		each.enter(secret)
	}
	p.sees(".call-line")
	if p.eval(`Boolean($(".call-line.mine"))`) == "true" {
		p.bat(secret)
		loser.bat("134")
	} else {
		loser.bat("134")
		p.bat(secret)
	}
	p.stateIs("won")
	loser.stateIs("lost")
}

// showsWhole fails if the text of any such element is cut off or spills out of it.
func (p *tab) showsWhole(selector string) {
	p.t.Helper()
	p.sees(selector)
	cut := `[...document.querySelectorAll("` + selector + `")].some(e => e.scrollWidth > e.clientWidth)`
	if p.eval(cut) != "false" {
		p.t.Errorf("%s does not show its whole text", selector)
	}
}

func TestTwoBrowsersPlayARatedSeries(t *testing.T) {
	s := newSite(t)
	ann := s.visit(device{}, "/versus")
	bob := s.visit(device{desktop: true, korean: true}, "/versus")
	ann.follow(findRival)
	ann.sees(`[data-others="0"]`)
	s.restart()
	s.pass(time.Second)
	ann.pairWith(bob)

	ann.winGame(bob)
	ann.tap(".result .primary")
	bob.tap(".result .primary")
	ann.winGame(bob)
	ann.sees(`[data-rating="1662"]`)
	bob.sees(`[data-rating="1338"]`)
	bob.follow(".result a")
	bob.sees(`[data-decided="luck"]`)
}

func TestAPageWithoutScriptsFindsItsRivalByRefreshing(t *testing.T) {
	s := newSite(t)
	ann := s.visit(device{noScripts: true}, "/versus")
	ann.follow(findRival)
	s.visit(device{}, "/versus").tap(findRival)
	ann.sees("[data-rated]")
}

func TestWhoeverCameGoesBackToTheQueueByThemselves(t *testing.T) {
	s := newSite(t)
	ann := s.visit(device{}, "/versus")
	ann.follow(findRival)
	ann.pairWith(s.visit(device{}, "/versus"))
	ann.enter(secret)
	s.pass(2 * time.Minute)
	ann.sees("#queue")
}

func TestEveryStateOfAQuickMatchIsAccessibleAndFits(t *testing.T) {
	eachTour(t, "/versus", func(o tour) {
		o.write("#name", widestName)
		o.follow(findRival)
		o.site.pass(15 * time.Second)
		o.sees("#queue a")
		o.inspect("a long wait")
		o.follow("#queue .primary")
		o.follow(".queue-puzzle nav a")
		o.inspect("its puzzle")

		rival := o.with(o.site.visit(o.device, "/versus"))
		o.pairWith(rival.tab)
		o.inspect("the first secret")
		o.winGame(rival.tab)
		o.inspect("between games")
		o.tap(".result .primary")
		rival.tap(".result .primary")
		o.winGame(rival.tab)
		rival.inspect("the series' end")
		rival.showsWhole(".heads bdi")
		rival.takeABreath()
		rival.follow(".result a")
		rival.inspectOpen(".fold")
		rival.showsWhole(".innings h3")
		rival.inspectPages("/stats", "/ladder", "/versus")
		o.inspectPages("/versus")
		o.showsWhole(".versus .card")
	})
}
