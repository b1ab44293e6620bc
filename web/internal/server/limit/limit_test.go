package limit

import (
	"net/netip"
	"testing"
	"time"
)

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

func TestABurstIsAllowedAndThenTokensComeBackOneByOne(t *testing.T) {
	limiter, client := New(time.Second, 3), ParseClient("192.0.2.1")
	for i, step := range []struct{ at, wait time.Duration }{
		{0, 0}, {0, 0}, {0, 0}, {0, time.Second},
		{400 * time.Millisecond, 600 * time.Millisecond}, // a refusal costs nothing
		{time.Second, 0}, {time.Second, time.Second},
		{time.Hour, 0}, {time.Hour, 0}, {time.Hour, 0}, {time.Hour, time.Second}, // rest saves up no more than the burst
	} {
		if wait := limiter.Wait(client, noon.Add(step.at)); wait != step.wait {
			t.Errorf("step %d: Wait = %v, want %v", i, wait, step.wait)
		}
		if wait := limiter.Take(client, noon.Add(step.at)); wait != step.wait {
			t.Errorf("step %d: Take = %v, want %v", i, wait, step.wait)
		}
	}
}

func TestAClientIsAnIPv4AddressOrAnIPv6Network(t *testing.T) {
	for _, pair := range []struct {
		a, b string
		same bool
	}{
		{"192.0.2.1", "192.0.2.2", false},
		{"192.0.2.1", "::ffff:192.0.2.1", true},
		{"::ffff:192.0.2.1", "::ffff:192.0.2.2", false},
		{"2001:db8:0:1::1", "2001:db8:0:1:ffff::2", true},
		{"2001:db8:0:1::1", "2001:db8:0:2::1", false},
		{"nonsense", "", true},
	} {
		limiter := New(time.Second, 1)
		limiter.Take(ParseClient(pair.a), noon)
		if shared := limiter.Wait(ParseClient(pair.b), noon) > 0; shared != pair.same {
			t.Errorf("%q and %q share a limit: %v, want %v", pair.a, pair.b, shared, pair.same)
		}
	}
}

func TestACrowdNeitherGrowsTheTableNorFreesAClientThatKeepsAsking(t *testing.T) {
	limiter, eager := New(time.Hour, 1), ParseClient("192.0.2.1")
	limiter.Take(eager, noon)
	for address, i := netip.MustParseAddr("10.0.0.0"), 0; i < 2*maxClients; address, i = address.Next(), i+1 {
		limiter.Take(clientAt(address), noon)
		if i%1000 == 0 && limiter.Take(eager, noon) == 0 {
			t.Fatalf("the limit was forgotten after %d other clients", i)
		}
	}
	if size := limiter.fullAt.Len(); size != maxClients {
		t.Errorf("the table holds %d clients, want %d", size, maxClients)
	}
}

func TestRetryAfterRoundsUp(t *testing.T) {
	for wait, want := range map[time.Duration]string{time.Millisecond: "1", time.Second: "1", 1001 * time.Millisecond: "2"} {
		if got := RetryAfter(wait); got != want {
			t.Errorf("RetryAfter(%v) = %s, want %s", wait, got, want)
		}
	}
}
