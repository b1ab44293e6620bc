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
	idleTarget       = 8 * rig.MiB
	firstVisitTarget = 30_000
)

type idleCmd struct {
	Rest time.Duration `default:"2s" help:"How long the server rests before each reading."`
}

func (c *idleCmd) measure(ctx context.Context, r *rig.Rig) ([]figure, error) {
	pair, err := startPair(ctx, r, rig.Options{})
	if err != nil {
		return nil, err
	}
	defer pair.kill()
	started, startedErr := usageAtRest(ctx, pair.game, c.Rest)
	bare, bareErr := pair.baseline.Usage()
	p := bot.NewPlayer(pair.game, 0)
	defer p.Close()
	replies, visitErr := p.FirstVisit()
	gameErr := p.Solo()
	played, playedErr := usageAtRest(ctx, pair.game, c.Rest)
	if err := errors.Join(startedErr, bareErr, visitErr, gameErr, playedErr); err != nil {
		return nil, err
	}
	var heads, bodies int
	for _, reply := range replies {
		heads += reply.Head
		bodies += reply.Body
	}
	target := fmt.Sprint("at most ", idleTarget, " private")
	return []figure{
		note("Idle memory after the start", "%s private, %s resident, %d threads, %d files (baseline %s, %s)",
			started.Private, started.Memory, started.Threads, started.Files, bare.Private, bare.Memory).
			against(target, started.Private <= idleTarget),
		note("Idle memory after one game", "%s private, %s resident", played.Private, played.Memory).against(target, played.Private <= idleTarget),
		note("First visit", "%d bytes in %d replies, %d of them headers", heads+bodies, len(replies), heads).
			against(fmt.Sprint("at most ", firstVisitTarget), heads+bodies <= firstVisitTarget),
	}, nil
}

func usageAtRest(ctx context.Context, server *rig.Server, rest time.Duration) (rig.Usage, error) {
	if err := sleep(ctx, rest); err != nil {
		return rig.Usage{}, err
	}
	return server.Usage()
}
