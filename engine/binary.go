package engine

import (
	"encoding/binary"
	"slices"
)

// The stored form of a game, which cookies, links and the database share:
//
//	version (1) | rules | flags | secret | guess ...
//
// The first three are a byte each. A code is its index, in two bytes, big-endian.
const (
	gameVersion = 1
	headerSize  = 3
	codeSize    = 2

	soloFlag   = 1 << 0
	gaveUpFlag = 1 << 1
)

// Byte returns the stored form of the rules: two bits for the length, two for
// the digits and one for the innings.
func (r Rules) Byte() byte {
	return r.extraLength | byte(r.digits)<<2 | r.innings/nineInnings<<4
}

// RulesFromByte reads what [Rules.Byte] wrote, or returns [ErrDamaged].
func RulesFromByte(b byte) (Rules, error) {
	rules, err := NewRules(MinLength+int(b&3), Digits(b>>2&3), int(b>>4)*nineInnings)
	if err != nil {
		return Rules{}, ErrDamaged
	}
	return rules, nil
}

// Bytes returns the game's stored form, which takes two bytes a guess.
// It holds the secret in the clear.
func (g Game) Bytes() []byte {
	var flags byte
	if g.solo {
		flags |= soloFlag
	}
	if g.gaveUp {
		flags |= gaveUpFlag
	}
	data := make([]byte, 0, headerSize+codeSize*(1+len(g.guesses)))
	data = append(data, gameVersion, g.rules.Byte(), flags)
	data = binary.BigEndian.AppendUint16(data, uint16(g.rules.Index(g.secret)))
	for _, guess := range g.guesses {
		data = binary.BigEndian.AppendUint16(data, uint16(g.rules.Index(guess)))
	}
	return data
}

// GameFromBytes reads what [Game.Bytes] wrote. It returns [ErrDamaged] for
// anything that no legal play could have produced.
func GameFromBytes(data []byte) (Game, error) {
	if len(data) < headerSize+codeSize || data[0] != gameVersion || data[2]&^(soloFlag|gaveUpFlag) != 0 {
		return Game{}, ErrDamaged
	}
	rules, err := RulesFromByte(data[1])
	if err != nil {
		return Game{}, err
	}
	secret, ok := rules.readCode(data[headerSize:])
	if !ok {
		return Game{}, ErrDamaged
	}
	game, err := Game{rules: rules, secret: secret, solo: data[2]&soloFlag != 0}.replay(data[headerSize+codeSize:])
	if err == nil && data[2]&gaveUpFlag != 0 {
		game, err = game.GiveUp()
	}
	if err != nil {
		return Game{}, ErrDamaged
	}
	return game, nil
}

// replay plays the stored guesses in place, since a copy of the game for each would make long games slow to read.
func (g Game) replay(data []byte) (Game, error) {
	g.guesses = make([]Code, 0, min(len(data)/codeSize, SoloCapacity))
	for ; len(data) > 0; data = data[codeSize:] {
		guess, ok := g.rules.readCode(data)
		if !ok || g.Over() || slices.Contains(g.guesses, guess) {
			return Game{}, ErrDamaged
		}
		g.guesses = append(g.guesses, guess)
	}
	return g, nil
}

func (r Rules) readCode(data []byte) (Code, bool) {
	if len(data) < codeSize || int(binary.BigEndian.Uint16(data)) >= r.Count() {
		return Code{}, false
	}
	return r.CodeAt(int(binary.BigEndian.Uint16(data))), true
}
