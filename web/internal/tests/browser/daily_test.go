package browser

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
)

// stoppedClock lets a test move a page's time by hand.
const stoppedClock = "window.time = 0; Date.now = () => time;"

// dailySecret learns today's secret as anyone could: by giving up in another browser.
func (s *site) dailySecret() string {
	s.t.Helper()
	p := s.visit(device{}, "/daily")
	p.quit()
	return p.eval(`$("[data-secret]").dataset.secret`)
}

// write replaces what a text field holds.
func (p *tab) write(selector, text string) {
	p.t.Helper()
	p.tap(selector)
	p.focusIsOn(selector)
	p.eval("document.activeElement.select()")
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}

// challenge fills the form of a challenge, and returns its link.
func (p *tab) challenge(code string) string {
	p.t.Helper()
	p.write("[name=secret]", code)
	p.follow(`[action="/challenges"] .primary`)
	return p.eval(`words($("[data-link]"))`)
}

func TestTheDailyIsPlayedOnceAndLeavesTheSoloGameAlone(t *testing.T) {
	s := newSite(t)
	answer := s.dailySecret()
	miss := answer[1:] + answer[:1]
	p := s.visit(device{before: stoppedClock}, "/")
	p.guess("134")
	p.tap(pencil)
	p.tapKeys("1")

	p.follow(`.tabs [href="/daily"]`)
	p.sees("[role=timer]|12:00:00")
	p.eval("time += 61_000")
	p.sees("[role=timer]|11:58:59")
	p.seesNo("#hint")
	p.marksAre("", "")
	p.tapKeys(miss)
	p.tap(send)
	p.historyIs(miss)
	s.pass(time.Hour)
	p.guess(answer)
	p.stateIs("won")
	p.sees(`[data-streak="1"]`)
	p.sees(".result [role=timer]|11:00:00")
	p.showsLatest(2, "#history")
	p.reload()
	p.historyIs(miss, answer)
	p.seesNo(field)

	p.follow(`.tabs [href="/"]`)
	p.marksAre("1:out", "1:out")
	s.pass(11 * time.Hour)
	p.follow(`.tabs [href="/daily"]`)
	p.stateIs("playing")
	p.historyIs()
}

func TestAFriendNamesThemselvesAndPlaysAChallenge(t *testing.T) {
	s := newSite(t)
	author := s.visit(device{}, "/challenges")
	friend := s.visit(device{}, author.challenge("028"))
	friend.write("#name", "")
	friend.press("m2h 9") // no shortcut, and no digit for the slots
	friend.slotsAre("___")
	friend.tapKeys("134")
	friend.tap(send)
	friend.historyIs("134")
	friend.guess("028")
	author.reload()
	author.sees(`[data-attempts="2"]|m2h 9`)
}

func TestMidnightNeverSurprisesAnOpenDaily(t *testing.T) {
	s := newSite(t)
	answer := s.dailySecret()
	done := s.visit(device{before: stoppedClock}, "/daily")
	done.guess(answer)
	done.sees(".result [role=timer]|12:00:00")
	done.seesNo(".when-due")
	late := s.visit(device{}, "/daily")

	s.pass(13 * time.Hour)
	done.eval("time += 13 * 3600_000")
	done.seesNo("[role=timer]")
	done.takeABreath()
	done.follow(".when-due")
	done.stateIs("playing")

	late.enter(answer)
	late.sees("[role=alert]")
	late.sees(".which-day a")
	late.slotsAre(answer)
	late.takeABreath()
	late.tap(send)
	late.stateIs("won")
}

func TestADayWonLateLinesUpWithTheRestOfItsWeek(t *testing.T) {
	s := newSite(t)
	answer := s.dailySecret()
	p := s.visit(device{}, "/daily")
	day := p.eval(`$("#entry").getAttribute("action").replace("/guess", "")`)
	s.pass(48 * time.Hour)
	p.open(day)
	p.guess(answer)
	p.sees(".strip .late")
	p.want(`$(".strip .late b").getBoundingClientRect().top - $(".strip").getBoundingClientRect().top`, "16")
}

func TestANicknameGoesWithGivingUp(t *testing.T) {
	s := newSite(t)
	author := s.visit(device{}, "/challenges")
	friend := s.visit(device{}, author.challenge("028"))
	friend.write("#name", "Bo")
	friend.quit()
	friend.stateIs("lost")
	author.reload()
	author.sees(`[data-attempts="0"]|Bo`)
}

func TestWhatADayOrAMergeMayCostIsAccessibleAndFits(t *testing.T) {
	eachTour(t, "/daily", func(o tour) {
		answer := o.site.dailySecret()
		other := o.with(o.site.visit(o.device, "/daily"))
		other.guess(answer[1:] + answer[:1])
		other.inspectPages("/daily/archive")
		o.guess(answer)
		o.site.pass(24 * time.Hour)
		other.inspectPages("/stats", "/daily")
		other.guess(answer)
		o.open("/stats")
		o.tap(ownData)
		o.follow(`[action="/stats/recovery"] button`)
		other.open(o.eval(`words($("[data-link]"))`))
		other.sees("[data-dropped]")
		other.inspect("what a merge drops")

		o.open("/challenges")
		other.open(o.challenge("914"))
		other.inspect("a challenge")
		other.guess("914")
		other.inspect("its result")
		other.takeABreath()
		other.follow(".others")
		other.inspect("everyone's results")
	})
}
