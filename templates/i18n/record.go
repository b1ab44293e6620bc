package i18n

// Record is the wording of the player's record, and of what they can do with it.
type Record struct {
	Behind, Unavailable string
}
