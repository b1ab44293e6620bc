package browser

import (
	"fmt"
	"testing"
)

func TestFastTypingLosesNoTapEvenDuringASlowReply(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{before: heldTime}, "/")
	quickly := func(targets ...string) {
		for _, target := range targets {
			p.tapAt(p.aim(target))
		}
	}
	release := s.delay("/guess")
	quickly(key('1'), key('3'), key('9'), send)
	p.want(`$$(".sent span").map(words).join("")`, "139")
	quickly(key('9'), key('1'), erase, key('3'))
	release()
	p.historyIs("139")
	p.slotsAre("93_")
	quickly(key('0'), send)
	p.historyIs("139", "930")
}

func TestTapsDuringASlowReplyNeverReachTheOtherPlayer(t *testing.T) {
	s := newSite(t)
	p := s.pair()
	for i, move := range []string{"/secret", "/secret", "/guess", "/guess"} {
		release := s.delay(move)
		p.tapKeys(fmt.Sprint("12", 3+i))
		if move == "/guess" {
			p.tap(slot(1))
			p.tapKeys("9")
		}
		p.tap(send)
		p.tap(erase)
		p.tapKeys("78")
		p.slotsAre("78_")
		release()
		p.settle()
		p.slotsAre("___")
	}
}

func TestARefusedGuessComesBackOverWhatWasTypedAhead(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{}, "/")
	release := s.delay("/guess")
	p.tapKeys("12")
	p.tap(send)
	p.press("7")
	release()
	p.sees(refusal + "|It needs 3 digits")
	p.slotsAre("12_")
}

func TestWhatIsTypedAheadOfASlowAnswerIsKept(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{}, "/")
	release := s.delay("/guess")
	p.tapKeys("134")
	p.tap(send)
	p.press("23")
	release()
	p.historyIs("134")
	p.slotsAre("23_")
	p.press("8")
	p.slotsAre("238")
}
