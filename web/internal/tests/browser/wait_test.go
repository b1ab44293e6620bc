package browser

import (
	"context"
	"fmt"
	"time"

	"github.com/chromedp/chromedp"
)

// Every check is a wait: it passes as soon as the page is as wanted.

// try gives an expression's value as text. It fails while a page is loading.
func (p *tab) try(expression string) (string, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	script := fmt.Sprintf(`(async () => {%s
		if (document.readyState !== "complete" || window.probe?.ready === false && !$("[data-offline]") || window.probe?.loading) throw "loading";
		return String(await (%s)) })()`, eyesScript, expression)
	return chromedp.Run(ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
}

// until returns the expression's value once it is as wanted.
func (p *tab) until(expression, wanted string, ok func(string) bool) string {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(15 * time.Millisecond) {
		got, err := p.try(expression)
		if err == nil && ok(got) {
			return got
		}
		if time.Now().After(deadline) {
			text, _ := p.try(`location.pathname + ": " + words(document.body)`)
			p.t.Fatalf("%s\n got: %q (error: %v)\nwant: %s\npage: %s", expression, got, err, wanted, text)
		}
	}
}

func (p *tab) eval(expression string) string {
	p.t.Helper()
	return p.until(expression, "a value", func(string) bool { return true })
}

func (p *tab) want(expression, value string) {
	p.t.Helper()
	p.until(expression, fmt.Sprintf("%q", value), func(got string) bool { return got == value })
}

func (p *tab) holds(condition string) {
	p.t.Helper()
	p.want("Boolean("+condition+")", "true")
}

// sees waits for a target: a selector, and after a "|" some of the words that it shows.
func (p *tab) sees(target string) {
	p.t.Helper()
	p.holds(fmt.Sprintf("find(%q)", target))
}

func (p *tab) seesNo(target string) {
	p.t.Helper()
	p.holds(fmt.Sprintf("!find(%q)", target))
}

func (p *tab) focusIsOn(selector string) {
	p.t.Helper()
	p.want(fmt.Sprintf("document.activeElement.matches(%q) || document.activeElement.outerHTML.slice(0, 200)", selector), "true")
}

// settle waits until every request has been answered, so that a test can say what did not happen.
func (p *tab) settle() {
	p.t.Helper()
	p.holds(`!window.probe?.pending.size`)
}
