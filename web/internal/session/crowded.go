package session

import "numberbaseball/web/model/games"

// The bytes that a play may grow by in one move. A challenge's first brings a nickname.
const (
	moveBytes      = 8
	firstMoveBytes = 128
)

// Crowded reports whether the next move in a play may push another unfinished one out of their cookie.
func Crowded(play games.Play, others []games.Play) bool {
	var data []byte
	for _, other := range others {
		if other.ID != play.ID && other.UnderWay() {
			data = appendPlay(data, other)
		}
	}
	if len(data) == 0 || play.Over() {
		return false
	}
	growth := moveBytes
	if !play.UnderWay() {
		growth = firstMoveBytes
	}
	return len(appendPlay(data, play))+growth > playsBudget
}
