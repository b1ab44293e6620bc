package nickname

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
)

// Refusals of a name that the admin does not allow.
var (
	ErrSuggestedOnly = errors.New("only suggested names are allowed")
	ErrNoRenaming    = errors.New("only suggested names are allowed, so none can be typed for another")
	ErrReplaced      = errors.New("the admin has taken this name out of use")
	ErrOffLadder     = errors.New("the admin keeps this player off the ladder")
)

// Rules is what the admin allows one player, as far as it concerns a few names. The zero value has no rule of the admin's.
type Rules struct {
	SiteSuggestedOnly bool
	Restricted        bool              // this player is kept to suggested names, and off the ladder
	Replaced          map[string]string // those of the names that are out of use, each with its replacement
	Allowed           []string          // those of the names that the admin lets past [Screen]
	Suggested         []string          // those of the names that the site itself offers
}

// SuggestedOnly reports whether the player may not type a name of their own.
func (r Rules) SuggestedOnly() bool { return r.SiteSuggestedOnly || r.Restricted }

// Check refuses one of the names. No name at all is always allowed.
func (r Rules) Check(name string) error {
	switch {
	case name == "" || slices.Contains(r.Suggested, name):
		return nil
	case r.SuggestedOnly():
		return ErrSuggestedOnly
	case r.Replaced[name] != "":
		return ErrReplaced
	}
	return nil
}

// CheckPublic refuses one of the names where strangers or a class would see it.
func (r Rules) CheckPublic(name string) error {
	if err := r.Check(name); err != nil || name == "" || slices.Contains(r.Allowed, name) {
		return err
	}
	return Screen(name)
}

// CheckListing refuses a restricted player's wish to be on the ladder.
func (r Rules) CheckListing(listed bool) error {
	if r.Restricted && listed {
		return ErrOffLadder
	}
	return nil
}

// Current returns what has become of a name while it lay in a cookie, with a challenge under way.
// A restricted player may have begun under any name, so they get none.
func (r Rules) Current(name string) string {
	if r.Restricted {
		return ""
	}
	return cmp.Or(r.Replaced[name], name)
}

// Digest stands for a stem where a name must be recognised and not read.
func Digest(stem string) string {
	sum := sha256.Sum256([]byte(stem))
	return hex.EncodeToString(sum[:])
}
