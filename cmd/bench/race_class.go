package main

import (
	"context"
	"errors"
	"fmt"

	"numberbaseball/cmd/bench/internal/bot"
	"numberbaseball/cmd/bench/internal/rig"
)

// measureClass holds each other kind of round to the race's budget.
func (c *raceCmd) measureClass(ctx context.Context, game *rig.Server) (figures []figure, err error) {
	for _, kind := range bot.ClassRounds() {
		small, smallErr := c.classCost(ctx, game, kind, smallRace)
		full, fullErr := c.classCost(ctx, game, kind, fullRace)
		if err := errors.Join(smallErr, fullErr); err != nil {
			return figures, fmt.Errorf("%s: %w", kind.Name, err)
		}
		figures = append(figures, costFigures(fmt.Sprintf("a move among %d, in %s", fullRace, kind.Name), small, full)...)
	}
	return figures, nil
}

func (c *raceCmd) classCost(ctx context.Context, game *rig.Server, kind bot.ClassRound, size int) (cost moveCost, err error) {
	races := make([]*bot.Race, (c.Moves+size*bot.ClassMoves-1)/(size*bot.ClassMoves))
	for i := range races {
		races[i], err = bot.NewRace(game, size)
		defer races[i].Close()
		if err != nil {
			return cost, err
		}
		if err := errors.Join(races[i].Switch(kind), races[i].Listen()); err != nil {
			return cost, err
		}
	}
	return c.play(ctx, game, races, (*bot.Race).ClassMove)
}
