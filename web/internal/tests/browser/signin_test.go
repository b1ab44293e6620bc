package browser

import "testing"

func TestSigningOutLeavesNoMemoAndNoWayInForTheBackButton(t *testing.T) {
	s := newSite(t)
	phone := s.visit(device{}, "/stats")
	phone.tap(ownData)
	phone.follow(`[action="/stats/recovery"] button`)
	tablet := s.visit(device{}, phone.eval(`words($("[data-link]"))`))
	tablet.follow("main form .primary")
	tablet.loads(func() { tablet.eval(`String(history.back())`) })
	tablet.want(`location.pathname`, "/signin")

	tablet.open("/")
	tablet.tap(pencil)
	tablet.tapKeys("3")
	tablet.want(`String("baseball.memo.1" in localStorage)`, "true")
	tablet.open("/stats")
	tablet.follow(`[action="/signout"] button`)
	tablet.want(`String("baseball.memo.1" in localStorage) + document.cookie`, "false")
}

func TestAFinishedGameKeepsItsAddressWhileTheMemoIsWiped(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.guess(secret)
	p.stateIs("won")
	p.eval(`document.cookie = "nb_wipe=1;path=/"`)
	p.open("/")
	p.want(`document.cookie + dispatchEvent(new Event("pagehide")) + location.pathname`, "true/")
}

func TestEveryPageOfSigningInIsAccessibleAndFits(t *testing.T) {
	eachTour(t, "/stats", func(o tour) {
		o.follow(`[action="/stats/code"] button`)
		o.inspect("a code")
		o.with(o.site.visit(o.device, "/signin/"+o.eval(`$("[data-signin-code]").dataset.signinCode`))).inspect("its offer")
		o.inspectPages("/signin", "/signout")
	})
}

// ownData opens the part of the record that has its recovery link.
const ownData = `.fold:has([action="/stats/recovery"]) > summary`
