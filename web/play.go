package web

import (
	"slices"
	"strconv"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/internal/session"
)

// What every mode asks of a play, be it a game for one or a duel.

// playCode plays a guess, or the secret that a duel awaits.
func playCode(play session.Play, code engine.Code) (_ session.Play, err error) {
	switch {
	case play.Match.IsZero():
		play.Game, err = play.Game.Guess(code)
	case awaitsSecret(play):
		play.Match, err = play.Match.SetSecret(actingSeat(play), code)
	default:
		play.Match, err = play.Match.Guess(actingSeat(play), code, 0)
	}
	return play, err
}

func awaitsSecret(play session.Play) bool {
	return !play.Match.IsZero() && play.Match.Phase() == match.Setup
}

// gameOf returns the rules, and the clues of a seat. A game for one has only seat 0.
func gameOf(play session.Play, seat int) (engine.Rules, []engine.Clue) {
	if play.Match.IsZero() {
		return play.Game.Rules(), play.Game.Clues()
	}
	return play.Match.Rules(), play.Match.Game(seat).Clues()
}

func heldPlay(held []session.Play, id uint64) (session.Play, bool) {
	if i := slices.IndexFunc(held, func(p session.Play) bool { return p.ID == id }); i >= 0 {
		return held[i], true
	}
	return session.Play{}, false
}

// actingSeat is whose move a duel in a cookie waits for. The computer never keeps it waiting.
func actingSeat(play session.Play) int {
	if awaitsSecret(play) && play.Match.View(0).Seats[0].Ready {
		return 1
	}
	return max(play.Match.Turn(), 0)
}

// secondSeat ends the name of the second seat's game, since each of two on one phone has their own memo.
const secondSeat = "-2"

// gameName names a seat's game to its forms and its memo.
func gameName(play session.Play, seat int) string {
	name := strconv.FormatUint(play.ID, 36)
	if seat == 1 {
		name += secondSeat
	}
	return name
}

// seat is the one that a move's form was drawn for.
func (m move) seat(play session.Play) int {
	switch {
	case m.game == "":
		return actingSeat(play)
	case strings.HasSuffix(m.game, secondSeat) && play.OnePhone:
		return 1
	}
	return 0
}
