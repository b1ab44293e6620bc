package web

import (
	"cmp"
	"strings"

	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/room"
)

// nickname is the one that the player last used, or "".
func (v *visit) nickname() string {
	name, _ := room.ParseName(v.settings.Nickname)
	return name
}

func (v *visit) rememberName(name string) {
	v.settings.Nickname = name
	v.jar.SetSettings(v.settings)
}

// typedName is what a form's name field shows: what was just sent, or else the suggestion.
func (v *visit) typedName(suggestion string) string {
	if v.Request().PostForm.Has("name") {
		return v.field("name")
	}
	return suggestion
}

// roomName is the nickname that a room's form sent. Without one, the suggestion stands.
func (v *visit) roomName() (string, error) {
	name, err := optionalName(v)
	return cmp.Or(name, v.suggestedName()), err
}

func (v *visit) suggestedName() string { return cmp.Or(v.nickname(), inventName(v.page.T, v.player())) }

// inventName gives a player the same suggestion every time.
func inventName(t *i18n.Messages, player record.PlayerID) string {
	moods, positions := t.Room.Moods, t.Room.Positions
	return moods[int(player[0])%len(moods)] + " " + positions[int(player[1])%len(positions)]
}

func optionalName(v *visit) (string, error) {
	if strings.TrimSpace(v.field("name")) == "" {
		return "", nil
	}
	return room.ParseName(v.field("name"))
}
