package engine_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"numberbaseball/engine"
)

func rulesOf(t testing.TB, length, digits, innings string) engine.Rules {
	t.Helper()
	rules, err := engine.ParseRules(length, digits, innings)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func codeOf(t testing.TB, rules engine.Rules, text string) engine.Code {
	t.Helper()
	code, err := rules.ParseCode(text)
	if err != nil {
		t.Fatal(err)
	}
	return code
}

func everyRuleSet(t testing.TB) []engine.Rules {
	var all []engine.Rules
	for _, length := range []string{"3", "4", "5"} {
		for _, digits := range []string{"0-9", "1-9", "no-leading-zero"} {
			all = append(all, rulesOf(t, length, digits, ""))
		}
	}
	return all
}

func TestEveryCodeIsListedOnceAndInOrder(t *testing.T) {
	published := []int{720, 504, 648, 5040, 3024, 4536, 30240, 15120, 27216}
	for i, rules := range everyRuleSet(t) {
		codes := rules.Codes()
		if len(codes) != published[i] {
			t.Errorf("%v has %d codes, want %d", rules, len(codes), published[i])
		}
		for index, code := range codes {
			if index > 0 && codes[index-1].String() >= code.String() {
				t.Fatalf("%v: %v comes before %v", rules, codes[index-1], code)
			}
			if rules.Index(code) != index || rules.CodeAt(index) != code || codeOf(t, rules, code.String()) != code {
				t.Fatalf("%v: %v does not survive its index and text", rules, code)
			}
		}
	}
}

func TestSecretIsUniform(t *testing.T) {
	rules := rulesOf(t, "3", "no-leading-zero", "")
	const each = 100
	source := rand.NewChaCha8([32]byte{1})
	drawn := make([]float64, rules.Count())
	for range each * rules.Count() {
		secret, err := rules.Random(source)
		if err != nil {
			t.Fatal(err)
		}
		drawn[rules.Index(secret)]++
	}
	chiSquare := 0.0
	for _, n := range drawn {
		chiSquare += (n - each) * (n - each) / each
	}
	if chiSquare > 764 { // the 99.9th percentile for 647 degrees of freedom
		t.Errorf("chi-square is %.0f", chiSquare)
	}
}

func TestBrokenRandomnessGivesNoSecret(t *testing.T) {
	if secret, err := (engine.Rules{}).Random(strings.NewReader("")); err == nil {
		t.Errorf("drew %v from nothing", secret)
	}
}

func TestBadSettingIsNamed(t *testing.T) {
	for _, c := range []struct{ length, digits, innings, name string }{
		{"2", "", "", "length"}, {"6", "", "", "length"}, {"three", "", "", "length"},
		{"", "0-8", "", "digits"}, {"", "", "7", "innings"}, {"", "", "x", "innings"},
	} {
		_, err := engine.ParseRules(c.length, c.digits, c.innings)
		if setting, ok := errors.AsType[engine.SettingError](err); !ok || setting.Name != c.name || setting.Choices() == "" {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
