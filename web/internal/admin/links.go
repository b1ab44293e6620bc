// Package admin signs in whoever runs a site, and tells them how it is used.
package admin

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"numberbaseball/web/internal/server/datadir"
)

const (
	linkLifetime = 10 * time.Minute
	// signInLifetime is how long a link signs its browser in for.
	signInLifetime = 24 * time.Hour

	tokenSize  = 20 // too many bits to guess, so a fast hash is enough
	linkPrefix = "admin-link-"
)

// ErrBadLink refuses a sign-in link that is unknown, spent or too old.
var ErrBadLink = errors.New("no such sign-in link")

// Links are the admin's sign-in links. Each is a note in the data folder, named after its
// token's hash, so that a command can make one while the server has the database.
type Links struct {
	Dir datadir.Dir
	Now func() time.Time
}

// Make returns the secret part of a new link, and clears away those that have run out.
func (l Links) Make(random io.Reader) (token string, err error) {
	for _, note := range l.Dir.Notes(linkPrefix) {
		if !l.fresh(note) {
			_ = l.Dir.RemoveNote(note) // it opens nothing either way
		}
	}
	var secret [tokenSize]byte
	if _, err := io.ReadFull(random, secret[:]); err != nil {
		return "", fmt.Errorf("draw a sign-in token: %w", err)
	}
	token = hex.EncodeToString(secret[:])
	if err := l.Dir.SetTimeNote(noteOf(token), l.Now().Add(linkLifetime)); err != nil {
		return "", fmt.Errorf("cannot write in the data folder %s: %w", l.Dir, datadir.Cause(err))
	}
	return token, nil
}

// Valid reports whether a token would sign a browser in.
func (l Links) Valid(token string) bool { return l.fresh(noteOf(token)) }

// Spend uses a token up, and returns when the sign-in ends.
func (l Links) Spend(token string) (until time.Time, err error) {
	if !l.Valid(token) {
		return until, ErrBadLink
	}
	err = l.Dir.RemoveNote(noteOf(token))
	if errors.Is(err, fs.ErrNotExist) {
		return until, ErrBadLink // another request was first
	}
	return l.Now().Add(signInLifetime), err
}

func (l Links) fresh(note string) bool { return l.Now().Before(l.Dir.TimeNote(note)) }

func noteOf(token string) string {
	hash := sha256.Sum256([]byte(token))
	return linkPrefix + hex.EncodeToString(hash[:])
}
