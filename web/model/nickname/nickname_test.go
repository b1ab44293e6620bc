package nickname_test

import (
	"errors"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"numberbaseball/web/model/nickname"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	family   = "👨\u200d👩\u200d👧\u200d👦"
	kiss     = "👩🏻\u200d❤\ufe0f\u200d💋\u200d👨🏿"
	scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
)

var keptNames = []string{
	"김야구", "ㅋㅋㅋ", "<b>&\"'", "José", "प्रिया", "🇰🇷", "⚾\ufe0f", "1\ufe0f\u20e3", "🏴\u200d☠\ufe0f", "🙂\u200d↔\ufe0f",
	family, scotland, strings.Repeat("가", 16), strings.Repeat(kiss, 16),
}

func TestANicknameKeepsWhatShowsAndDropsWhatHides(t *testing.T) {
	names := map[string]string{
		"  Ann \t\n Lee\u3000": "Ann Lee", "\u1100\u1161": "가", "e\u200b\u0301": "é", "\u202eAnn\u2066\x00\xff": "Ann",
		"A\u200dn\ufe0fn\u3164\U000e0041": "Ann", "\u0301Ann": "Ann", "⚾\u200d": "⚾",
		"x" + strings.Repeat("\u0336", 99): "x\u0336\u0336\u0336\u0336",
	}
	for _, name := range keptNames {
		names[name] = name
	}
	for text, want := range names {
		if got, err := nickname.Parse(text); got != want || err != nil {
			t.Errorf("%+q: got %+q, %v; want %+q", text, got, err, want)
		}
	}
	for text, want := range map[string]error{
		"": nickname.ErrBlank, "\u3164\u2800\u200d\uffa0": nickname.ErrBlank,
		strings.Repeat("가", 17): nickname.ErrTooLong, strings.Repeat("👩\u200d", 20): nickname.ErrTooLong,
		strings.Repeat("\u1100", 20): nickname.ErrTooLong,
	} {
		if _, err := nickname.Parse(text); !errors.Is(err, want) {
			t.Errorf("%+q: got %v, want %v", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, name := range keptNames {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, text string) {
		name, err := nickname.Parse(text)
		if err != nil {
			return
		}
		hides := strings.ContainsFunc(name, func(c rune) bool { return unicode.In(c, unicode.Cc, unicode.Bidi_Control) })
		if hides || !utf8.ValidString(name) || !norm.NFC.IsNormalString(name) || uniseg.GraphemeClusterCount(name) > nickname.MaxLength {
			t.Errorf("%+q was read as %+q", text, name)
		}
		if again, err := nickname.Parse(name); again != name {
			t.Errorf("%+q was read as %+q, and that as %+q, %v", text, name, again, err)
		}
	})
}
