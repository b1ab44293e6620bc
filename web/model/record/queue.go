package record

import "time"

// Ticket is a player's place in the queue.
type Ticket struct {
	Player PlayerID
	Points int
	Joined time.Time
	First  bool   // in line, because a rival never came
	Room   string // the code, once paired
}

// Wait is what the waiting page knows.
type Wait struct {
	Ticket
	Others  int  // who are waiting too
	Playing int  // in quick matches
	Long    bool // enough to be offered something else to do
}
