package play

import (
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/record"
)

// deal draws the id and the secret of a new game.
func deal(rules engine.Rules, random io.Reader) (record.GameID, engine.Code, error) {
	var drawn [8]byte
	_, err := io.ReadFull(random, drawn[2:]) // 48 bits tell one player's games apart
	secret, secretErr := rules.Random(random)
	return record.GameID(binary.BigEndian.Uint64(drawn[:])), secret, errors.Join(err, secretErr)
}

func stateOf(game games.Play, unsaved bool) games.State {
	return games.State{Play: game, Label: label(game, actingSeat(game)), Unsaved: unsaved}
}

// stateAmong also says whether the games that share the cookie are running out of room.
func stateAmong(game games.Play, held []games.Play, unsaved bool) games.State {
	state := stateOf(game, unsaved)
	state.Crowded = session.Crowded(game, held)
	return state
}

// byValue orders games so that a full cookie drops first those that have no guess, and last those that hold a streak.
func byValue(held []games.Play) []games.Play {
	value := func(game games.Play) int {
		switch {
		case !game.UnderWay():
			return 0
		case !game.OnDay:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(held, func(a, b games.Play) int { return value(b) - value(a) })
	return held
}

// playCode plays a guess, or the secret that a duel awaits.
func playCode(game games.Play, code engine.Code) (_ games.Play, err error) {
	switch {
	case game.Match.IsZero():
		game.Game, err = game.Game.Guess(code)
	case awaitsSecret(game):
		game.Match, err = game.Match.SetSecret(actingSeat(game), code)
	default:
		game.Match, err = game.Match.Guess(actingSeat(game), code, 0)
	}
	return game, err
}

func awaitsSecret(game games.Play) bool {
	return !game.Match.IsZero() && game.Match.Phase() == match.Setup
}

// cluesOf returns the rules, and the clues of a seat. A game for one has only seat 0.
func cluesOf(game games.Play, seat int) (engine.Rules, []engine.Clue) {
	if game.Match.IsZero() {
		return game.Game.Rules(), game.Game.Clues()
	}
	return game.Match.Rules(), game.Match.Game(seat).Clues()
}

func heldGame(held []games.Play, id record.GameID) (games.Play, bool) {
	if i := slices.IndexFunc(held, func(game games.Play) bool { return game.ID == id }); i >= 0 {
		return held[i], true
	}
	return games.Play{}, false
}

// actingSeat is whose move a duel in a cookie waits for. The computer never keeps it waiting.
func actingSeat(game games.Play) int {
	if awaitsSecret(game) && game.Match.View(0).Seats[0].Ready {
		return 1
	}
	return max(game.Match.Turn(), 0)
}

// secondSeat ends the label of the second seat's game, since each of two on one phone has their own memo.
const secondSeat = "-2"

func label(game games.Play, seat int) string {
	text := strconv.FormatUint(uint64(game.ID), 36)
	if seat == 1 {
		text += secondSeat
	}
	return text
}

// seatOf is the seat that a move's form was drawn for.
func seatOf(m move.Move, game games.Play) int {
	switch {
	case m.Game == "":
		return actingSeat(game)
	case strings.HasSuffix(m.Game, secondSeat) && game.OnePhone:
		return 1
	}
	return 0
}
