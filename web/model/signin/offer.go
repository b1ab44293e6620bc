package signin

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"time"

	"numberbaseball/web/model/record"
)

// CodeLifetime is how long a code works.
const CodeLifetime = 10 * time.Minute

// WayIn is what is stored of a secret.
type WayIn struct {
	Hash    []byte
	Way     Way
	Player  record.PlayerID
	Created time.Time
	Serial  int64 // of a card
	SpentBy int64 // the [Tag] of the browser that used a code, or 0
}

// Tag stands for a browser's id without holding it. It is never 0.
func Tag(browser record.PlayerID) int64 {
	hash := sha256.Sum256(browser[:])
	return int64(binary.BigEndian.Uint64(hash[:]) | 1)
}

// OpenTo reports whether a browser may use the secret now. The one that spent a code
// may ask again, since a second tap or a dead line can lose the first reply.
func (w WayIn) OpenTo(browser record.PlayerID, now time.Time) bool {
	if w.Way != ByCode {
		return true
	}
	again := !browser.IsZero() && w.SpentBy == Tag(browser)
	return (w.SpentBy == 0 || again) && now.Sub(w.Created).Abs() < CodeLifetime
}

// Stake is what a browser's player has.
type Stake []record.Held

// HasLink reports whether a recovery link leads back to the player.
func (s Stake) HasLink() bool {
	return slices.ContainsFunc(s, func(h record.Held) bool { return h.Holding == record.HeldRecoveryLink })
}

// Stranded reports whether a record would be out of reach once the browser forgot its player.
func (s Stake) Stranded() bool { return len(s) > 0 && !s.HasLink() }

// Offer is what using a secret would do in one browser.
type Offer struct {
	Own   bool          // the browser is that player already
	Left  time.Duration // of a code's life
	Pupil string        // the name on a card
	Here  Stake         // of the browser's own player, whom a card may be covering
	Cost  record.MergeCost
}

// Choice is what becomes of the record that a browser has when it signs in.
type Choice int

// The choices.
const (
	Undecided Choice = iota // refused if there is a record to decide about
	Merge
	Switch
)
