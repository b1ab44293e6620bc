package session

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestOnlyAVersion1PanelCookieOpensThePanelAndAnyIsDropped(t *testing.T) {
	for value, want := range map[string]bool{"1.hint": true, "2.hint": false, "": false} {
		reply := httptest.NewRecorder()
		jar := holding(keysOf(Lifetime, "ab"), reply, &http.Cookie{Name: "nb_sheet", Value: value})
		if got := jar.TakeHintPanel(); got != want {
			t.Errorf("%q opens the panel: %t", value, got)
		}
		if set := reply.Result().Cookies(); len(set) != 1 || set[0].MaxAge >= 0 {
			t.Errorf("%q is answered with %v", value, set)
		}
	}
}
