package session

import (
	"encoding/binary"
	"time"
)

// The admin's cookie is:
//
//	adminVersion | when it ends, in Unix seconds, as 8 bytes
const (
	adminVersion = 1
	adminSize    = 1 + 8
)

func adminCookie() Cookie { return Cookie{"nb_admin", "/admin"} }

// SignInAdmin lets the browser into the admin's pages until an instant.
func (j Jar) SignInAdmin(until time.Time) error {
	return j.write(adminCookie(), binary.BigEndian.AppendUint64([]byte{adminVersion}, uint64(until.Unix())))
}

// SignOutAdmin ends this browser's sign-in.
func (j Jar) SignOutAdmin() { j.drop(adminCookie()) }

// IsAdmin reports whether the browser is signed in to the admin's pages.
func (j Jar) IsAdmin(now time.Time) bool {
	data, err := j.read(adminCookie())
	return err == nil && now.Before(signedInUntil(data))
}

func signedInUntil(data []byte) time.Time {
	if len(data) != adminSize || data[0] != adminVersion {
		return time.Time{}
	}
	return time.Unix(int64(binary.BigEndian.Uint64(data[1:])), 0)
}
