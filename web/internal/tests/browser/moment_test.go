package browser

import (
	"fmt"
	"testing"
)

const noteMotion = `window.moved = []; addEventListener("animationstart", (event) => moved.push(event.animationName));`

func (p *tab) hasMoved(name, times string) {
	p.t.Helper()
	p.want(fmt.Sprintf("moved.filter((name) => name === %q).length", name), times)
}

func TestLampsLightAnOutIsCalledAndAWinFlies(t *testing.T) {
	p := newSite(t).visit(device{before: noteMotion}, "/")
	p.guess("134")
	p.hasMoved("call", "1")
	p.guess("208")
	p.hasMoved("light", "2")
	p.guess(secret)
	p.sees(".park .trail")
	p.want(`$(".park text").textContent`, "135 m")
	p.showsLatest(3, "#history")
}

func TestARoomsNewsDoesNotSendAHomeRunFlyingAgain(t *testing.T) {
	opener, rival := newSite(t).duel(device{before: noteMotion})
	opener.bat(secret)
	rival.bat("134")
	opener.hasMoved("fly", "2") // the ball and its trail
	rival.seesNo(".park")
	rival.calmly(".result .primary")
	opener.sees(".result .muted|Bob")
	opener.sees(".park .trail")
	opener.still()
	opener.hasMoved("fly", "2")
}
