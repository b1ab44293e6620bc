package proxy

import (
	"crypto/tls"
	"net/http"
	"testing"
)

func trusting(t testing.TB, ranges ...string) (trusted Trusted) {
	t.Helper()
	for _, text := range ranges {
		network, err := ParseRange(text)
		if err != nil {
			t.Fatal(err)
		}
		trusted = append(trusted, network)
	}
	return trusted
}

func TestTheClientIsTheNearestHopThatIsNotTrusted(t *testing.T) {
	trusted := trusting(t, "127.0.0.1", " 10.0.0.0/8", "fe80::/10")
	for _, each := range []struct {
		peer      string
		forwarded []string
		want      string
	}{
		{"127.0.0.1:1", nil, "127.0.0.1"},
		{"127.0.0.1:1", []string{"192.0.2.7"}, "192.0.2.7"},
		{"127.0.0.1:1", []string{"198.51.100.1, 192.0.2.7"}, "192.0.2.7"},
		{"127.0.0.1:1", []string{"198.51.100.1", "192.0.2.7, 10.1.1.1"}, "192.0.2.7"},
		{"127.0.0.1:1", []string{"192.0.2.7:4711"}, "192.0.2.7"},
		{"127.0.0.1:1", []string{"[2001:db8::1]:4711"}, "2001:db8::1"},
		{"127.0.0.1:1", []string{"2001:db8::1"}, "2001:db8::1"},
		{"127.0.0.1:1", []string{"192.0.2.7, unknown"}, "127.0.0.1"},
		{"[::ffff:127.0.0.1]:1", []string{"192.0.2.7"}, "192.0.2.7"},
		{"[fe80::1%eth0]:1", []string{"192.0.2.7"}, "192.0.2.7"},
		{"192.168.0.9:1", []string{"192.0.2.7"}, "192.168.0.9"},
	} {
		request := &http.Request{RemoteAddr: each.peer, Header: http.Header{"X-Forwarded-For": each.forwarded}}
		if got := trusted.Client(request).String(); got != each.want {
			t.Errorf("from %s for %q: got %s, want %s", each.peer, each.forwarded, got, each.want)
		}
	}
}

func TestOnlyTLSOrATrustedProxyMakesARequestSecure(t *testing.T) {
	claim := http.Header{"X-Forwarded-Proto": {"https"}}
	for name, each := range map[string]struct {
		trusted Trusted
		request *http.Request
		want    string
	}{
		"trusted":      {trusting(t, "127.0.0.1"), &http.Request{RemoteAddr: "127.0.0.1:1", Header: claim}, "https"},
		"silent proxy": {trusting(t, "127.0.0.1"), &http.Request{RemoteAddr: "127.0.0.1:1"}, "http"},
		"stranger":     {trusting(t, "127.0.0.1"), &http.Request{RemoteAddr: "10.0.0.1:1", Header: claim}, "http"},
		"none trusted": {nil, &http.Request{RemoteAddr: "127.0.0.1:1", Header: claim}, "http"},
		"direct TLS":   {nil, &http.Request{TLS: &tls.ConnectionState{}}, "https"},
	} {
		if got := each.trusted.Scheme(each.request); got != each.want {
			t.Errorf("%s: got %s, want %s", name, got, each.want)
		}
	}
}

func FuzzAClientCannotChooseItsAddress(f *testing.F) {
	for _, seed := range []string{"", ",", "10.0.0.1", "[::1]:80, ,x", "1.2.3.4,"} {
		f.Add(seed)
	}
	trusted := trusting(f, "10.0.0.0/8")
	f.Fuzz(func(t *testing.T, claim string) {
		for peer, forwarded := range map[string]string{"192.0.2.7:1": claim, "10.0.0.1:1": claim + ", 192.0.2.7"} {
			request := &http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": {forwarded}}}
			if got := trusted.Client(request).String(); got != "192.0.2.7" {
				t.Errorf("from %s for %q: got %s", peer, forwarded, got)
			}
		}
		if !trusted.Client(&http.Request{RemoteAddr: "10.0.0.1:1", Header: http.Header{"X-Forwarded-For": {claim}}}).IsValid() {
			t.Errorf("%q left no client at all", claim)
		}
	})
}
