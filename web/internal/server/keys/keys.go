// Package keys makes, stores and rotates a server's secret keys.
package keys

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"numberbaseball/web/internal/server/datadir"
)

const (
	version = 1
	keySize = 32 // for HMAC-SHA-256 and AES-256 alike
)

// Why a key file cannot be used.
var (
	ErrDamaged = errors.New("the keys are damaged")
	ErrNewer   = errors.New("the keys are from a newer release")
)

// Ring is every key of one server.
type Ring struct {
	Version int    `json:"version"`
	Cookie  []Pair `json:"cookie"` // newest first
	Daily   []byte `json:"daily"`  // never rotated: every day's secret follows from it
	// Dropped has the SHA-256 of each signing key that a rotation ended, so that no restore brings it back.
	Dropped [][]byte `json:"dropped,omitempty"`
}

// Pair protects cookies.
type Pair struct {
	Signing    []byte `json:"signing"`
	Encryption []byte `json:"encryption"`
}

// New makes the keys for a first start.
func New(random io.Reader) (Ring, error) {
	daily, err := newKey(random)
	if err != nil {
		return Ring{}, err
	}
	return Ring{Version: version, Daily: daily}.Rotate(random, 0)
}

// Rotate puts a new pair first. It keeps the given number of earlier pairs, so that their cookies still open.
func (r Ring) Rotate(random io.Reader, keep int) (Ring, error) {
	signing, err := newKey(random)
	if err != nil {
		return Ring{}, err
	}
	encryption, err := newKey(random)
	if err != nil {
		return Ring{}, err
	}
	keep = min(keep, len(r.Cookie))
	for _, pair := range r.Cookie[keep:] {
		r.Dropped = append(slices.Clip(r.Dropped), pair.fingerprint())
	}
	r.Cookie = append([]Pair{{Signing: signing, Encryption: encryption}}, r.Cookie[:keep]...)
	return r, nil
}

// Merge returns the ring with the cookie keys of another too, if that is the same server's
// from another time. The later of the two goes on sealing, and what either dropped stays dropped.
func (r Ring) Merge(other Ring) Ring {
	if !bytes.Equal(r.Daily, other.Daily) {
		return r
	}
	later, earlier := other, r
	if r.has(other.Cookie[0]) {
		later, earlier = r, other
	}
	r.Cookie = slices.Concat(later.Cookie, slices.DeleteFunc(slices.Clone(earlier.Cookie), later.has))
	r.Dropped = slices.Concat(r.Dropped, other.Dropped)
	slices.SortFunc(r.Dropped, bytes.Compare)
	r.Dropped = slices.CompactFunc(r.Dropped, bytes.Equal)
	r.Cookie = slices.DeleteFunc(r.Cookie, func(pair Pair) bool {
		_, dropped := slices.BinarySearchFunc(r.Dropped, pair.fingerprint(), bytes.Compare)
		return dropped
	})
	return r
}

func (p Pair) fingerprint() []byte {
	hash := sha256.Sum256(p.Signing)
	return hash[:]
}

func (r Ring) has(pair Pair) bool {
	return slices.ContainsFunc(r.Cookie, func(own Pair) bool { return bytes.Equal(own.Signing, pair.Signing) })
}

func newKey(random io.Reader) ([]byte, error) {
	key := make([]byte, keySize)
	if _, err := io.ReadFull(random, key); err != nil {
		return nil, fmt.Errorf("making a key: %w", err)
	}
	return key, nil
}

// CookieKeys lists the pairs as gorilla/sessions takes them.
func (r Ring) CookieKeys() [][]byte {
	flat := make([][]byte, 0, 2*len(r.Cookie))
	for _, pair := range r.Cookie {
		flat = append(flat, pair.Signing, pair.Encryption)
	}
	return flat
}

// Parse reads a key file. It checks every length, because the cookie library
// silently falls back to an older pair when the newest is unusable.
func Parse(data []byte) (Ring, error) {
	var ring Ring
	err := json.Unmarshal(data, &ring)
	switch {
	case ring.Version > version:
		return Ring{}, ErrNewer
	case err != nil || ring.Version != version:
		return Ring{}, fmt.Errorf("%w: this is not a whole key file", ErrDamaged)
	case len(ring.Cookie) == 0:
		return Ring{}, fmt.Errorf("%w: there is no cookie key", ErrDamaged)
	}
	for _, key := range append(ring.CookieKeys(), ring.Daily) {
		if len(key) != keySize {
			return Ring{}, fmt.Errorf("%w: one has %d bytes, not %d", ErrDamaged, len(key), keySize)
		}
	}
	return ring, nil
}

// Encode writes the key file.
func (r Ring) Encode(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

// Load reads a data folder's keys. The error wraps fs.ErrNotExist when it has none.
func Load(dir datadir.Dir) (Ring, error) {
	data, err := os.ReadFile(dir.Keys())
	if err != nil {
		return Ring{}, fmt.Errorf("cannot read %s (%w): check --data-dir, and run as the folder's owner", dir.Keys(), datadir.Cause(err))
	}
	ring, err := Parse(data)
	switch {
	case errors.Is(err, ErrNewer):
		return Ring{}, fmt.Errorf("%s: %w: upgrade baseball", dir.Keys(), err)
	case err != nil:
		return Ring{}, fmt.Errorf("%s: %w; restore a backup, or delete the file to start with new keys", dir.Keys(), err)
	}
	return ring, nil
}

// Save replaces a data folder's keys.
func (r Ring) Save(dir datadir.Dir) error {
	if err := dir.WriteFile(dir.Keys(), r.Encode); err != nil {
		return fmt.Errorf("cannot write %s: %w", dir.Keys(), datadir.Cause(err))
	}
	return nil
}
