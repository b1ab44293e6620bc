package templates

import (
	"numberbaseball/engine"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/room"
)

// DailyPath is the page of the daily with a number.
func DailyPath(number int) string { return "/daily/" + itoa(number) }

// ChallengePath is the page of the challenge with an id.
func ChallengePath(id string) string { return "/c/" + id }

// RoomPath is the page of the room with a code.
func RoomPath(code string) string { return "/rooms/" + code }

// InvitationPath opens a room even from an address that has tried too many wrong codes.
func InvitationPath(r room.View) string { return roomPath(r.Code) + "?pass=" + r.Pass }

// ReviewPath is the review of a finished game.
func ReviewPath(game engine.Game) string { return "/review/" + gameToken(game) }

func gameToken(game engine.Game) string { return critique.Link(game, critique.Help{}) }

// SoloReviewPath is the review of a game that may have been helped or evasive.
func SoloReviewPath(game engine.Game, help critique.Help) string {
	return "/review/" + critique.Link(game, help)
}
