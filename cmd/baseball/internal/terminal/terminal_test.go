package terminal_test

import (
	"context"
	"io"
	"strings"
	"testing"

	"numberbaseball/cmd/baseball/internal/terminal"
	"numberbaseball/engine"
	"numberbaseball/templates/i18n"
)

// typist gives one line a read, and echoes it as a terminal does.
type typist struct {
	lines  []string
	screen io.Writer
}

func (t *typist) Read(p []byte) (int, error) {
	if len(t.lines) == 0 {
		return 0, io.EOF
	}
	line := t.lines[0] + "\n"
	t.lines = t.lines[1:]
	_, _ = io.WriteString(t.screen, line)
	return copy(p, line), nil
}

func play(ctx context.Context, t *testing.T, console terminal.Console, innings string) {
	t.Helper()
	rules, _ := engine.ParseRules("", "", innings)
	secret, _ := rules.ParseCode("280")
	game, _ := engine.NewSoloGame(rules, secret)
	if err := console.Play(ctx, game); err != nil {
		t.Fatal(err)
	}
}

func TestTranscriptIsExact(t *testing.T) {
	const start, end = "컴퓨터가 숫자를 생성하였습니다. 답을 맞춰보세요!\n", "게임을 종료합니다.\n"
	for name, c := range map[string]struct {
		style       terminal.Style
		typed, want string
	}{
		"short": {terminal.Short, "134 238 820 028 280",
			"1번째 시도 : 134\n0B0S\n2번째 시도 : 238\n1B1S\n3번째 시도 : 820\n2B1S\n4번째 시도 : 028\n3B\n5번째 시도 : 280\n3S\n5번만에 맞히셨습니다.\n"},
		"full": {terminal.Full, "028 280",
			"1번째 시도 : 028\n3B0S\n2번째 시도 : 280\n0B3S\n2번만에 맞히셨습니다.\n"},
		"lines": {terminal.Lines, "238 280",
			"1번째 시도 : 238\nball: 1\nstrike: 1\n2번째 시도 : 280\n༼ つ ◕_◕ ༽つ 정답이다. 지나가도 좋다.\n2번만에 맞히셨습니다.\n"},
		"a refusal repeats the prompt": {terminal.Short, "1a3 134 134 280",
			"1번째 시도 : 1a3\n숫자만 입력할 수 있어요.\n1번째 시도 : 134\n0B0S\n2번째 시도 : 134\n134는 첫 번째에 이미 던졌어요. (0B0S)\n2번째 시도 : 280\n3S\n2번만에 맞히셨습니다.\n"},
		"the input ends": {terminal.Short, "134", "1번째 시도 : 134\n0B0S\n2번째 시도 : \n"},
	} {
		var screen strings.Builder
		in := &typist{lines: strings.Fields(c.typed), screen: &screen}
		play(t.Context(), t, terminal.Console{In: in, Out: &screen, Words: i18n.NewCatalog().Find("ko"), Style: c.style}, "")
		if want := start + c.want + end; screen.String() != want {
			t.Errorf("%s:\n%s\nwant:\n%s", name, screen.String(), want)
		}
	}
}

func TestNinthMissShowsTheSecret(t *testing.T) {
	var screen strings.Builder
	pipe := strings.NewReader("\ufeff012\r\n013\r\n014\n015\n016\n017\n018\n019\n021")
	play(t.Context(), t, terminal.Console{In: pipe, Out: &screen, Words: i18n.NewCatalog().Find("en"), Style: terminal.Short}, "9")
	if want := "Attempt 9: 2B0S\nThat was the ninth inning.\nThe secret was 280.\nGame over.\n"; !strings.HasSuffix(screen.String(), want) {
		t.Errorf("got:\n%s", screen.String())
	}
}

func TestInterruptLeavesCleanly(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	silent, keyboard := io.Pipe()
	t.Cleanup(func() { _ = keyboard.Close() })
	var screen strings.Builder
	play(ctx, t, terminal.Console{In: silent, Out: &screen, Words: i18n.NewCatalog().Find("en"), Style: terminal.Short}, "")
	if !strings.HasSuffix(screen.String(), "Attempt 1: \nGame over.\n") {
		t.Errorf("got:\n%s", screen.String())
	}
}
