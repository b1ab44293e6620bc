package rivals

import (
	"fmt"
	"testing"
	"time"

	"numberbaseball/web/model/record"
)

// pairsAfter has players 0, 1, … come together and keep their pages open.
func pairsAfter(wait time.Duration, tickets ...record.Ticket) (text string) {
	l := line{waiters: map[record.PlayerID]waiter{}}
	start := time.Unix(1, 0)
	for _, now := range []time.Time{start, start.Add(wait)} {
		for i, ticket := range tickets {
			ticket.Player[0] = byte(i)
			l.see(ticket, now)
		}
	}
	for _, pair := range l.pairs(start.Add(wait)) {
		text += fmt.Sprintf("(%d %d)", pair[0][0], pair[1][0])
	}
	return text
}

func TestPairingPrefersNearRatingsAndWidensQuickly(t *testing.T) {
	for name, each := range map[string]struct {
		wait    time.Duration
		tickets []record.Ticket
		want    string
	}{
		"the nearest":          {0, []record.Ticket{{Points: 1500}, {Points: 1590}, {Points: 1520}, {Points: 1600}}, "(0 2)(1 3)"},
		"too far at first":     {0, []record.Ticket{{Points: 1500}, {Points: 1800}}, ""},
		"near enough soon":     {time.Second, []record.Ticket{{Points: 1500}, {Points: 1800}}, "(0 1)"},
		"anybody in 2 seconds": {2 * time.Second, []record.Ticket{{Points: 1}, {Points: 3000}}, "(0 1)"},
		"first in line":        {0, []record.Ticket{{Points: 1500}, {Points: 1510}, {Points: 2000, First: true}}, "(2 1)"},
	} {
		if got := pairsAfter(each.wait, each.tickets...); got != each.want {
			t.Errorf("%s: got %q, want %q", name, got, each.want)
		}
	}
}
