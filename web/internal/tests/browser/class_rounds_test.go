package browser

import "testing"

func TestADigitTypedInOneRoundIsGoneInTheNext(t *testing.T) {
	const start = ".screen-dock .wide .primary"
	s := newSite(t)
	screen, room := s.project(device{desktop: true})
	ann, bob := s.visit(device{}, room), s.visit(device{}, room)
	ann.join("Ann")
	bob.join("Bob")
	screen.calmly(start)
	ann.sees("#guess")
	ann.press("7")
	ann.want(`$("#guess").value`, "7")
	screen.endRound()
	ann.sees(".result")
	screen.calmly(start)
	ann.sees("#guess")
	ann.want(`$("#guess").value + $(".slots").textContent.trim()`, "")
}

func TestPlayersStaysOpenAfterARemoval(t *testing.T) {
	s := newSite(t)
	screen, room := s.project(device{desktop: true})
	s.visit(device{}, room).join("Ann")
	// The reply waits until the stream has taken the form off the page.
	screen.eval(`(window.fetch = ((send) => async (...request) => {
		const reply = await send(...request);
		while (request[1]?.method === "POST" && !$("#removed")) await new Promise(requestAnimationFrame);
		return reply;
	})(window.fetch), "")`)
	screen.calmly("#roster > summary")
	screen.calmly("#member-2 > details > summary")
	screen.calmly("#member-2 .confirm summary")
	screen.calmly("#member-2 .danger")
	screen.sees("#removed")
	screen.settle()
	screen.sees("#roster[open] #removed")
}
