package solverbench

import (
	"testing"
	"time"

	"numberbaseball/engine"
)

func TestPercentileIsATimeThatWasMeasured(t *testing.T) {
	var times []time.Duration
	for i := 200; i > 0; i-- {
		times = append(times, time.Duration(i))
	}
	for percent, want := range map[int]time.Duration{50: 100, 99: 198, 100: 200} {
		if got := percentile(times, percent); got != want {
			t.Errorf("p%d = %d, want %d", percent, got, want)
		}
	}
}

func TestFollowingTheEstimateFindsEverySecretOnce(t *testing.T) {
	var rules engine.Rules
	found, secrets := map[int]int{}, 0
	if err := followEstimate(t.Context(), rules, nil, rules.Codes(), found); err != nil {
		t.Fatal(err)
	}
	for _, n := range found {
		secrets += n
	}
	if secrets != rules.Count() || found[1] != 1 {
		t.Errorf("secrets by attempts: %v", found)
	}
}

func TestReplyWithoutTheGuessedRowFailsTheRun(t *testing.T) {
	var rules engine.Rules
	const html = `<li data-guess="012" data-balls="2" data-strikes="1"></li>`
	if clue, err := readClue(rules, rules.CodeAt(0), html); err != nil || clue.String() != "012:2B1S" {
		t.Errorf("got %v, %v", clue, err)
	}
	if clue, err := readClue(rules, rules.CodeAt(1), html); err == nil {
		t.Errorf("got %v", clue)
	}
}
