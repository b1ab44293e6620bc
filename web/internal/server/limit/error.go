package limit

import "time"

// Error refuses a client that has used up an allowance.
type Error struct{ Wait time.Duration }

func (Error) Error() string { return "too many requests" }
