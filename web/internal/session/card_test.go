package session

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/signin"
)

func TestOnlyAVersion1CardCookieSignsIn(t *testing.T) {
	const fixture = "\x01\xac\x02\x01\x10sixteen bytes id"
	want := Card{Player: record.PlayerID([]byte("sixteen bytes id")), Serial: 300, Stay: true}
	if got := decodeCard([]byte(fixture)); got != want {
		t.Errorf("the fixture gives %+v", got)
	}
	for _, bad := range []string{"", fixture[:len(fixture)-1], "\x02" + fixture[1:]} {
		if decodeCard([]byte(bad)) != (Card{}) {
			t.Errorf("%q signs a pupil in", bad)
		}
	}
}

func TestOnlyAVersion1AwakeCookieOfTheSameCardKeepsItAwake(t *testing.T) {
	for stored, want := range map[string]time.Duration{
		"\x01\xac\x02\x64": time.Minute, "\x01\xad\x02\x64": signin.CardIdle, "\x02\xac\x02\x64": signin.CardIdle,
	} {
		jar := next(func(j Jar) error { return j.write(awakeCookie(), []byte(stored)) })
		if got := jar.Idle(Card{Serial: 300}, time.Unix(160, 0)); got != want {
			t.Errorf("%q has been idle for %v", stored, got)
		}
	}
}

func TestThePlainCookiesOfVersion1AreWrittenAndRead(t *testing.T) {
	for fixture, c := range map[string]struct {
		write func(*Visitor)
		read  func(*Visitor) bool
	}{
		"nb_pass=1.ABCD2345": {func(v *Visitor) { v.RoomPass() }, func(v *Visitor) bool { return v.RoomPass() == "ABCD2345" }},
		"nb_offered=1":       {(*Visitor).NoteOffered, (*Visitor).Offered},
		"nb_wipe=1":          {(*Visitor).askForWipe, (*Visitor).NeedsWipe},
	} {
		keys, reply := keysOf(Lifetime, "ab"), httptest.NewRecorder()
		invited := &Visitor{Jar: holding(keys, reply)}
		invited.Request.URL.RawQuery = "pass=ABCD2345"
		c.write(invited)
		if set := reply.Result().Cookies()[0]; set.Name+"="+set.Value != fixture {
			t.Errorf("wrote %v, want %s", set, fixture)
		}
		if !c.read(&Visitor{Jar: holding(keys, nil, must(http.ParseCookie(fixture))...)}) || c.read(&Visitor{Jar: holding(keys, nil)}) {
			t.Errorf("%s is misread", fixture)
		}
	}
}
