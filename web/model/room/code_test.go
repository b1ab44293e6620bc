package room_test

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"unsafe"
	"weak"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/room"
)

var codeSpellings = []string{
	"K7MX4A", "k7mx4a", " K7M X4A\n", "k7m-x4a", "k7m–x4a", "ｋ７ｍーＸ４Ａ\u3000", "\u200bK7M\u00adX4A\ufeff",
	"https://example.com/rooms/K7MX4A", "example.com/rooms/play/rooms/k7mx4a/?lang=ko#top",
	"같이 해요! https://example.com/rooms/K7MX4A에서 만나요", "https://example.com/rooms/K7MX4A\nCome and play",
}

func TestACodeIsReadHoweverItIsTyped(t *testing.T) {
	for _, text := range codeSpellings {
		if got, err := room.ParseCode(text); got != "K7MX4A" || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	for text, want := range map[string]error{
		"": room.ErrNoCode, "\u3000\u200b": room.ErrNoCode, "K7MX4": room.ErrNotCode, "K7MX4AA": room.ErrNotCode,
		"K7M04A": room.ErrNotCode, "가나": room.ErrNotCode, "https://example.com/rooms/": room.ErrNotCode,
	} {
		if _, err := room.ParseCode(text); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
}

func TestNewCodesHaveNoLookAlikes(t *testing.T) {
	source, used := rand.NewChaCha8([32]byte{}), map[rune]bool{}
	for range 200 {
		drawn := must(room.NewCode(source))
		if strings.ContainsAny(string(drawn), "0OQ1IL2Z5S8BGUV") || must(room.ParseCode(strings.ToLower(string(drawn)))) != drawn {
			t.Errorf("drew %q", drawn)
		}
		for _, c := range drawn {
			used[c] = true
		}
	}
	equal(t, "characters in use", len(used), 21)
	if _, err := room.NewCode(strings.NewReader("")); err == nil {
		t.Error("a code was drawn without randomness")
	}
}

func TestTwoAlikeNicknamesAreToldApart(t *testing.T) {
	r := newRoom(match.Race, 0)
	for i, c := range [][2]string{{"ann", "ann (2)"}, {"Ａ n n", "Ａ n n (3)"}, {"Ann(2)", "Ann(2) (2)"}, {"Anne", "Anne"}} {
		r = join(r, player(10+i), c[0])
		equal(t, c[0], r.View(player(10+i)).You.Name, c[1])
	}
	equal(t, "after a change of name", join(r, player(10), "Bo").View(player(10)).You.Name, "Bo")
}

func TestACodeDoesNotKeepItsRequestInMemory(t *testing.T) {
	for _, form := range []string{"K7MX4A", "/ROOMS/K7MX4A"} {
		request := form + strings.Repeat("?", 1000)
		text := weak.Make(unsafe.StringData(request))
		kept := must(room.ParseCode(request[:len(form)]))
		if runtime.GC(); text.Value() != nil {
			t.Errorf("%s keeps the text around %s", kept, form)
		}
	}
}

func FuzzParseCode(f *testing.F) {
	for _, text := range codeSpellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, err := room.ParseCode(text); err == nil {
			if _, err := room.New(got, room.Settings{}, ann, "Ann", noon); err != nil {
				t.Errorf("%q was read as %q: %v", text, got, err)
			}
		}
	})
}
