package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestPuzzlePrintsWhatSolveAnswers(t *testing.T) {
	const args = "puzzle --length 4 --digits 1-9 --level 3 --count 3 --seed 0"
	_, lines, _ := runWithInput(t, nil, args+" --json")
	_, text, _ := runWithInput(t, nil, args)
	puzzles, answers, _ := strings.Cut(text, "Answers")
	printed := strings.Split(puzzles, "Puzzle ")
	number := 0
	for line := range strings.Lines(lines) {
		number++
		var p struct {
			Clues, Answer string
			Level         int
		}
		if err := json.Unmarshal([]byte(line), &p); err != nil || p.Level != 3 {
			t.Fatalf("%s: %v", line, err)
		}
		for _, clues := range []string{p.Clues, "Puzzle " + printed[number]} {
			_, out, errs := runWithInput(t, strings.NewReader(clues), "solve --length 4 --digits 1-9 -")
			if !strings.Contains(out, "Candidates: 1 ["+p.Answer+"]") {
				t.Errorf("%s: solve printed %q and %q", clues, out, errs)
			}
		}
		if !strings.Contains(answers, fmt.Sprintf("%d. %s\n", number, p.Answer)) {
			t.Errorf("the answers %q lack %s", answers, p.Answer)
		}
	}
	if number != 3 {
		t.Errorf("printed %q", lines)
	}
}

func TestPuzzleNamesTheSeedThatItDrew(t *testing.T) {
	_, first, _ := runWithInput(t, nil, "puzzle")
	title, _, _ := strings.Cut(first, "\n")
	_, seed, _ := strings.Cut(title, "seed ")
	if _, again, _ := runWithInput(t, nil, "puzzle --seed "+seed); again != first {
		t.Errorf("printed %q, and then %q", first, again)
	}
}

func TestPuzzleNamesABadFlag(t *testing.T) {
	for _, flag := range []string{"--level=0", "--level=6", "--level=hard", "--count=0", "--count=100001", "--seed=-1", "--length=6", "--digits=hex"} {
		name, _, _ := strings.Cut(flag, "=")
		if status, out, errs := runWithInput(t, nil, "puzzle "+flag); status != exitUsage || out != "" || !strings.Contains(errs, name) {
			t.Errorf("%s: status %d, printed %q and %q", flag, status, out, errs)
		}
	}
}
