package record

// HeldName is a nickname, and whose it is.
type HeldName struct {
	Player PlayerID
	Name   string
}
