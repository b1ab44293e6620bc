package session

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"numberbaseball/web/model/record"
)

// Browsers keep these names, so the suffix that a secret gives can never change.
func TestBesideAnotherServersPlayerTheNamesTakeASuffix(t *testing.T) {
	reply := httptest.NewRecorder()
	jar := holding(nil, reply, &http.Cookie{Name: "nb_player", Value: "another server's"})
	jar.Keys = keysOf(Lifetime, "ab").WithSuffix([]byte("daily")).For(jar.Request)
	must(0, jar.SetPlayer(record.PlayerID{7}))
	set := reply.Result().Cookies()
	if len(set) != 1 || set[0].Name != "nb_player_7162a5" {
		t.Fatalf("it set %v", set)
	}
	jar.Request.AddCookie(set[0])
	if player, _ := jar.Player(); player != (record.PlayerID{7}) || jar.PlayerLost() {
		t.Errorf("the player is %v", player)
	}
}

func TestAVersion1PlayerOpensAsTheSpare(t *testing.T) {
	var values map[string]string
	must(0, json.Unmarshal(must(os.ReadFile("testdata/v1.json")), &values))
	jar := holding(nil, nil, &http.Cookie{Name: "nb_player", Value: "under later keys"}, &http.Cookie{Name: "nb_spare", Value: values["nb_player"]})
	jar.Keys = keysOf(0, "ab").For(jar.Request)
	if player, _ := jar.Player(); string(player[:]) != "0123456789abcdef" {
		t.Errorf("the player is %q", player)
	}
}
