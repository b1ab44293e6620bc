package play

import (
	"bytes"
	"context"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/record"
)

// Made lists the player's latest challenges. Without the database the list is empty.
func (c *Challenges) Made(ctx context.Context, author record.PlayerID) []record.Challenge {
	made, _ := c.Store.Challenges(ctx, author)
	return made
}

// Make stores a challenge on a game's secret. A finished game goes in other digits, with its guesses if they earn [games.Credited].
func (c *Challenges) Make(ctx context.Context, v *session.Visitor, order store.NewChallenge) (record.ChallengeID, error) {
	author, err := v.EnsurePlayer()
	if err != nil {
		return 0, err
	}
	if order.Game.Over() {
		game, err := c.creditedGame(ctx, author, order.Game)
		if err != nil {
			return 0, err
		}
		order.Game = inOtherDigits(game, author, order.Latest)
	}
	if _, err := c.Quota.Spend(v.Client, 1); err != nil {
		return 0, err
	}
	id, err := c.Store.CreateChallenge(ctx, author, order, c.Now(), v.Random)
	if err != nil {
		c.Quota.Refund(v.Client, 1)
	}
	return id, err
}

// creditedGame returns a finished game, or its secret alone if its guesses earn no credit.
func (c *Challenges) creditedGame(ctx context.Context, author record.PlayerID, game engine.Game) (engine.Game, error) {
	credit, err := c.Credit(ctx, author, game)
	if err != nil || credit == games.Credited {
		return game, err
	}
	return engine.NewGame(game.Rules(), game.Secret())
}

// Credit looks for a finished game in the author's record.
func (c *Challenges) Credit(ctx context.Context, author record.PlayerID, game engine.Game) (games.Credit, error) {
	own, err := c.Store.Record(ctx, author)
	i := slices.IndexFunc(own.Recent, func(result record.Result) bool {
		return !result.Game.IsZero() && bytes.Equal(result.Game.Bytes(), game.Bytes())
	})
	switch {
	case i < 0:
		return games.NotOwnGame, err
	case own.Recent[i].Helped:
		return games.HelpedGame, nil
	case own.Recent[i].Mode == record.ModeEvasive:
		return games.EvasiveGame, nil
	}
	return games.Credited, nil
}
