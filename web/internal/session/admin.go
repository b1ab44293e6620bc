package session

import (
	"encoding/binary"
	"time"
)

// The admin's cookie is one of:
//
//	2 | the token that the server knows the sign-in by
//	1 | when it ends, in Unix seconds, as 8 bytes
const adminVersion = 2

func adminCookie() Cookie { return Cookie{"nb_admin", "/admin"} }

// AdminSignIn is what a browser holds. The server says whether it still counts; the zero value never does.
type AdminSignIn struct {
	Token string
	Until time.Time // in place of a token, in version 1
}

// SignInAdmin gives the browser a sign-in's token.
func (j Jar) SignInAdmin(token string) error {
	return j.write(adminCookie(), append([]byte{adminVersion}, token...))
}

// SignOutAdmin tells the browser to forget its sign-in.
func (j Jar) SignOutAdmin() { j.drop(adminCookie()) }

// AdminSignIn returns the browser's sign-in to the admin's pages.
func (j Jar) AdminSignIn() AdminSignIn {
	data, _ := j.read(adminCookie()) // one that does not open is none
	return parseAdminSignIn(data)
}

func parseAdminSignIn(data []byte) AdminSignIn {
	switch {
	case len(data) > 0 && data[0] == adminVersion:
		return AdminSignIn{Token: string(data[1:])}
	case len(data) == 1+8 && data[0] == 1:
		return AdminSignIn{Until: time.Unix(int64(binary.BigEndian.Uint64(data[1:])), 0)}
	}
	return AdminSignIn{}
}
