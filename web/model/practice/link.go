package practice

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
)

// ErrBadLink refuses a link to a puzzle, a run, a worksheet or a drill that was cut or altered.
var ErrBadLink = errors.New("a damaged puzzle link")

const (
	linkVersion = 1
	headerBytes = 2
	clueBytes   = 3
)

// Link writes a puzzle as the last part of its address, in URL-safe base64: the version, the rules,
// each clue as its guess's index in two bytes and 16 × balls + strikes, and the low byte of the CRC-32 of all that.
func Link(p puzzle.Puzzle) string {
	data := []byte{linkVersion, p.Rules.Byte()}
	for _, clue := range p.Clues {
		data = binary.BigEndian.AppendUint16(data, uint16(p.Rules.Index(clue.Guess)))
		data = append(data, byte(clue.Score.Balls<<4|clue.Score.Strikes))
	}
	return base64.RawURLEncoding.EncodeToString(append(data, checksum(data)))
}

func checksum(data []byte) byte { return byte(crc32.ChecksumIEEE(data)) }

// ParseLink reads a [Link], or returns [ErrBadLink].
func ParseLink(link string) (puzzle.Puzzle, error) {
	data, err := base64.RawURLEncoding.Strict().DecodeString(link)
	last := len(data) - 1
	if err != nil || last < headerBytes || data[last] != checksum(data[:last]) {
		return puzzle.Puzzle{}, ErrBadLink
	}
	if data[0] != linkVersion || (last-headerBytes)%clueBytes != 0 {
		return puzzle.Puzzle{}, ErrBadLink
	}
	rules, err := engine.RulesFromByte(data[1])
	if err != nil {
		return puzzle.Puzzle{}, ErrBadLink
	}
	var clues []engine.Clue
	for clue := range slices.Chunk(data[headerBytes:last], clueBytes) {
		index := int(binary.BigEndian.Uint16(clue))
		if index >= rules.Count() {
			return puzzle.Puzzle{}, ErrBadLink
		}
		score := engine.Score{Balls: int(clue[2] >> 4), Strikes: int(clue[2] & 0xf)}
		clues = append(clues, engine.Clue{Guess: rules.CodeAt(index), Score: score})
	}
	p, err := puzzle.FromClues(rules, clues)
	if err != nil {
		return puzzle.Puzzle{}, ErrBadLink
	}
	return p, nil
}
