package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func runWithInput(t *testing.T, in io.Reader, args string) (status int, out, errs string) {
	var stdout, stderr strings.Builder
	status = run(t.Context(), strings.Fields(args), streams{in: in, out: &stdout, err: &stderr})
	return status, stdout.String(), stderr.String()
}

func TestSolveReadsAClueSpreadOverArguments(t *testing.T) {
	for args, want := range map[string]string{
		"134 0B0S":          "Clue 1:     134:0B0S\nCandidates",
		"123 1S 1B 456 out": "Clue 1:     123:1B1S\nClue 2:     456:0B0S\nCandidates",
		"756 - 1s 1b":       "Clue 1:     756:1B1S\nCandidates",
	} {
		if _, out, errs := runSolve(t.Context(), args); !strings.HasPrefix(out, want) {
			t.Errorf("%s: printed %q and %q", args, out, errs)
		}
	}
}

func TestSolveReadsStandardInput(t *testing.T) {
	for _, c := range []struct {
		input  string
		status int
		want   string
	}{
		{"\ufeff1. 134 out\r\n", exitOK, "Candidates: 210"},
		{"\xff\xfe1\x003\x004\x00 \x000\x00B\x00", exitOK, "Candidates: 210"},
		{"", exitOK, "no clues were given"},
		{"1234 2B", exitUsage, "needs 3 digits, got 4 (try --length 4)"},
		{"123 1S\n456", exitUsage, "clue 2 (456): has no score"},
		{strings.Repeat(" ", maxClueBytes+1), exitUsage, "more than 64 KiB"},
	} {
		status, out, errs := runWithInput(t, strings.NewReader(c.input), "solve -")
		if status != c.status || !strings.Contains(out+errs, c.want) {
			t.Errorf("%.20q: status %d, printed %q and %q", c.input, status, out, errs)
		}
	}
}

func TestSolveWithNoCluesReadsAFileOnStandardInput(t *testing.T) {
	path := filepath.Join(t.TempDir(), "clues.txt")
	if err := os.WriteFile(path, []byte("134 out"), 0o600); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	status, out, errs := runWithInput(t, file, "solve")
	if status != exitOK || !strings.Contains(out, "Candidates: 210") || errs != "" {
		t.Errorf("status %d, printed %q and %q", status, out, errs)
	}
}

// echoingKeyboard hands over a line at a time, and shows it as a terminal would.
type echoingKeyboard struct {
	lines  []string
	screen io.Writer
}

func (k *echoingKeyboard) Read(buffer []byte) (int, error) {
	if len(k.lines) == 0 {
		return 0, io.EOF
	}
	line := k.lines[0] + "\n"
	k.lines = k.lines[1:]
	_, err := io.WriteString(k.screen, line)
	return copy(buffer, line), err
}

func TestSolveReadsATranscriptOfPlay(t *testing.T) {
	for typed, want := range map[string]string{
		"134,112,,abc,134,12,238":             "134:0B0S 238:1B1S",
		"134,028,280":                         "134:0B0S 028:3B 280:3S",
		"134,135,136,137,139,145,146,147,149": "134:0 135:0 136:0 137:0 139:0 145:0 146:0 147:0 149:0",
	} {
		_, wanted, _ := runSolve(t.Context(), want)
		for _, lang := range []string{"ko", "en"} {
			for _, style := range []string{"short", "full", "lines"} {
				var screen strings.Builder
				keyboard := &echoingKeyboard{lines: strings.Split(typed, ","), screen: &screen}
				args := []string{"play", "--secret=280", "--innings=9", "--lang", lang, "--style", style}
				run(t.Context(), args, streams{in: keyboard, out: &screen, err: &screen})
				if status, out, errs := runWithInput(t, strings.NewReader(screen.String()), "solve -"); status != exitOK || out != wanted {
					t.Errorf("%s\nwas read as %q, %q", screen.String(), out, errs)
				}
			}
		}
	}
}
