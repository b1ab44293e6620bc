package session

import (
	"encoding/binary"
	"time"
)

// The host's cookie is:
//
//	adminVersion | when it ends, in Unix seconds, as 8 bytes
const (
	adminVersion = 1
	adminSize    = 1 + 8
)

func adminCookie() Cookie { return Cookie{"nb_admin", "/admin"} }

// SignInHost lets the browser into the host's pages until an instant.
func (j Jar) SignInHost(until time.Time) error {
	return j.write(adminCookie(), binary.BigEndian.AppendUint64([]byte{adminVersion}, uint64(until.Unix())))
}

// SignOutHost shuts the browser out of the host's pages.
func (j Jar) SignOutHost() { j.drop(adminCookie()) }

// IsHost reports whether the browser is signed in to the host's pages.
func (j Jar) IsHost(now time.Time) bool {
	data, err := j.read(adminCookie())
	return err == nil && now.Before(signedInUntil(data))
}

func signedInUntil(data []byte) time.Time {
	if len(data) != adminSize || data[0] != adminVersion {
		return time.Time{}
	}
	return time.Unix(int64(binary.BigEndian.Uint64(data[1:])), 0)
}
