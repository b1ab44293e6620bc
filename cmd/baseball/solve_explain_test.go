package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"numberbaseball/templates/i18n"
)

func explainedSteps(t *testing.T, args string) []stepJSON {
	t.Helper()
	_, out, errs := runSolve(t.Context(), "--explain --json "+args)
	var answer struct{ Steps []stepJSON }
	if err := json.Unmarshal([]byte(out), &answer); err != nil || answer.Steps == nil || strings.Contains(out, "null") {
		t.Fatalf("%s: printed %q and %q", args, out, errs)
	}
	return answer.Steps
}

func TestExplainInJSONGivesTechniquesRowsAndFacts(t *testing.T) {
	steps := explainedSteps(t, "--lang en --length 4 --timeout 1ns 1234:2B 5678:2B")
	if !slices.ContainsFunc(steps, func(s stepJSON) bool {
		return s.Technique == "leftovers" && slices.Equal(s.Rows, []int{1, 2}) && slices.Equal(s.Facts, []string{"0 out", "9 out"}) && s.Text != ""
	}) {
		t.Errorf("got %+v", steps)
	}
	steps = explainedSteps(t, "543:1B 861:1B1S 389:1S")
	if !slices.ContainsFunc(steps, func(s stepJSON) bool { return s.Technique == "suppose" && s.Supposed != "" && len(s.Steps) > 0 }) {
		t.Errorf("no supposition opens in %+v", steps)
	}
	steps = explainedSteps(t, "134:0B0S 238:1B1S")
	if last := steps[len(steps)-1]; len(steps) != 3 || last.Technique != "either-or" || last.Cases[1].Supposed != "8 at 3" || len(last.Cases[1].Steps) == 0 {
		t.Errorf("the README's example takes %+v", steps)
	}
	if steps = explainedSteps(t, ""); len(steps) > 0 {
		t.Errorf("no clues gave %+v", steps)
	}
}

func TestExplainEndsInTheAnswerOrTheCandidates(t *testing.T) {
	const lock = " 682:1S 614:1B 206:2B 738:out 780:1B"
	stuck := i18n.NewCatalog().Find("en").Coach.Steps.Stuck
	for args, want := range map[string]string{
		"--lang en" + lock:           "So the secret is 042.\n",
		"--lang ko" + lock:           "그래서 정답은 042예요.\n",
		"--lang en 134:out 238:1B1S": "The strike in 238 is 2 or 8. If 2 is first, the secret is 2 8 _. If 8 is third, the secret is _ 2 8. Either way",
		"--lang en 280:3S":           "So the secret is 280.\n",
		"--lang en 134:out 028:3B":   stuck + "\n280 802\n",
		"--lang en 134:out":          " and 150 more\n",
		"--lang fr":                  `--lang cannot be "fr"`,
		"--lang en 123:out 124:0B2S": "clue 1 (123:0B0S) and clue 2 (124:0B2S)",
	} {
		if _, out, errs := runSolve(t.Context(), "--explain "+args); !strings.Contains(out+errs, want) {
			t.Errorf("%s: printed %q and %q", args, out, errs)
		}
	}
}
