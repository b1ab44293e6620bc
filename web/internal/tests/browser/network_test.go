package browser

import (
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestTheServersOwnRateLimitIsANoticeAndNoRow(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{}, "/")
	p.tap(".menu summary") // which fetches the rest of the scripts while it still may
	p.sees(".drop")
	p.tap(".menu summary")
	p.tap(slot(1))
	s.config.RateLimit = 0.001
	s.restart()
	for _, code := range misses(12) {
		before := p.eval(`$("#history").innerHTML`)
		if p.enter(code); p.eval(`Boolean(find("[role=alert]"))`) == "true" {
			p.sees(refusal + "|Too many")
			p.want(`$("#history").innerHTML`, before)
			p.slotsAre(code)
			return
		}
	}
	t.Fatal("the limit was never reached")
}

// transfers notes each request of a tab, with its bytes on the wire, headers included.
type transfers struct {
	mu    sync.Mutex
	urls  map[network.RequestID]string
	bytes map[network.RequestID]int
}

func (tr *transfers) watch(event any) {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		tr.urls[e.RequestID] = e.Request.URL
	case *network.EventLoadingFinished:
		tr.bytes[e.RequestID] = int(e.EncodedDataLength)
	}
}

func (tr *transfers) finished() bool {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	return len(tr.bytes) == len(tr.urls)
}

// measure returns the bytes that each URL cost while the page was opened.
func (p *tab) measure(path string) map[string]int {
	p.t.Helper()
	tr := &transfers{urls: map[network.RequestID]string{}, bytes: map[network.RequestID]int{}}
	if err := chromedp.Listen(p.ctx, tr.watch); err != nil {
		p.t.Fatal(err)
	}
	p.open(path)
	// Chromium asks for the manifest when it likes; here it is made to.
	call(p, page.GetAppManifest, page.GetAppManifestParams{})
	p.until("true", "every request to finish", func(string) bool { return tr.finished() })
	tr.mu.Lock()
	defer tr.mu.Unlock()
	costs := map[string]int{}
	for id, url := range tr.urls {
		costs[url] += tr.bytes[id]
	}
	return costs
}

func TestAFirstVisitIsAtMost30000BytesAndASecondFetchesNoAsset(t *testing.T) {
	s := newSite(t)
	p := s.newTab(chromium, device{korean: true}, chromedp.WithNewBrowserContext())
	total := 0
	for url, bytes := range p.measure("/") {
		t.Logf("%6d %s", bytes, url)
		total += bytes
		if !strings.HasPrefix(url, s.origin+"/") {
			t.Errorf("a request went to %s", url)
		}
	}
	t.Logf("%6d in all", total)
	if total < 10_000 || total > 30_000 {
		t.Errorf("a first visit took %d bytes", total)
	}
	for url, bytes := range p.measure("/") {
		if strings.Contains(url, "/static/") && bytes > 0 {
			t.Errorf("a second visit fetched %s again", url)
		}
	}
}
