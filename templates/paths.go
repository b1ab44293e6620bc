package templates

import (
	"encoding/base64"
	"encoding/binary"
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

// A link to a helped or evasive game has a header before the game:
//
//	helpVersion | flags | the hinted rows, as a varint
//
// It comes first, so that a link cut short is never taken for a plain game's.
const (
	helpVersion = 0x81 // 1, with a high bit that no game's version has

	evasiveFlag = 1 << 0
	helpedFlag  = 1 << 1
)

// SoloReviewPath is [ReviewPath], with what set the game apart from a plain one.
func SoloReviewPath(game engine.Game, help Help) string {
	if help == (Help{}) {
		return ReviewPath(game)
	}
	var flags byte
	if help.Evasive {
		flags |= evasiveFlag
	}
	if help.Helped {
		flags |= helpedFlag
	}
	header := binary.AppendUvarint([]byte{helpVersion, flags}, help.Hinted)
	return "/review/" + base64.RawURLEncoding.EncodeToString(append(header, game.Bytes()...))
}

// ParseGameToken reads the game in the last part of a review's path.
func ParseGameToken(token string) (engine.Game, error) {
	game, _, err := ParseReviewToken(token)
	return game, err
}

// ParseReviewToken reads the last part of a [ReviewPath] or a [SoloReviewPath].
func ParseReviewToken(token string) (engine.Game, Help, error) {
	var help Help
	data, err := base64.RawURLEncoding.DecodeString(token)
	if err != nil {
		return engine.Game{}, help, ErrBadReview
	}
	if len(data) > 2 && data[0] == helpVersion {
		flags := data[1]
		rows, size := binary.Uvarint(data[2:])
		if size <= 0 || flags > evasiveFlag|helpedFlag {
			return engine.Game{}, help, ErrBadReview
		}
		help = Help{Evasive: flags&evasiveFlag != 0, Helped: flags&helpedFlag != 0, Hinted: rows}
		data = data[2+size:]
	}
	game, err := engine.GameFromBytes(data)
	if err != nil || !game.Over() {
		return engine.Game{}, help, ErrBadReview
	}
	return game, help, nil
}
