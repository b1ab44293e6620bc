package templates

import (
	"encoding/base64"
	"errors"

	"numberbaseball/engine"
)

// ErrBadReview refuses a review link that is damaged, or that holds a running game.
var ErrBadReview = errors.New("a damaged review link")

// DailyPath is the page of the daily with a number.
func DailyPath(number int) string { return "/daily/" + itoa(number) }

// ChallengePath is the page of the challenge with an id.
func ChallengePath(id string) string { return "/c/" + id }

// RoomPath is the page of the room with a code.
func RoomPath(code string) string { return "/rooms/" + code }

// ReviewPath is the review of a finished game. It holds the game's stored form, so it needs no key and no row.
func ReviewPath(game engine.Game) string { return "/review/" + gameToken(game) }

func gameToken(game engine.Game) string { return base64.RawURLEncoding.EncodeToString(game.Bytes()) }

// ParseGameToken reads the last part of a [ReviewPath].
func ParseGameToken(token string) (engine.Game, error) {
	data, err := base64.RawURLEncoding.DecodeString(token)
	if err != nil {
		return engine.Game{}, ErrBadReview
	}
	game, err := engine.GameFromBytes(data)
	if err != nil || !game.Over() {
		return engine.Game{}, ErrBadReview
	}
	return game, nil
}
