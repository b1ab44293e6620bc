package main

import (
	"bytes"
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"numberbaseball/cmd/bench/internal/bot"
	"numberbaseball/cmd/bench/internal/rig"
	"numberbaseball/engine"
)

// The measurements check every reply themselves. These short runs hold them to
// that, and to the figures that they owe, but never to a time or a size.
func TestOnTheRealBinary(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the rig reads Linux's /proc")
	}
	r, err := rig.New(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { must(t, r.Close()) })

	for _, each := range []struct{ name, command, want string }{
		{"SIGKILL loses no acknowledged move", "crash --kills 4 --rooms 8", "[ok: none]"},
		{"a first visit loads all its files", "idle --rest 1ms", "bytes in 6 replies"},
		{"both servers answer a guess at the same size", "guess --runs 1 --length 500ms", "CPU of a request in whole games"},
		{"both servers hold their streams open", "streams --rooms 20 --rest 1ms", "Memory with 40 streams"},
		{"a move in a full race stays small", "race --attempts 2 --moves 8 --every 1ms", "[ok: at most 40000]"},
		{"streams stay open over TLS", "streams --tls --rooms 10 --rest 1ms", "Memory with 20 streams over TLS"},
		{"a game is played beside stalled readers", "stall --readers 3 --idle 40", "40 idle connections"},
		{"every page opens at its largest", "dearest --games 1 --draws 1 --repeats 1 --length 200ms", "Another's guess meanwhile"},
		{"a crowd plays over TLS", "capacity --tls --players 20 --pace 50ms --length 1s", "20 players"},
		{"every move reaches the opponent", "rooms --rooms 10 --moves 5 --every 20ms", " of 50  ["},
		{"a crowd in the queue is all paired", "queue --players 20 --every 20ms", "in 10 rooms"},
		{"a flood gets answers or busy", "flood --clients 4 --length 500ms", "A plain guess meanwhile"},
		{"the solver proves each total", "solver --lengths 3 --runs 1", "total 3575 in"},
		{"every position gets a hint", "hints --games 1", "A hint, 5 of no-leading-zero"},
		{"a crowd plays on one core", "capacity --players 20 --pace 50ms --length 1s", "20 players"},
		{"two binaries carry the same crowd", "beside --players 10 --pace 50ms --length 500ms " + r.Baseball(), "CPU for one crowd"},
		{"both sizes are played", "growth --players 2 --pace 50ms --length 1s --games 10", "100 stored to 10"},
		{"a mixed load meets no fault", "soak --rounds 1 --length 500ms --visitors 11 --pace 10ms --rest 1ms", "After round 1"},
	} {
		t.Run(each.name, func(t *testing.T) {
			t.Parallel()
			parsed, err := parse(strings.Fields(each.command))
			must(t, err)
			figures, err := parsed.Selected().Target.Addr().Interface().(measurement).measure(t.Context(), r)
			must(t, err)
			var out bytes.Buffer
			_ = report(&out, figures)
			if !strings.Contains(out.String(), each.want) {
				t.Errorf("no %q in:\n%s", each.want, &out)
			}
		})
	}
	t.Run("every visit is played to its end", func(t *testing.T) {
		game := startGame(t, r)
		for i, visit := range bot.Visits() {
			p := bot.NewPlayer(game, i)
			if err := visit.Play(p); err != nil && !bot.Busy(err) {
				t.Errorf("%s: %v", visit.Name, err)
			}
			p.Close()
		}
	})
	t.Run("the audit notices a room that is not as acknowledged", func(t *testing.T) { auditWithSwappedSeats(t, r) })
}

func auditWithSwappedSeats(t *testing.T, r *rig.Rig) {
	game := startGame(t, r)
	d := bot.NewDuel(game, bot.UsualInnings)
	defer d.Close()
	must(t, errors.Join(d.Begin(), d.Step(), d.Step(), d.Audit()))
	// Each seat now holds the other's cookie, and so lacks its own guess.
	d.Seats[0], d.Seats[1] = d.Seats[1], d.Seats[0]
	if err := d.Audit(); err == nil || !strings.Contains(err.Error(), "were acknowledged") {
		t.Errorf("got %v", err)
	}
}

func startGame(t *testing.T, r *rig.Rig) *rig.Server {
	game, err := r.Game(t.Context(), rig.Options{})
	must(t, err)
	t.Cleanup(game.Kill)
	return game
}

func parse(args []string) (*kong.Context, error) { return kong.Must(new(commands)).Parse(args) }

func TestTheQuickSetRunsAtFullSize(t *testing.T) {
	var cli commands
	parsed, err := kong.Must(&cli).Parse(nil)
	must(t, err)
	if parsed.Command() != "quick" || cli.Crash.Kills != 100 || cli.Streams.Rooms != 2500 || cli.Rooms.Rooms != 500 {
		t.Errorf("%s: %+v", parsed.Command(), cli)
	}
}

func TestASizeThatCannotBeRunIsRefusedByName(t *testing.T) {
	for command, want := range map[string]string{
		"guess --runs 0":          "--runs",
		"streams --rooms 2000000": "--rooms",
		"rooms --moves 201":       "--moves",
		"rooms --every 0s":        "--every",
		"capacity --players 5,0":  "--players",
		"capacity --pace 0s":      "--pace",
		"solver --lengths 5":      "--lengths",
		"soak --length 48h":       "--length",
	} {
		if _, err := parse(strings.Fields(command)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", command, err)
		}
	}
}

func TestOnlyAMissedTargetFailsTheReport(t *testing.T) {
	figures := []figure{note("told", "1"), note("met", "2").against("3", true)}
	must(t, report(io.Discard, figures))
	err := report(io.Discard, append(figures, note("slow", "4").against("3", false)))
	if err == nil || !strings.Contains(err.Error(), "slow") {
		t.Errorf("got %v", err)
	}
}

func TestAPercentileIsATimeThatWasMeasured(t *testing.T) {
	var all times
	for i := 200; i > 0; i-- {
		all = append(all, time.Duration(i))
	}
	for percent, want := range map[int]time.Duration{50: 100, 99: 198, 100: 200} {
		if got := all.percentile(percent); got != want {
			t.Errorf("p%d = %d, want %d", percent, got, want)
		}
	}
}

func TestFollowingTheEstimateFindsEverySecretOnce(t *testing.T) {
	var rules engine.Rules
	found := map[int]int{}
	secrets := 0
	must(t, followEstimate(t.Context(), rules, nil, rules.Codes(), found))
	for _, n := range found {
		secrets += n
	}
	if secrets != rules.Count() || found[1] != 1 {
		t.Errorf("secrets by attempts: %v", found)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
