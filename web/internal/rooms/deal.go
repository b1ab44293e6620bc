package rooms

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/internal/coach"
	"numberbaseball/web/model/room"
)

const (
	spareSeats   = 4 // dealt for those who join while a round is being dealt
	pastimeLevel = puzzle.MinLevel + 1
)

// deal draws what the caller's start of a round needs, but for a shared secret. It
// returns the zero deal for a start that needs no more, or that will be refused.
func (t Table) deal(ctx context.Context) (room.Deal, error) {
	found, err := t.rooms.Store.Room(ctx, t.caller.Player, t.code)
	if err != nil || found.Settings().Kind != match.Race {
		return room.Deal{}, nil //nolint:nilerr // the move meets the same fault, and stops the room's clock for it
	}
	view := found.Tick(t.rooms.Now()).View(found.Player)
	if !view.CanStart || view.Class.Next.Round == room.TogetherRound {
		return room.Deal{}, nil
	}
	var seed [32]byte
	if _, err := io.ReadFull(t.rooms.Random, seed[:]); err != nil {
		return room.Deal{}, err
	}
	d := dealer{coach: t.rooms.Coach, setup: view.Class.Next, random: rand.New(rand.NewChaCha8(seed))} //nolint:gosec // ChaCha8 is strong
	return d.deal(ctx, min(len(view.Members)+spareSeats, match.MaxSeats))
}

type dealer struct {
	coach  *coach.Coach
	setup  room.Setup
	random *rand.Rand
}

func (d dealer) deal(ctx context.Context, seats int) (deal room.Deal, err error) {
	deal.For = d.setup
	if d.setup.Round == room.PuzzleRound {
		if deal.PuzzleSets, err = d.puzzleSets(ctx, seats, d.setup.Level); err != nil {
			return deal, err
		}
	} else if d.setup.OwnSecrets {
		deal.Secrets = d.secrets(seats)
	}
	pastimes, err := d.puzzleSets(ctx, 1, pastimeLevel)
	if errors.Is(err, coach.ErrBusy) {
		return deal, nil // the round need not wait for them
	} else if err != nil {
		return deal, err
	}
	deal.Pastimes = pastimes[0]
	return deal, nil
}

// secrets are all different.
func (d dealer) secrets(seats int) []engine.Code {
	secrets := make([]engine.Code, seats)
	for i, index := range d.random.Perm(d.setup.Rules.Count())[:seats] {
		secrets[i] = d.setup.Rules.CodeAt(index)
	}
	return secrets
}

func (d dealer) puzzleSets(ctx context.Context, seats int, level puzzle.Level) ([][]room.Play, error) {
	sets := make([][]room.Play, seats)
	for range room.PuzzlesPerRound {
		copies, err := d.coach.Copies(ctx, d.setup.Rules, level, seats, d.random)
		if err != nil {
			return nil, err
		}
		for seat, each := range copies {
			play, err := room.PlayOf(each)
			if err != nil {
				return nil, err
			}
			sets[seat] = append(sets[seat], play)
		}
	}
	return sets, nil
}
