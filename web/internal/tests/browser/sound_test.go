package browser

import "testing"

// ears notes each tone's pitch, each vibration and each wake lock. The pitches outlast a page.
const ears = `
	window.heard = () => { const tones = sessionStorage.tones ?? ""; sessionStorage.tones = ""; return tones.trim(); };
	window.buzzes = window.locks = 0;
	const set = AudioParam.prototype.setValueAtTime;
	AudioParam.prototype.setValueAtTime = function (value, at) {
		if (value) sessionStorage.tones = (sessionStorage.tones ?? "") + " " + value;
		return set.call(this, value, at);
	};
	navigator.vibrate = () => buzzes++;
	Object.defineProperty(navigator, "wakeLock", { value: { request: async () => locks++ } });`

const theCall = "784 1047"

func (p *tab) hears(tones string) {
	p.t.Helper()
	p.want(`(sessionStorage.tones ?? "").trim()`, tones)
	p.eval("heard()")
}

func (p *tab) turnSoundOn() {
	p.t.Helper()
	p.tap(".sound")
	p.sees(`.sound[aria-pressed="true"]`)
	p.hears("880")
}

func TestAScoreIsHeardOnlyOnceSoundIsTurnedOn(t *testing.T) {
	p := newSite(t).visit(device{before: ears}, "/")
	p.guess("135")
	p.want(`heard() + buzzes + locks`, "00")
	p.turnSoundOn()
	p.reload()
	p.sees(`.sound[aria-pressed="true"]`)
	p.guess("208")
	p.hears("587 587 880")
	p.guess("134")
	p.hears("330 262")
	p.guess(secret)
	p.hears("2400 523 659 784 1047 784 1047 1319")
	p.want("buzzes", "3")
	p.tap(".sound")
	p.reload()
	p.sees(`.sound[aria-pressed="false"]`)
}

func TestWhoeverWaitsIsCalledAndTheirScreenStaysAwakeInTheRoom(t *testing.T) {
	s := newSite(t)
	ann := s.visit(device{before: ears}, "/versus")
	ann.follow(findRival)
	ann.turnSoundOn()
	ann.want("locks", "0")
	ann.pairWith(s.visit(device{}, "/versus"))
	ann.hears(theCall)
	ann.want("locks", "1")

	opener, rival := s.duel(device{before: ears})
	rival.turnSoundOn()
	opener.bat("134")
	rival.hears(theCall)
	rival.bat("134")
	rival.hears("330 262")
	opener.want("heard() + buzzes", "0")
}

func TestARoundsStartIsCalledOnAPhoneAndOnTheProjector(t *testing.T) {
	s := newSite(t)
	screen, room := s.project(device{desktop: true, before: ears})
	pupil := s.visit(device{before: ears}, room)
	pupil.join("Bo")
	s.bystander(room, "Cy")
	pupil.turnSoundOn()
	screen.turnSoundOn()
	screen.calmly(".screen-dock .wide .primary")
	pupil.hears(theCall)
	screen.hears(theCall)
	screen.sees(`.sound[aria-pressed="true"]`)
	screen.want("locks", "1")
}
