package browser

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// patience bounds every wait. It is spent only by a test that fails.
const patience = 30 * time.Second

var (
	//go:embed testdata/probe.js
	probeScript string
	//go:embed testdata/eyes.js
	eyesScript string
)

// device is what a player plays on. The zero value is a small phone, in English, by day.
type device struct {
	desktop, korean, dark bool
	noScripts, noMotion   bool
	width, height         int64  // of another screen than its kind's usual one
	before                string // a script that makes it another kind of browser
}

// A tab is one page of a player's browser. A script error or a CSP violation in it fails the test.
type tab struct {
	device
	t    *testing.T
	site *site
	ctx  context.Context

	mu     sync.Mutex
	errors []string
	broken bool // its scripts have been made to fail
}

// visit opens a path in a browser with its own cookies and storage.
func (s *site) visit(d device, path string) *tab {
	s.t.Helper()
	p := s.newTab(chromium, d, chromedp.WithNewBrowserContext())
	p.open(path)
	return p
}

// another opens a second tab of the same browser.
func (p *tab) another(path string) *tab {
	p.t.Helper()
	second := p.site.newTab(p.ctx, p.device)
	second.open(path)
	return second
}

func (s *site) newTab(parent context.Context, d device, options ...chromedp.ContextOption) *tab {
	s.t.Helper()
	p := &tab{device: d, t: s.t, site: s}
	ctx, closeTab := chromedp.NewContext(parent, append(options, chromedp.WithListener(p.watch))...)
	s.t.Cleanup(closeTab)
	if err := chromedp.Do(ctx); err != nil {
		s.t.Fatal(err)
	}
	p.ctx = ctx
	s.t.Cleanup(p.report)
	// Queries go through scripts, so chromedp need not mirror the document and its styles.
	call(p, css.Disable, cdp.Empty{})
	call(p, dom.Disable, cdp.Empty{})
	p.become(d)
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	if d.noScripts {
		call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	} else {
		call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: probeScript + d.before})
	}
	return p
}

// become takes on a device's screen, language and preferences.
func (p *tab) become(d device) {
	p.t.Helper()
	p.device = d
	screen := emulation.SetDeviceMetricsOverrideParams{Width: 360, Height: 640, DeviceScaleFactor: 1, Mobile: true}
	if d.desktop {
		screen.Width, screen.Height, screen.Mobile = 1280, 800, false
	}
	if d.width != 0 {
		screen.Width, screen.Height = d.width, d.height
	}
	language, scheme, motion := "en-US", "light", "no-preference"
	if d.korean {
		language = "ko-KR"
	}
	if d.dark {
		scheme = "dark"
	}
	if d.noMotion {
		motion = "reduce"
	}
	call(p, emulation.SetDeviceMetricsOverride, screen)
	call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: !d.desktop})
	call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Chromium", AcceptLanguage: language})
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: motion},
	}})
}

func (p *tab) watch(event any) {
	var text string
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		text = (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error()
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" || e.Type == "warning" {
			text = cmp.Or(e.Args[0].Description, string(e.Args[0].Value))
		}
		if lost := strings.Contains(text, "Failed to fetch") || strings.Contains(text, "network error") || strings.Contains(text, "reconnect failed") || strings.Contains(text, "is aborted"); lost && p.site.shaky.Load() {
			return
		}
	case *log.EventEntryAdded:
		// Chromium logs every 4xx, and a refusal is one.
		if e.Entry.Level == log.EntryLevelError && (e.Entry.Source != log.EntrySourceNetwork || strings.Contains(e.Entry.Text, "404") && strings.Contains(e.Entry.URL, "/static/")) {
			text = e.Entry.Text + " " + e.Entry.URL
		}
	}
	if text != "" {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.errors = append(p.errors, text)
	}
}

func (p *tab) report() {
	p.mu.Lock()
	for _, text := range p.errors {
		if !p.broken {
			p.t.Errorf("the console says: %s", text)
		}
	}
	p.mu.Unlock()
	if !p.t.Failed() {
		return
	}
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if picture, err := chromedp.Run(ctx, chromedp.CaptureScreenshot()); err == nil {
		if file, err := os.CreateTemp(p.t.ArtifactDir(), "tab-*.png"); err == nil {
			defer file.Close()
			_, _ = file.Write(picture) // the test has failed already
		}
	}
}

func call[P, R any](p *tab, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	if err != nil {
		p.t.Fatalf("%s: %v", command.Method, err)
	}
	return result
}

func (p *tab) do(action chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, action); err != nil {
		p.t.Fatal(err)
	}
}

// loads does something that leads to a new page, and waits for that page.
func (p *tab) loads(act func()) {
	p.t.Helper()
	before := p.eval("performance.timeOrigin")
	act()
	p.holds("performance.timeOrigin !== " + before)
}

func (p *tab) open(path string) {
	p.t.Helper()
	call(p, page.Navigate, page.NavigateParams{URL: p.site.origin + strings.TrimPrefix(path, p.site.origin)})
	p.holds(`location.protocol === "http:"`)
}

func (p *tab) reload() {
	p.t.Helper()
	p.loads(func() { call(p, page.Reload, page.ReloadParams{}) })
}

func (p *tab) aim(target string) (x, y float64) {
	p.t.Helper()
	p.until(fmt.Sprintf("aim(%q)", target), "a place", func(got string) bool {
		_, err := fmt.Sscan(got, &x, &y)
		return err == nil
	})
	return x, y
}

// tap is a finger on a phone, and the mouse on a desktop.
func (p *tab) tap(target string) {
	p.t.Helper()
	x, y := p.aim(target)
	p.takeABreath()
	p.tapAt(x, y)
}

// tapAt does not pause first, so it may be a slip.
func (p *tab) tapAt(x, y float64) {
	p.t.Helper()
	if p.desktop || p.noScripts {
		p.do(chromedp.MouseClickXY(x, y))
		return
	}
	// A touch becomes a click a moment after it ends.
	const clicks = "`${performance.timeOrigin} ${probe.clicks}`"
	before := p.eval(clicks)
	p.do(chromedp.TapXY(x, y))
	p.until(clicks, "a click", func(got string) bool { return got != before })
}

// follow taps a link or a plain form's button.
func (p *tab) follow(target string) {
	p.t.Helper()
	p.loads(func() { p.tap(target) })
}

func (p *tab) press(keys string) {
	p.t.Helper()
	p.takeABreath()
	p.pressAtOnce(keys)
}

func (p *tab) pressAtOnce(keys string) {
	p.t.Helper()
	for _, r := range keys {
		// The text goes with the key's press, so that a page can prevent it as it would a real one.
		events := kb.Encode(r)
		down, up := *events[0], *events[len(events)-1]
		down.Text = events[1].Text
		call(p, input.DispatchKeyEvent, down)
		call(p, input.DispatchKeyEvent, up)
	}
}
