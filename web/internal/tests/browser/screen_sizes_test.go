package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

// resize changes the screen, and wants nothing too wide for it.
func (p *tab) resize(width, height int64) {
	p.t.Helper()
	d := p.device
	d.width, d.height = width, height
	p.become(d)
	p.want("innerWidth", fmt.Sprint(width))
	if faults := p.eval("(() => {" + inspectScript + `return sideways().join("\n") })()`); faults != "" {
		p.t.Errorf("at %d by %d: %s", width, height, faults)
	}
}

// photograph keeps a picture of the page, which go test -artifacts leaves behind.
func (p *tab) photograph(name string) {
	p.t.Helper()
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(p.t.ArtifactDir(), name+".png"), picture, 0o600)
	}
	if err != nil {
		p.t.Fatal(err)
	}
}

// apart wants each element to end at least some pixels left of where the next begins.
func (p *tab) apart(pixels int, selectors ...string) {
	p.t.Helper()
	for i, right := range selectors[1:] {
		gap := fmt.Sprintf("$(%q).getBoundingClientRect().left - $(%q).getBoundingClientRect().right", right, selectors[i])
		p.holds(fmt.Sprintf("%s >= %d", gap, pixels))
	}
}

func TestAPhoneHeldSidewaysShowsAllOfTheMenuAndTheRules(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.guess("134")
	p.resize(740, 330)
	for _, panel := range []string{".menu", ".chip"} {
		p.tap(panel + " summary")
		p.sees(panel + "[open]")
		p.want(fmt.Sprintf(`$$(%q).filter((control) => !inView(control)).length`, panel+" .drop :is(a, button, label)"), "0")
	}
}

func TestAPhoneHeldSidewaysShowsTheKeypadAndFiveRows(t *testing.T) {
	s := newSite(t)
	solo := s.visit(device{}, "/")
	solo.newGame("length=5", "mode=evasive")
	solo.guess("12345", "67890", "13579", "24680", "56789")
	opener, rival := s.duel(device{korean: true, dark: true})
	for _, code := range misses(5) {
		opener.bat(code)
		rival.bat(code)
	}
	opener.rivalsAre(misses(5)...)
	for name, p := range map[string]*tab{"solo": solo, "duel": opener} {
		for _, size := range [][2]int64{{568, 320}, {667, 320}, {740, 330}, {844, 390}} {
			p.resize(size[0], size[1])
			p.photograph(fmt.Sprint(name, size[0]))
			p.showsLatest(5, "#history")
			p.showsEntry()
			p.holds(`inView($("#prompt label"))`)
			p.apart(0, ".brand", ".tabs", ".chip", ".menu summary")
		}
	}
	opener.showsLatest(5, "#beside")
	opener.resize(667, 320)
	opener.quit()
	opener.holds(`inView($(".result .primary"))`)
	opener.photograph("result")
}

func TestAQuestionAtTheFootOfTheScreenOpensInView(t *testing.T) {
	p := newSite(t).visit(device{width: 740, height: 330}, "/")
	p.guess(secret)
	p.open("/stats")
	p.tap("details:has(.confirm) > summary")
	p.tap(".confirm summary")
	p.holds(`inView($(".confirm .danger"))`)
}

func TestAPhoneHeldSidewaysHasLessonsAndTheQueueInView(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{width: 740, height: 330}, "/learn")
	p.holds(`inView($(".diamond")) && inView($("main .primary"))`)
	p.open("/learn/compare?drill=1&seed=1")
	p.tap("#drill button")
	p.holds(`inView($("#clues")) && inView($(".reply.right, .reply.wrong"))`)

	p.open("/versus")
	p.holds(`$$(".versus .button:not(.fold *)").every(inView)`)
	p.follow(findRival)
	p.open("/queue?puzzle=1")
	p.holds(`inView($("main ol")) && inView($(".queue-puzzle nav"))`)
}

func TestATabletHasTheMemoGridBesideTheBoard(t *testing.T) {
	p := newSite(t).visit(device{korean: true}, "/")
	p.newGame("length=5")
	p.guess("12345", "67890")
	for i, size := range [][2]int64{{744, 1133}, {768, 1024}, {1024, 768}} {
		p.resize(size[0], size[1])
		p.tap(fmt.Sprintf(`[data-cell="%d%d"]`, i, i+1))
		p.photograph(fmt.Sprint(size[0]))
		p.want(`$$("#grid button").filter((cell) => inView(cell) && cell.offsetWidth >= 43 && cell.offsetHeight >= 43).length`, "60")
		p.apart(8, "#dock", "#grid")
		p.showsEntry()
	}
	p.want(`$$("#history [data-mark=not]").map(words)`, "1,2,3")
}

func TestFiveDigitsFitIn320Pixels(t *testing.T) {
	s := newSite(t)
	narrow := device{width: 320, height: 568}
	p := s.visit(narrow, "/")
	p.newGame("length=5", "mode=evasive")
	p.guess("12345", "56789")
	p.tap(pencil)
	p.tap(`[data-scope="1"]`)
	p.tapKeys("266")
	p.photograph("memo")
	p.tap(pencil)
	p.resize(320, 568)
	p.photograph("solo")
	p.apart(0, ".brand", ".chip")
	p.apart(0, "#quit summary", ".slots", erase)
	p.apart(4, "#history li:last-child .code b:last-child", "#history li:last-child .score b")

	p.open("/computer")
	p.tap(".fold summary")
	p.choose("length=5")
	p.follow(`[action="/computer/duel"] .primary`)
	p.enter("98765")
	p.guess("56789")
	p.resize(320, 568)
	p.photograph("duel")
	p.apart(8, "#history .code b:last-child", "#history .score b")

	friend := s.visit(narrow, s.visit(device{}, "/challenges").challenge("914"))
	friend.photograph("challenge")
	friend.holds(`inView($("#name"))`)
}

func TestGivingUpIsNeverWhereTheSoloBoardHasItsHint(t *testing.T) {
	p := newSite(t).visit(device{korean: true}, "/")
	x, y := p.aim("#hint summary")
	p.open("/daily")
	p.photograph("daily")
	p.holds(fmt.Sprintf(`document.elementFromPoint(%f, %f).matches(".pencil")`, x, y))
}
