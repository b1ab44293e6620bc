package browser

import (
	_ "embed"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
)

//go:embed testdata/inspect.js
var inspectScript string

// A tour takes a phone through pages and states, and inspects each.
type tour struct {
	*tab
	axe     string
	auditor device // what the page is shown on while axe-core reads it
}

// eachTour walks once in each language. Between them, axe-core sees both themes and both sizes.
func eachTour(t *testing.T, path string, walk func(tour)) {
	t.Helper()
	axe, err := os.ReadFile("../../../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		lacking(t, "axe-core: run npm ci --prefix .ci")
	}
	t.Parallel()
	for name, auditor := range map[string]device{"Korean": {korean: true, dark: true}, "English": {desktop: true}} {
		t.Run(name, func(t *testing.T) {
			walk(tour{newSite(t).visit(device{korean: auditor.korean}, path), string(axe), auditor})
		})
	}
}

// with goes on in another player's browser.
func (o tour) with(p *tab) tour {
	o.tab = p
	return o
}

// inspect finds nothing too wide or too small on a phone, and nothing that axe-core objects to.
func (o tour) inspect(state string) {
	o.t.Helper()
	find := func(faults string) {
		o.t.Helper()
		if found := o.eval("(async () => {" + inspectScript + "return [" + faults + `].join("\n") })()`); found != "" {
			o.t.Errorf("%s:\n%s", state, found)
		}
	}
	find("...sideways(), ...cutWords(), ...smallTargets()")
	if o.eval(`"axe" in window`) == "false" {
		o.do(chromedp.Evaluate[chromedp.Void](o.axe))
	}
	phone := o.device
	o.become(o.auditor)
	find("...sideways(), ...await barriers()")
	o.become(phone)
}

// inspectOpen opens a menu or a panel, inspects the page, and shuts it again.
func (o tour) inspectOpen(details string) {
	o.t.Helper()
	o.tap(details + " > summary")
	o.sees(details + "[open]")
	o.inspect(details + " open")
	o.tap(details + " > summary")
}

func (o tour) inspectPages(paths ...string) {
	o.t.Helper()
	for _, path := range paths {
		o.open(path)
		o.inspect(path)
	}
}
