package session

import "testing"

func TestTheHostsCookieOfVersion1OpensAndNoOtherDoes(t *testing.T) {
	const fixture = "\x01\x00\x00\x00\x00\x6b\x1a\x16\x30"
	if got := signedInUntil([]byte(fixture)).Unix(); got != 0x6b1a1630 {
		t.Errorf("the fixture ends at %d", got)
	}
	for _, bad := range []string{"", fixture[:8], fixture + "\x00", "\x02" + fixture[1:]} {
		if !signedInUntil([]byte(bad)).IsZero() {
			t.Errorf("%q signs the admin in", bad)
		}
	}
}
