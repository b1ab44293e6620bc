// Package signin holds the three ways to become a player in another browser: a recovery link,
// a short code and a pupil's card. Each is a secret, of which only a hash is stored.
package signin

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"

	"numberbaseball/web/model/shortcode"
)

// Why a sign-in is refused.
var (
	ErrNotCode    = errors.New("not a sign-in code")
	ErrWrongCode  = errors.New("no such sign-in code")
	ErrSpent      = errors.New("the code is used or too old")
	ErrWrongCard  = errors.New("no such card")
	ErrWrongLink  = errors.New("no such recovery link")
	ErrUndecided  = errors.New("the browser has a record: merge it, or switch")
	ErrNoWayBack  = errors.New("the record would have no way back")
	ErrCardPlayer = errors.New("a card's player belongs to its class")
	// ErrTwoSeries refuses a merge that would put one player in two series.
	ErrTwoSeries = errors.New("both players are in a series")
)

// Way is a kind of secret. Its values are stored.
type Way int

// The ways in.
const (
	ByLink Way = iota // until it is replaced
	ByCode            // once, within [CodeLifetime]
	ByCard            // until the teacher replaces it
)

// ErrWrong returns the refusal of a secret that nobody has.
func (w Way) ErrWrong() error {
	return [...]error{ByLink: ErrWrongLink, ByCode: ErrWrongCode, ByCard: ErrWrongCard}[w]
}

// A secret's length tells its way.
const (
	CodeLength = 8
	CardLength = 10
	linkBytes  = 20
	linkLength = linkBytes * 8 / 5
)

// Secret is a link's token in lower case, or a code in upper case.
type Secret string

// Way returns the kind of the secret.
func (s Secret) Way() Way {
	switch len(s) {
	case CodeLength:
		return ByCode
	case CardLength:
		return ByCard
	}
	return ByLink
}

// Grouped is a code in two halves, as it is shown.
func (s Secret) Grouped() string { return string(s[:len(s)/2] + " " + s[len(s)/2:]) }

// ParseToken reads the secret part of a recovery link.
func ParseToken(text string) (Secret, error) {
	token := strings.ToLower(text)
	if len(token) != linkLength {
		return "", ErrWrongLink
	}
	return Secret(token), nil
}

// Parse reads a code or a card as it was typed, or any way in from its pasted link.
func Parse(text string) (Secret, error) {
	if strings.Contains(text, "/recover/") {
		return ParseToken(shortcode.Clean(text, "/RECOVER/"))
	}
	code := shortcode.Clean(text, "/SIGNIN/")
	if Secret(code).Way() == ByLink || strings.ContainsFunc(code, shortcode.Ends) {
		return "", ErrNotCode
	}
	return Secret(code), nil
}

// Draw makes a recovery link's secret, or a code. Cards come from [Key.NewCard].
func Draw(way Way, random io.Reader) (Secret, error) {
	var drawn [linkBytes]byte
	if _, err := io.ReadFull(random, drawn[:]); err != nil {
		return "", fmt.Errorf("draw a secret: %w", err)
	}
	if way == ByCode {
		return spell(drawn[:], CodeLength), nil
	}
	// Letters and digits only: chat apps cut a link short at trailing punctuation.
	return Secret(strings.ToLower(base32.StdEncoding.EncodeToString(drawn[:]))), nil
}

// spell turns 64 random bits into a code. Cards are printed again through it, so it must never change.
func spell(random []byte, length int) Secret {
	const base = uint64(len(shortcode.Alphabet))
	n := binary.BigEndian.Uint64(random)
	code := make([]byte, length)
	for i := range code {
		code[i] = shortcode.Alphabet[n%base]
		n /= base
	}
	return Secret(code)
}

// Key is a secret of the server that is never rotated, and is not in the database.
type Key []byte

// Hash returns what is stored of a secret. A code is short enough to be found from a plain hash, so its own is keyed.
func (k Key) Hash(s Secret) []byte {
	if s.Way() == ByLink {
		hash := sha256.Sum256([]byte(s))
		return hash[:]
	}
	return k.Sign("sign-in code " + string(s))
}

// Sign returns what only this server can make of a text, which must begin with its purpose.
func (k Key) Sign(text string) []byte {
	mac := hmac.New(sha256.New, k)
	mac.Write([]byte(text))
	return mac.Sum(nil)
}
