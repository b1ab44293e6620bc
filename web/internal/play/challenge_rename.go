package play

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"

	"numberbaseball/engine"
	"numberbaseball/web/model/record"
)

// inOtherDigits returns a game with the same answers and another secret, so that a review's link
// does not give a challenge away. A form sent twice gets the same digits, and nobody can work
// them out, since a player's id is secret.
func inOtherDigits(game engine.Game, author record.PlayerID, latest record.ChallengeID) engine.Game {
	random := rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%x %x %d", author[:], game.Bytes(), latest))))
	for {
		// Some names put a 0 where the rules forbid it. Those that leave 0 alone never do.
		if renamed, err := rename(game, random.Perm(10)); err == nil && renamed.Secret() != game.Secret() {
			return renamed
		}
	}
}

func rename(game engine.Game, names []int) (engine.Game, error) {
	renamedCode := func(code engine.Code) (engine.Code, error) {
		text := []byte(code.String())
		for i, digit := range text {
			text[i] = '0' + byte(names[digit-'0'])
		}
		return game.Rules().ParseCode(string(text))
	}
	secret, err := renamedCode(game.Secret())
	if err != nil {
		return game, err
	}
	renamed, err := engine.NewGame(game.Rules(), secret)
	for i := 0; err == nil && i < game.Attempts(); i++ {
		var guess engine.Code
		if guess, err = renamedCode(game.Clue(i).Guess); err == nil {
			renamed, err = renamed.Guess(guess)
		}
	}
	if err == nil && game.State() == engine.GaveUp {
		return renamed.GiveUp()
	}
	return renamed, err
}
