// Bench measures the real baseball binary, beside a bare net/http server where
// that makes sense, and prints each figure with its target. It loads only
// servers that it started itself, on loopback.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"numberbaseball/cmd/bench/internal/rig"
)

type commands struct {
	Binary string `type:"existingfile" placeholder:"FILE" help:"The baseball binary to measure (default: build ./cmd/baseball)."`

	Quick    struct{}    `cmd:"" default:"1" help:"Run idle, guess, streams, rooms, crash and flood, in about two minutes."`
	Idle     idleCmd     `cmd:"" help:"The idle server's memory, and the bytes of a first visit."`
	Guess    guessCmd    `cmd:"" help:"CPU time of a guess, and of whole games, beside the baseline."`
	Streams  streamsCmd  `cmd:"" help:"Memory with many open streams, beside the baseline."`
	Rooms    roomsCmd    `cmd:"" help:"Time for a move to reach the opponent, with many busy rooms."`
	Race     raceCmd     `cmd:"" help:"Bytes and CPU time of a move among 40 racers, beside one among 4."`
	Queue    queueCmd    `cmd:"" help:"Time until a crowd that asks for rivals at once is all paired."`
	Crash    crashCmd    `cmd:"" help:"Kill the server during busy rooms, and look for lost moves."`
	Flood    floodCmd    `cmd:"" help:"Memory and plain guesses under a flood of positions and reviews."`
	Stall    stallCmd    `cmd:"" help:"Memory while clients stop reading, or keep idle connections."`
	Dearest  dearestCmd  `cmd:"" help:"The ten dearest pages at their largest, and guesses while a client repeats the first (two minutes)."`
	Capacity capacityCmd `cmd:"" help:"How many players one core and 512 MB carry (a few minutes)."`
	Beside   besideCmd   `cmd:"" help:"CPU time for one crowd, beside another binary with the same crowd (a minute)."`
	Growth   growthCmd   `cmd:"" help:"Cost at ten times the players, and the stored games (about ten minutes)."`
	Soak     soakCmd     `cmd:"" help:"Look for leaks under a mixed load and a memory cap (ten minutes)."`
	Solver   solverCmd   `cmd:"" help:"The exact solver's CPU time and memory, beside mmstrat if it is given."`
	Hints    hintsCmd    `cmd:"" help:"Time for a hint, before every move of a random consistent guesser."`
	Estimate estimateCmd `cmd:"" help:"Attempts that the estimate takes, over every secret of 5 digits."`
}

// A measurement is a command that runs on the rig. With an error, it returns the figures taken before.
type measurement interface {
	measure(context.Context, *rig.Rig) ([]figure, error)
}

// Validate keeps every load within bounds, whichever flag gives its size.
func (c *commands) Validate(parsed *kong.Context) error {
	for _, flag := range parsed.Flags() {
		var counts []int
		switch value := flag.Target.Interface().(type) {
		case time.Duration:
			if value <= 0 || value > time.Hour {
				return fmt.Errorf("--%s must be above 0, and at most an hour", flag.Name)
			}
		case int:
			counts = []int{value}
		case []int:
			counts = value
		}
		if slices.ContainsFunc(counts, func(n int) bool { return n < 1 || n > 1_000_000 }) {
			return fmt.Errorf("--%s must be from 1 to 1000000", flag.Name)
		}
	}
	return nil
}

func main() {
	var cli commands
	parsed := kong.Parse(&cli, kong.Description("Measure Number Baseball. The exit status is 1 if a target is missed."))
	parsed.FatalIfErrorf(cli.run(parsed))
}

func (c *commands) run(parsed *kong.Context) error {
	// Kong fills in the defaults of the commands that were not chosen too.
	chosen := []measurement{&c.Idle, &c.Guess, &c.Streams, &c.Rooms, &c.Crash, &c.Flood}
	if command, ok := parsed.Selected().Target.Addr().Interface().(measurement); ok {
		chosen = []measurement{command}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	r, err := rig.New(ctx, c.Binary)
	if err != nil {
		return err
	}
	return errors.Join(measureAll(ctx, os.Stdout, r, chosen), r.Close())
}

// measureAll goes on after a fault or a miss, so that one run shows them all.
func measureAll(ctx context.Context, out io.Writer, r *rig.Rig, all []measurement) (faults error) {
	for _, m := range all {
		figures, err := m.measure(ctx, r)
		if ctx.Err() != nil {
			return errors.New("interrupted")
		}
		faults = errors.Join(faults, report(out, figures), err)
	}
	return faults
}
