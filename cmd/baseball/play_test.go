package main

import (
	"strings"
	"testing"
)

func TestPlayFollowsItsFlagsAndTheLocale(t *testing.T) {
	for _, c := range []struct {
		args, locale, typed string
		status              int
		want                string
	}{
		{"--secret 280", "ko_KR.UTF-8", "280\n", exitOK, "1번만에 맞히셨습니다."},
		{"--secret 280", "C", "280\n", exitOK, "You got it in 1 attempt."},
		{"--secret 280 --lang en --style full", "ko_KR.UTF-8", "028\n", exitOK, "Attempt 1: 3B0S"},
		{"--length 5 --digits 1-9", "", "12340\n", exitOK, "0 is not in this game."},
		{"--length 6", "", "", exitUsage, "--length"},
		{"--secret 112", "", "", exitUsage, "1 is repeated"},
		{"--lang fr", "", "", exitUsage, "--lang"},
		{"--style loud", "", "", exitUsage, "--style"},
	} {
		t.Setenv("LC_ALL", "")
		t.Setenv("LC_MESSAGES", "")
		t.Setenv("LANG", c.locale)
		var screen strings.Builder
		status := run(t.Context(), strings.Fields("play "+c.args), streams{in: strings.NewReader(c.typed), out: &screen, err: &screen})
		if status != c.status || !strings.Contains(screen.String(), c.want) {
			t.Errorf("play %s: exit %d with\n%s", c.args, status, screen.String())
		}
	}
}
