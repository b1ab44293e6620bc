package session

import "numberbaseball/web/internal/record"

// Erase makes the browser forget the player, their games and their nickname.
// For the rest of the request, the visitor has no cookies.
func (v *Visitor) Erase() {
	v.Forget()
	v.drop(BegunDays().cookie)
	v.drop(RevealedDays().cookie)
	if settings := v.Settings(); settings.Nickname != "" {
		settings.Nickname = ""
		v.SetSettings(settings)
	}
	v.Request = v.Request.Clone(v.Request.Context())
	v.Request.Header.Del("Cookie")
	v.id = record.PlayerID{}
}
