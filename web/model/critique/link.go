package critique

import (
	"encoding/base64"
	"encoding/binary"
	"errors"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// ErrBadLink refuses a review link that is damaged, or that holds a running game.
var ErrBadLink = errors.New("a damaged review link")

// A link to a helped or evasive game, or to one side of a duel, may have a header before the game:
//
//	helpVersion | flags | the hinted rows, as a varint | with urgentFlag, the urgent rows, likewise
//
// It comes first, so that a link cut short is never taken for a plain game's.
const (
	helpVersion = 0x81 // 1, with a high bit that no game's version has

	evasiveFlag = 1 << 0
	helpedFlag  = 1 << 1
	urgentFlag  = 1 << 2
)

// Link writes a finished game as the last part of its review's address, which so needs no key and no row.
func Link(game engine.Game, help Help) string {
	if help == (Help{}) {
		return base64.RawURLEncoding.EncodeToString(game.Bytes())
	}
	var flags byte
	if help.Evasive {
		flags |= evasiveFlag
	}
	if help.Helped {
		flags |= helpedFlag
	}
	header := binary.AppendUvarint([]byte{helpVersion, flags}, uint64(help.Hinted))
	if help.Urgent != 0 {
		header[1] |= urgentFlag
		header = binary.AppendUvarint(header, uint64(help.Urgent))
	}
	return base64.RawURLEncoding.EncodeToString(append(header, game.Bytes()...))
}

// ParseLink reads the game in a link, or returns [ErrBadLink].
func ParseLink(link string) (engine.Game, Help, error) {
	var help Help
	data, err := base64.RawURLEncoding.DecodeString(link)
	if err != nil {
		return engine.Game{}, help, ErrBadLink
	}
	if len(data) > 2 && data[0] == helpVersion {
		flags := data[1]
		rows, size := binary.Uvarint(data[2:])
		if size <= 0 || flags > evasiveFlag|helpedFlag|urgentFlag {
			return engine.Game{}, help, ErrBadLink
		}
		help = Help{Evasive: flags&evasiveFlag != 0, Helped: flags&helpedFlag != 0, Hinted: Rows(rows)}
		data = data[2+size:]
		if flags&urgentFlag != 0 {
			if rows, size = binary.Uvarint(data); size <= 0 {
				return engine.Game{}, help, ErrBadLink
			}
			help.Urgent, data = Rows(rows), data[size:]
		}
	}
	game, err := engine.GameFromBytes(data)
	if err != nil || !game.Over() {
		return engine.Game{}, help, ErrBadLink
	}
	return game, help, nil
}

// DuelLink writes a finished duel as the last part of its review's address. It names nobody.
func DuelLink(duel match.Match) string { return base64.RawURLEncoding.EncodeToString(duel.Bytes()) }

// ParseDuelLink reads the duel in a link, or returns [ErrBadLink].
func ParseDuelLink(link string) (match.Match, error) {
	data, err := base64.RawURLEncoding.DecodeString(link)
	if err != nil {
		return match.Match{}, ErrBadLink
	}
	duel, err := match.FromBytes(data)
	if err != nil || duel.Kind() != match.Duel || duel.Phase() != match.Over {
		return match.Match{}, ErrBadLink
	}
	return duel, nil
}
