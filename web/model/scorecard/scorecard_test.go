package scorecard

import (
	"bytes"
	"fmt"
	"image/png"
	"testing"
)

// fixture is daily 31, won in four with hints, as links hold it. It must open in every release.
const fixture = "debcacaccaexexdb"

func TestACardInALinkOpensAndIsWrittenAlike(t *testing.T) {
	card, err := Parse(fixture)
	got := fmt.Sprintf("%c %d %t %d %d %t %v %v", card.Kind, card.Number, card.Helped, card.Length, card.Attempts, card.Won(), card.Scores[2].Balls, err)
	if want := "d 31 true 4 4 true 2 <nil>"; got != want || card.String() != fixture {
		t.Errorf("got %s as %s, want %s", got, card, want)
	}
}

func TestACardThatNoGameCouldGiveIsRefused(t *testing.T) {
	for _, text := range []string{"", fixture[:9], "z" + fixture[1:], "sdaccxbxa", "sdaadbaxcxa", "sdabaxcxa"} {
		if card, err := Parse(text); err == nil {
			t.Errorf("%q reads as %+v", text, card)
		}
	}
}

func TestThePictureIsSmallAndHasALampForEachBallAndStrike(t *testing.T) {
	for text, want := range map[string][2]int{fixture: {6, 6}, "sdaxaxa": {0, 0}, "sfabbbbbbbbbbbbbbbbbbbbxcaxa": {10, 10}} {
		card, _ := Parse(text)
		file, err := card.PNG()
		if err != nil || len(file) > 15_000 {
			t.Fatalf("%s: %d bytes, %v", text, len(file), err)
		}
		picture, _ := png.Decode(bytes.NewReader(file))
		var balls, strikes int
		for y := range height {
			for x := range width {
				switch picture.At(x, y) {
				case ball:
					balls++
				case strike:
					strikes++
				}
			}
		}
		const lamp, hitsFrame = 385, 1000 // pixels, about
		if card.Won() {
			strikes -= hitsFrame
		}
		if got := [2]int{(balls + lamp/2) / lamp, (strikes + lamp/2) / lamp}; got != want {
			t.Errorf("%s: %v lamps from %d and %d pixels, want %v", text, got, balls, strikes, want)
		}
	}
}

func BenchmarkPicture(b *testing.B) {
	card, _ := Parse(fixture)
	for b.Loop() {
		_, _ = card.PNG()
	}
}
