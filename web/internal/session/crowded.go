package session

// The bytes that a play may grow by in one move. A challenge's first brings a nickname.
const (
	moveBytes      = 8
	firstMoveBytes = 128
)

// Crowded reports whether the next move in a play may push another unfinished one out of their cookie.
func Crowded(play Play, others []Play) bool {
	var data []byte
	for _, other := range others {
		if other.ID != play.ID && other.UnderWay() {
			data = other.append(data)
		}
	}
	if len(data) == 0 || play.Over() {
		return false
	}
	growth := moveBytes
	if !play.UnderWay() {
		growth = firstMoveBytes
	}
	return len(play.append(data))+growth > playsBudget
}
