package web

import (
	"net/netip"
	"strings"
	"testing"
)

func TestThePrintedHostIsTheOneThatPhonesLikeliestReach(t *testing.T) {
	for own, want := range map[string]string{
		"127.0.0.1 ::1 fe80::1 169.254.3.4":         "localhost",
		"127.0.0.1 172.17.0.1 10.8.0.2 192.168.0.5": "192.168.0.5",
		"172.17.0.1 10.1.2.3":                       "10.1.2.3",
		"2001:db8::5 203.0.113.7":                   "203.0.113.7",
		"::1 2001:db8::5":                           "2001:db8::5",
	} {
		var addresses []netip.Addr
		for text := range strings.FieldsSeq(own) {
			addresses = append(addresses, netip.MustParseAddr(text))
		}
		if got := likeliestHost(addresses); got != want {
			t.Errorf("of %s: got %s, want %s", own, got, want)
		}
	}
}
