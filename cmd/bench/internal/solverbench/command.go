// Package solverbench measures the solver: its speed beside mmstrat, the
// strength of its estimate, and a real server's hints, alone and under a flood.
package solverbench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"time"
)

// Command is `bench solver`.
type Command struct {
	Mmstrat  string        `type:"existingfile" placeholder:"FILE" help:"An mmstrat binary to compare with. Its longest game takes minutes."`
	Baseball string        `type:"existingfile" placeholder:"FILE" help:"The binary to measure (default: build ./cmd/baseball)."`
	Parts    []string      `default:"speed,estimate,hints,flood" enum:"speed,estimate,hints,flood" help:"What to measure."`
	Runs     int           `default:"5" help:"Runs of each solver on each game; one of over 30 s is not repeated."`
	Games    int           `default:"300" help:"Games for the hints of 3 and 4 digits; 5 digits get a fifth as many."`
	Flood    time.Duration `default:"20s" help:"How long the flood lasts."`
}

// Run prints a Markdown table for each part.
func (c *Command) Run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	return c.measure(ctx, os.Stdout)
}

func (c *Command) measure(ctx context.Context, out io.Writer) error {
	if c.Runs < 1 || c.Games < 1 || c.Flood <= 0 {
		return errors.New("--runs, --games and --flood must be above 0")
	}
	dir, err := os.MkdirTemp("", "solverbench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary := c.Baseball
	if binary == "" {
		binary = filepath.Join(dir, "baseball")
		build := exec.CommandContext(ctx, "go", "build", "-o", binary, "numberbaseball/cmd/baseball")
		build.Env = append(os.Environ(), "CGO_ENABLED=0")
		if text, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("build baseball: %w: %s", err, text)
		}
	}
	for _, part := range c.Parts {
		switch part {
		case "speed":
			err = compareSpeed(ctx, out, binary, c.Mmstrat, c.Runs)
		case "estimate":
			err = measureEstimate(ctx, out)
		case "hints":
			err = measureHints(ctx, out, binary, dir, c.Games)
		case "flood":
			err = measureFlood(ctx, out, binary, dir, c.Flood)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", part, err)
		}
		fmt.Fprintln(out)
	}
	return nil
}

// percentile returns the least time that is no less than that share of the times.
func percentile(times []time.Duration, percent int) time.Duration {
	if len(times) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(times))[(len(times)*percent+99)/100-1]
}

// spread fills three cells: the median, the 99th percentile and the most.
func spread(times []time.Duration) string {
	ms := func(percent int) float64 { return percentile(times, percent).Seconds() * 1000 }
	return fmt.Sprintf("%.1f ms | %.1f ms | %.1f ms", ms(50), ms(99), ms(100))
}
