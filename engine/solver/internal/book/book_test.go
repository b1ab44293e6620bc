package book

import (
	"slices"
	"strings"
	"testing"

	"numberbaseball/engine"
)

func TestEveryLineOfTheBookIsFoundAgain(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if lines[0] != Header {
		t.Fatalf("the book begins %q", lines[0])
	}
	for _, line := range lines[1:] {
		fields := strings.Fields(line)
		rules, err := engine.ParseRules(fields[0], fields[1], "")
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		clues, err := rules.ParseClues(strings.Join(fields[2:len(fields)-3], ""))
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		entry, ok := Find(rules, clues, rules.Count())
		if !ok || Line(rules, clues, entry) != line || entry.Proven != (rules.Length() < engine.MaxLength) {
			t.Fatalf("%s: found %+v, %v", line, entry, ok)
		}
	}
}

func TestOnlyRenamingsThatTheRulesAllowShareAPosition(t *testing.T) {
	for _, c := range []struct {
		digits, a, b string
		same         bool
	}{
		{"0-9", "0123:1B0S,1456:2B0S", "7985:2B0S,3210:1B0S", false},
		{"0-9", "0123:1B0S,1456:2B0S", "7980:2B0S,3201:1B0S", true},
		{"1-9", "1234:1B0S", "9876:1B0S", true},
		{"no-leading-zero", "1023:1B0S", "9870:1B0S", true},
		{"no-leading-zero", "1023:1B0S", "1234:1B0S", false},
		{"no-leading-zero", "1234:1B0S,1567:1B0S", "2134:1B0S,5167:1B0S", false},
	} {
		rules, _ := engine.ParseRules("4", c.digits, "")
		a, errA := rules.ParseClues(c.a)
		b, errB := rules.ParseClues(c.b)
		if errA != nil || errB != nil || slices.Equal(Standard(rules, a), Standard(rules, b)) != c.same {
			t.Errorf("%+v: got %v and %v (%v, %v)", c, Standard(rules, a), Standard(rules, b), errA, errB)
		}
	}
}
