// Package admin signs in whoever runs a site, and tells them how it is used.
package admin

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"time"

	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/session"
)

const (
	linkLifetime = 10 * time.Minute
	// signInLifetime is how long a link signs its browser in for.
	signInLifetime = 24 * time.Hour

	tokenSize    = 20 // too many bits to guess, so a fast hash is enough
	linkPrefix   = "admin-link-"
	signInPrefix = "admin-sign-in-"
	// unlistedEnded is the note that ends the sign-ins of release 0581b82, which have no note of their own.
	unlistedEnded = "admin-signed-out"
)

// ErrBadLink refuses a sign-in link that is unknown, spent or too old.
var ErrBadLink = errors.New("no such sign-in link")

// Links are the admin's sign-in links, and the sign-ins made with them. Each is a note in the data folder, named
// after its token's hash. So a command can make or end one while the server runs, and no restore brings one back.
type Links struct {
	Dir datadir.Dir
	Now func() time.Time
}

// Make returns the secret part of a new link, and clears away those that have run out.
func (l Links) Make(random io.Reader) (token string, err error) {
	for _, note := range l.notes() {
		if !l.fresh(note) {
			_ = l.Dir.RemoveNote(note) // it opens nothing either way
		}
	}
	var secret [tokenSize]byte
	if _, err := io.ReadFull(random, secret[:]); err != nil {
		return "", fmt.Errorf("draw a sign-in token: %w", err)
	}
	token = hex.EncodeToString(secret[:])
	if err := l.Dir.SetTimeNote(noteOf(linkPrefix, token), l.Now().Add(linkLifetime)); err != nil {
		return "", fmt.Errorf("cannot write in the data folder %s: %w", l.Dir, datadir.Cause(err))
	}
	return token, nil
}

// Valid reports whether a token would sign a browser in.
func (l Links) Valid(token string) bool { return l.fresh(noteOf(linkPrefix, token)) }

// Spend uses a link up. From then on its token stands for a sign-in, inside a sealed cookie.
func (l Links) Spend(token string) error {
	if !l.Valid(token) {
		return ErrBadLink
	}
	if err := l.Dir.RemoveNote(noteOf(linkPrefix, token)); errors.Is(err, fs.ErrNotExist) {
		return ErrBadLink // another request was first
	} else if err != nil {
		return err
	}
	return l.Dir.SetTimeNote(noteOf(signInPrefix, token), l.Now().Add(signInLifetime))
}

// SignedIn reports whether a browser's sign-in has neither run out nor been ended.
func (l Links) SignedIn(held session.AdminSignIn) bool {
	if held.Token == "" {
		return l.Now().Before(held.Until) && l.Dir.Note(unlistedEnded) == ""
	}
	return l.fresh(noteOf(signInPrefix, held.Token))
}

// SignOut ends a sign-in, and so every copy of its cookie.
func (l Links) SignOut(held session.AdminSignIn) error {
	if held.Token == "" {
		return l.Dir.SetNote(unlistedEnded, "yes")
	}
	return l.end(noteOf(signInPrefix, held.Token))
}

// SignOutAll ends every sign-in, and every link that could make one.
func (l Links) SignOutAll() error {
	if err := errors.Join(l.end(l.notes()...), l.SignOut(session.AdminSignIn{})); err != nil {
		return fmt.Errorf("cannot write in the data folder %s: %w", l.Dir, datadir.Cause(err))
	}
	return nil
}

func (l Links) end(notes ...string) error {
	defer datadir.Sync(string(l.Dir)) // or a power cut could bring one back
	for _, note := range notes {
		if err := l.Dir.RemoveNote(note); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func (l Links) notes() []string {
	return slices.Concat(l.Dir.Notes(linkPrefix), l.Dir.Notes(signInPrefix))
}

func (l Links) fresh(note string) bool { return l.Now().Before(l.Dir.TimeNote(note)) }

func noteOf(prefix, token string) string {
	hash := sha256.Sum256([]byte(token))
	return prefix + hex.EncodeToString(hash[:])
}
