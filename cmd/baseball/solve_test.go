package main

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"time"
)

func runSolve(ctx context.Context, args string) (status int, out, errs string) {
	var stdout, stderr strings.Builder
	status = run(ctx, strings.Fields("solve "+args), streams{in: strings.NewReader(""), out: &stdout, err: &stderr})
	return status, stdout.String(), stderr.String()
}

func TestSolvePrintsTheAdvice(t *testing.T) {
	for args, want := range map[string]string{
		"--json 134:0B0S":                       `{"candidates":210,"guess":"025","total":836,"proven":true}` + "\n",
		"--json --no-book --threads 1 134:0B0S": `{"candidates":210,"guess":"025","total":836,"proven":true}` + "\n",
		"134:0B0S,280:3S":                       "Clue 1:     134:0B0S\nClue 2:     280:3S\nSolved: the secret is 280.\n",
		"--digits 1-9 123:1B1S 356:0B1S 327:0B2S 489:1B0S": "Clue 1:     123:1B1S\nClue 2:     356:0B1S\n" +
			"Clue 3:     327:0B2S\nClue 4:     489:1B0S\nCandidates: 2 [324 328]\n" +
			"Best guess: 324 (leaves at most 1)\nTotal:      3 (1.500 more attempts on average; proven)\n",
	} {
		if status, out, errs := runSolve(t.Context(), args); status != exitOK || out != want || errs != "" {
			t.Errorf("%s: status %d, printed %q and %q", args, status, out, errs)
		}
	}
}

func TestSolveAllGivesEveryGuessItsTotal(t *testing.T) {
	_, out, _ := runSolve(t.Context(), "--json --all 134:0B0S")
	var answer struct{ Totals map[string]int }
	if err := json.Unmarshal([]byte(out), &answer); err != nil {
		t.Fatal(err)
	}
	if got := answer.Totals; len(got) != 720 || got["025"] != 836 || got["238"] != 879 || got["134"] != 836+210 {
		t.Errorf("got %v", got)
	}
	if _, out, _ = runSolve(t.Context(), "--all 134:0B0S"); !strings.Contains(out, "Guess  Total\n025    836\n") {
		t.Errorf("the table does not begin with a best guess: %.200s", out)
	}
}

func TestSolveLabelsAnEstimate(t *testing.T) {
	for args, want := range map[string]string{
		"--length 5 01234:2B0S":                      "an estimate",
		"--length 4 --no-book --timeout 1ns --json ": `"proven":false`,
	} {
		if status, out, _ := runSolve(t.Context(), args); status != exitOK || !strings.Contains(out, want) {
			t.Errorf("%s: status %d, printed %q", args, status, out)
		}
	}
}

func TestSolveNamesWhatWasWrong(t *testing.T) {
	for args, want := range map[string]string{
		"123:0B0S 567:1B0S 124:0B2S":     "clue 1 (123:0B0S) and clue 3 (124:0B2S)",
		"123:0B0S 112:1B0S":              "clue 2 (112:",
		"123:1B2S":                       "no secret can give that score",
		"123":                            "clue 1 (123)",
		"--length 6":                     "length",
		"--digits hex":                   "digits",
		"--threads=-1":                   "--threads",
		"--timeout=-1s":                  "--timeout",
		strings.Repeat("123:0B0S ", 101): "more than 100 clues",
	} {
		if status, out, errs := runSolve(t.Context(), args); status != exitUsage || out != "" || !strings.Contains(errs, want) {
			t.Errorf("%.40s: status %d, printed %q and %q", args, status, out, errs)
		}
	}
}

func TestSolveStopsWhenInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer time.AfterFunc(10*time.Millisecond, cancel).Stop()
	status, out, errs := runSolve(ctx, "--length 4 --digits no-leading-zero --no-book")
	if status != exitFailure || out != "" || !strings.Contains(errs, "stopped") {
		t.Errorf("status %d, printed %q and %q", status, out, errs)
	}
}

func TestProgressShowsOnlyInLongRunsAndLeavesNoTrace(t *testing.T) {
	var screen strings.Builder
	line := progressLine{out: &screen}
	line.show(10, line.started.Add(time.Millisecond))
	if line.erase(); screen.Len() > 0 {
		t.Fatalf("a short run showed %q", screen.String())
	}
	line.show(5000, line.started.Add(time.Second))
	line.erase()
	if got := screen.String(); !strings.Contains(got, "5000 positions, 1.0 s") || !strings.HasSuffix(got, "  \r") {
		t.Errorf("showed %q", got)
	}
}
