package session

import "testing"

func TestTheAdminsCookiesOfVersions1And2OpenAndNoOtherDoes(t *testing.T) {
	const fixture = "\x01\x00\x00\x00\x00\x6b\x1a\x16\x30"
	if got := parseAdminSignIn([]byte(fixture)).Until.Unix(); got != 0x6b1a1630 {
		t.Errorf("the fixture ends at %d", got)
	}
	if got := parseAdminSignIn([]byte("\x02c0ffee")); got != (AdminSignIn{Token: "c0ffee"}) {
		t.Errorf("version 2 gives %v", got)
	}
	for _, bad := range []string{"", fixture[:8], fixture + "\x00", "\x02", "\x03" + fixture[1:]} {
		if parseAdminSignIn([]byte(bad)) != (AdminSignIn{}) {
			t.Errorf("%q signs the admin in", bad)
		}
	}
}
