package play

import (
	"bytes"
	"context"

	"numberbaseball/engine"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/session"
)

// Made lists the player's latest challenges. Without the database the list is empty.
func (c *Challenges) Made(ctx context.Context, author record.PlayerID) []record.Challenge {
	made, _ := c.Store.Challenges(ctx, author)
	return made
}

// Make stores a challenge on a game's secret. A finished game's guesses go with it if the
// record shows that the author found them unaided: anyone can open a review, and so send one here.
func (c *Challenges) Make(ctx context.Context, v *session.Visitor, name string, game engine.Game) (record.ChallengeID, error) {
	author, err := v.EnsurePlayer()
	if err != nil {
		return 0, err
	}
	if game.Over() {
		if game, err = c.ownGuesses(ctx, author, game); err != nil {
			return 0, err
		}
	}
	return c.Store.CreateChallenge(ctx, author, name, game, c.Now(), v.Random)
}

// ownGuesses returns the game if it is one of the author's recent unaided ones, and otherwise its secret alone.
func (c *Challenges) ownGuesses(ctx context.Context, author record.PlayerID, game engine.Game) (engine.Game, error) {
	own, err := c.Store.Record(ctx, author, 0) // the day matters only to the streak
	if err != nil {
		return engine.Game{}, err
	}
	for _, result := range own.Recent {
		if !result.Helped && !result.Game.IsZero() && bytes.Equal(result.Game.Bytes(), game.Bytes()) {
			return game, nil
		}
	}
	return engine.NewGame(game.Rules(), game.Secret())
}
