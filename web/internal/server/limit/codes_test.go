package limit

import (
	"strconv"
	"testing"
	"time"
)

const school = "198.51.100.7"

func stoppedCodes(kind string) *Codes {
	return NewCodes(kind, []byte("key"), func() time.Time { return time.Unix(1e9, 0) })
}

// missesAllowed tries different wrong codes, and counts those that were answered.
func missesAllowed(codes *Codes, asker func(try int) Asker) (allowed int) {
	for try := range 200 {
		if codes.Miss(asker(try), strconv.Itoa(try)) == nil {
			allowed++
		}
	}
	return allowed
}

func TestAClassThatCopiesOneWrongCodeIsChargedOnce(t *testing.T) {
	codes := stoppedCodes("rooms")
	for pupil := range 200 {
		if err := codes.Miss(Asker{Address: school, Browser: strconv.Itoa(pupil / 2)}, "WRONG"); err != nil {
			t.Fatalf("try %d: %v", pupil, err)
		}
	}
}

func TestOneBrowserThatKeepsTryingStopsOnlyItself(t *testing.T) {
	codes, pest := stoppedCodes("rooms"), Asker{Address: school, Browser: "pest"}
	if got := missesAllowed(codes, func(int) Asker { return pest }); got != 10 {
		t.Errorf("%d misses allowed, want 10", got)
	}
	if codes.Check(pest, "RIGHT") == nil {
		t.Error("a hit does not look like a miss")
	}
	if err := codes.Check(Asker{Address: school}, "RIGHT"); err != nil {
		t.Errorf("a classmate: %v", err)
	}
}

func TestFreshCookiesBuyNoMoreTriesAndOnlyTheCodesOwnPassOpensIt(t *testing.T) {
	codes := stoppedCodes("rooms")
	if got := missesAllowed(codes, func(try int) Asker { return Asker{Address: school, Browser: strconv.Itoa(try)} }); got != 40 {
		t.Errorf("%d misses allowed, want 40", got)
	}
	for pass, opens := range map[string]bool{
		"": false, codes.Pass("OTHER"): false, stoppedCodes("cards").Pass("RIGHT"): false, stoppedCodes("rooms").Pass("RIGHT"): true,
	} {
		if err := codes.Check(Asker{Address: school, Pass: pass}, "RIGHT"); (err == nil) != opens {
			t.Errorf("the pass %q: %v", pass, err)
		}
	}
}
