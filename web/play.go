package web

import (
	"slices"
	"strconv"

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

// seatOf returns the rules, and the clues of whoever holds the phone.
func seatOf(play session.Play) (engine.Rules, []engine.Clue) {
	if play.Match.IsZero() {
		return play.Game.Rules(), play.Game.Clues()
	}
	return play.Match.Rules(), play.Match.Game(actingSeat(play)).Clues()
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

// gameName names a play to its forms and its memo. Each of two on one phone has their own.
func gameName(play session.Play) string {
	name := strconv.FormatUint(play.ID, 36)
	if !play.Match.IsZero() {
		name += "-" + strconv.Itoa(actingSeat(play))
	}
	return name
}
