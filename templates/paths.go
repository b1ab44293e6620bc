package templates

import (
	"numberbaseball/engine"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// DailyPath is the page of the daily with a number.
func DailyPath(number int) string { return "/daily/" + itoa(number) }

const challengesUnder = "/c/"

// ChallengePath is the page of the challenge with an id.
func ChallengePath(id record.ChallengeID) string { return challengesUnder + id.String() }

// RoomPath is the page of the room with a code.
func RoomPath(code room.Code) string { return "/rooms/" + string(code) }

// InvitationPath opens a room even from an address that has tried too many wrong codes.
func InvitationPath(r room.View) string { return RoomPath(r.Code) + "?pass=" + r.Pass }

// ReviewPath is the review of a finished game.
func ReviewPath(game engine.Game) string { return "/review/" + gameToken(game) }

func gameToken(game engine.Game) string { return critique.Link(game, critique.Help{}) }

// SoloReviewPath is the review of a game that may have been helped or evasive.
func SoloReviewPath(game engine.Game, help critique.Help) string {
	return "/review/" + critique.Link(game, help)
}
