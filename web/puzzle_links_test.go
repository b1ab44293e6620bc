package web_test

import (
	"os"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"numberbaseball/web/internal/tests/webtest"
)

// puzzlesBehind lists the clues of the puzzles that a link leads to: of a run, the first twelve.
func puzzlesBehind(p *webtest.Player, link string) (puzzles []string) {
	page := p.Get(link).Want(200)
	if !page.Has(startRun) {
		return page.Find("#clues, .question").Map(func(_ int, list *goquery.Selection) string { return cluesIn(list.Find("li")) })
	}
	for page = page.Submit(startRun); len(puzzles) < 12; page = solvePuzzle(page) {
		puzzles = append(puzzles, cluesOf(page))
	}
	return puzzles
}

func TestLinksThatWereSentOrPrintedKeepTheirPuzzles(t *testing.T) {
	site := newSite(t)
	for line := range strings.Lines(string(must(os.ReadFile("testdata/puzzle-links-v1.txt")))) {
		link, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		equal(t, link, strings.Join(puzzlesBehind(site.Player(t), link), " "), want)
	}
}
