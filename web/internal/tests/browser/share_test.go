package browser

import (
	"strings"
	"testing"
)

func TestSharingFallsBackAndNeverClaimsAFalseCopy(t *testing.T) {
	const (
		works   = `async (what) => { window.sent = what.text ?? what; }`
		fails   = `async () => { throw new DOMException("", "NotAllowedError"); }`
		dropped = `async () => { window.sent = "nothing"; throw new DOMException("", "AbortError"); }`
	)
	s := newSite(t)
	p := s.visit(device{}, "/")
	p.guess("134", "820", secret)
	summary := p.eval(`$(".share textarea").value`)
	if !strings.HasSuffix(summary, "🔴\n🟢🟢🟡\n⚾\n"+s.origin+"/?result=sdaaacbadxdxa&lang=en") {
		t.Fatalf("the summary is %q", summary)
	}
	for _, each := range []struct {
		share, clipboard string
		sent             string
		copied, byHand   bool
	}{
		{share: "navigator.share", clipboard: "navigator.clipboard?.writeText", byHand: true}, // as plain HTTP leaves them
		{share: fails, clipboard: fails, byHand: true},
		{share: works, clipboard: fails, sent: summary},
		{share: dropped, clipboard: works, sent: "nothing"},
		{share: fails, clipboard: works, sent: summary, copied: true},
		{share: "undefined", clipboard: works, sent: summary, copied: true},
	} {
		p.reload()
		p.eval("Object.assign(navigator, { share: " + each.share + ", clipboard: { writeText: " + each.clipboard + " } })")
		p.tap(".share summary")
		p.want(`window.sent ?? ""`, each.sent)
		if each.byHand {
			p.holds(`inView(find(".share textarea"))`)
			p.want(`getSelection().toString()`, summary)
		} else {
			p.seesNo(".share textarea")
		}
		if each.copied {
			p.want("probe.heard", "Copied")
		} else {
			p.want("probe.heard", "")
			p.seesNo(".share summary|Copied")
		}
	}
	p.sees(".share summary|Share") // the word gives way again
}

func TestALinkToCopyByHandIsWhollyInView(t *testing.T) {
	p := newSite(t).visit(device{}, "/rooms")
	copyByHand := func() {
		t.Helper()
		p.tap(".share summary")
		p.holds(`inView(find(".share textarea"))`)
		p.holds(`$(".share textarea").scrollHeight <= $(".share textarea").offsetHeight`)
	}
	p.makeRoom("duel", "Ann")
	copyByHand()
	p.open("/stats")
	p.tap(ownData)
	p.follow(`[action="/stats/recovery"] button`)
	copyByHand()
}
