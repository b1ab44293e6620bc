package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"numberbaseball/cmd/bench/internal/bot"
	"numberbaseball/cmd/bench/internal/rig"
)

const (
	smallRace        = 4
	fullRace         = 40
	raceBytesTarget  = 40_000
	raceCPUTarget    = 3.0
	attemptsMeasured = 10 // of each racer
)

type raceCmd struct {
	Attempts []int         `default:"1,90" help:"The attempts at which to measure, each up to 90."`
	Moves    int           `default:"400" help:"Moves measured for each size and attempt."`
	Every    time.Duration `default:"10ms" help:"The pause after a move has reached everyone, so that no two share an event."`
}

func (c *raceCmd) Validate() error {
	for _, attempt := range c.Attempts {
		if attempt > 90 {
			return errors.New("--attempts must be at most 90")
		}
	}
	return nil
}

// moveCost is the mean CPU time of a move, and the most bytes that one sent.
type moveCost struct {
	cpu   time.Duration
	bytes int
}

func (c *raceCmd) measure(ctx context.Context, r *rig.Rig) (figures []figure, err error) {
	game, err := r.Game(ctx, rig.Options{})
	if err != nil {
		return nil, err
	}
	defer game.Kill()
	for _, attempt := range c.Attempts {
		small, smallErr := c.cost(ctx, game, smallRace, attempt)
		full, fullErr := c.cost(ctx, game, fullRace, attempt)
		if err := errors.Join(smallErr, fullErr); err != nil {
			return figures, err
		}
		figures = append(figures, costFigures(fmt.Sprintf("a move among %d, from attempt %d", fullRace, attempt), small, full)...)
	}
	class, err := c.measureClass(ctx, game)
	return append(figures, class...), err
}

func costFigures(name string, small, full moveCost) []figure {
	ratio := float64(full.cpu) / float64(small.cpu)
	return []figure{
		note("Bytes of "+name, "at most %d, the reply and every stream", full.bytes).
			against(fmt.Sprint("at most ", raceBytesTarget), full.bytes <= raceBytesTarget),
		note("CPU of "+name, "%.2f× one among %d: %s to %s", ratio, smallRace, micros(full.cpu), micros(small.cpu)).
			against(fmt.Sprintf("at most %.0f×", raceCPUTarget), ratio <= raceCPUTarget),
	}
}

// cost measures moves from an attempt on. It spreads them over several races, so that no racer makes more than ten of them.
func (c *raceCmd) cost(ctx context.Context, game *rig.Server, size, attempt int) (cost moveCost, err error) {
	races := make([]*bot.Race, (c.Moves+size*attemptsMeasured-1)/(size*attemptsMeasured))
	for i := range races {
		races[i], err = bot.NewRace(game, size)
		defer races[i].Close()
		for made := 0; err == nil && made < size*(attempt-1); made++ {
			_, err = races[i].Move()
		}
		if err != nil {
			return cost, err
		}
	}
	for _, race := range races {
		if err := race.Listen(); err != nil {
			return cost, err
		}
	}
	return c.play(ctx, game, races, (*bot.Race).Move)
}

// play makes the measured moves, in each race by turns.
func (c *raceCmd) play(ctx context.Context, game *rig.Server, races []*bot.Race, move func(*bot.Race) (int, error)) (cost moveCost, err error) {
	cpu, err := game.CPUDuring(func() error {
		for i := range c.Moves {
			sent, err := move(races[i%len(races)])
			if err := errors.Join(err, sleep(ctx, c.Every)); err != nil {
				return err
			}
			cost.bytes = max(cost.bytes, sent)
		}
		return nil
	})
	cost.cpu = cpu / time.Duration(c.Moves)
	return cost, err
}
