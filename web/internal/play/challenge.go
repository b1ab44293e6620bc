package play

import (
	"context"
	"errors"
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
)

// ErrOwnChallenge refuses an author's play of their own challenge.
var ErrOwnChallenge = errors.New("the author knows the secret")

// Challenges is the game on a secret that a friend picked.
type Challenges struct {
	Recorder *Recorder
	Store    *store.Store
	Quota    *limit.Quota
	Coach    *coach.Coach
	Now      func() time.Time
}

// Challenge is one challenge, loaded once for all that a request does with it.
// One that was erased, or whose database is down, has only its id: those who
// have begun or finished it can go on.
type Challenge struct {
	record.Challenge

	challenges *Challenges
	loadErr    error
}

// Find loads the challenge whose id a link holds.
func (c *Challenges) Find(ctx context.Context, player record.PlayerID, linked string) (Challenge, error) {
	id, err := record.ParseChallengeID(linked)
	if err != nil {
		return Challenge{}, err
	}
	found, err := c.Store.Challenge(ctx, player, id)
	if errors.Is(err, store.ErrNotFound) {
		err = record.ErrNoChallenge
	}
	found.ID = id
	return Challenge{Challenge: found, challenges: c, loadErr: err}, nil
}

// Table returns the table at which a friend plays the challenge.
func (c Challenge) Table() Table[games.ChallengeGame] {
	return Table[games.ChallengeGame]{mode: c, cookie: session.Challenge(), recorder: c.challenges.Recorder, prepare: takeName}
}

// guessesPerPage keeps a page of long games small.
const guessesPerPage = 1500

// Results lists how people did, the author first and then the latest. It is for the author and those who finished.
func (c Challenge) Results(ctx context.Context, v *session.Visitor, skip int) (games.Plays, error) {
	if !c.Mine {
		if _, err := c.finishedGame(ctx, v); err != nil && !errors.Is(err, ErrPlayed) {
			return games.Plays{}, err
		}
	}
	listed, err := c.challenges.Store.ChallengePlays(ctx, v.ID(), c.ID, skip)
	more := len(listed) == store.PlaysListed && skip+len(listed) != c.Plays
	guesses := 0
	for i, result := range listed {
		guesses += result.Attempts
		if guesses > guessesPerPage {
			listed = listed[:i]
			more = true
			break
		}
	}
	plays := games.Plays{Listed: listed, Skipped: skip}
	if more {
		plays.Next = skip + len(listed)
	}
	if c.AuthorPlayed() && skip == 0 {
		plays.Listed = slices.Insert(listed, 0, c.AuthorsPlay())
	}
	return plays, err
}

// Review weighs the game of a player who finished the challenge.
func (c Challenge) Review(ctx context.Context, v *session.Visitor) (critique.Review, error) {
	game, err := c.finishedGame(ctx, v)
	if err != nil {
		return critique.Review{}, err
	}
	return c.challenges.Coach.Critique(ctx, game, critique.Help{})
}

func (c Challenge) finishedGame(ctx context.Context, v *session.Visitor) (engine.Game, error) {
	held, _ := v.Plays(session.Challenge()) // without it, the record decides
	game, err := c.pick(ctx, v, held)
	if err == nil && !game.Over() {
		err = ErrNotFinished
	}
	return game.Game, err
}

func (c Challenge) pick(ctx context.Context, v *session.Visitor, held []games.Play) (games.Play, error) {
	game, begun := heldGame(held, record.ChallengeGame(c.ID))
	if !begun {
		game = games.Play{ID: record.ChallengeGame(c.ID), Game: c.NewGame()}
	}
	game, err := c.challenges.Recorder.firstPlay(ctx, v, record.ModeChallenge, game)
	switch {
	case err != nil:
		return game, err
	case game.Game.IsZero():
		return game, c.loadErr
	case c.Mine && !game.Over(): // an author may have finished it in a browser that was merged since
		return games.Play{}, ErrOwnChallenge
	}
	return game, nil
}

// takeName reads the nickname that comes with a challenge's first move.
func takeName(game games.Play, m move.Move) (_ games.Play, err error) {
	if game.Game.Attempts() == 0 && !game.Over() {
		if m.NameRefusal != nil {
			return game, m.NameRefusal
		}
		game.Name, err = nickname.ParseOptional(m.Name)
	}
	return game, err
}

func (c Challenge) results(game games.Play) []record.Result {
	return []record.Result{game.Result(record.ModeChallenge, c.challenges.Now())}
}

func (c Challenge) describe(ctx context.Context, _ *session.Visitor, state games.State) games.ChallengeGame {
	game := games.ChallengeGame{State: state, Challenge: c.Challenge}
	if state.Over() {
		game.Perfect = perfectAttempts(ctx, c.challenges.Coach, state.Game)
	}
	return game
}
