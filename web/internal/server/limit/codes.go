package limit

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"hash/maphash"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// An address may try so many wrong codes at once, and then one so often. A browser has a small share of
// that, so one pupil who keeps trying is stopped long before the school is.
const (
	addressMisses, addressEvery = 40, 3 * time.Second
	browserMisses, browserEvery = 10, 30 * time.Second
)

// passBytes gives a pass of eight characters, which keeps a QR code small.
const passBytes = 5

// Asker is whoever presents a code. The zero value is the server itself, which is never refused.
type Asker struct {
	Address string
	Browser string // tells browsers at one address apart; empty if it keeps no cookies
	Pass    string // from the link that brought it, if any
}

// Codes keeps short codes from being tried in bulk. Whoever has missed too often is refused right codes
// too, so that a hit looks like a miss, unless they bring the code's pass. It is safe for concurrent use.
type Codes struct {
	key  []byte
	now  func() time.Time
	seed maphash.Seed

	mu        sync.Mutex
	addresses *Limiter[Client]
	browsers  *Limiter[uint64]
	missed    *simplelru.LRU[uint64, time.Time] // when an address was last charged for a code
}

// NewCodes returns a guard for one kind of code. Its passes last as long as the key does.
func NewCodes(kind string, key []byte, now func() time.Time) *Codes {
	missed, _ := simplelru.NewLRU[uint64, time.Time](maxClients, nil) // fails only for a size below 1
	return &Codes{
		key: sign(key, "passes for "+kind), now: now, seed: maphash.MakeSeed(), missed: missed,
		addresses: New(addressEvery, addressMisses), browsers: newLimiter[uint64](browserEvery, browserMisses),
	}
}

func sign(key []byte, text string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(text))
	return mac.Sum(nil)
}

// Pass returns what a link carries beside its code, to show that the code was not guessed.
// Give it only to one who has been let in.
func (c *Codes) Pass(code string) string {
	return base32.StdEncoding.EncodeToString(sign(c.key, code)[:passBytes])
}

// Check returns an [Error] if the asker must wait to learn whether a code is right. It spends nothing.
func (c *Codes) Check(asker Asker, code string) error {
	if asker.Address == "" {
		return nil
	}
	client, now := ParseClient(asker.Address), c.now()
	wait := c.addresses.Wait(client, now)
	if asker.Browser != "" {
		wait = max(wait, c.browsers.Wait(c.hash(client, asker.Browser), now))
	}
	if wait == 0 || hmac.Equal([]byte(asker.Pass), []byte(c.Pass(code))) {
		return nil
	}
	return Error{Wait: wait}
}

// Miss is [Codes.Check] for a code that proved wrong, and charges for it. A class that copies one wrong
// code from the blackboard is charged once.
func (c *Codes) Miss(asker Asker, code string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.Check(asker, code); err != nil || asker.Address == "" {
		return err
	}
	client, now := ParseClient(asker.Address), c.now()
	const remembered = 10 * time.Minute
	if at, known := c.missed.Get(c.hash(client, code)); known && now.Sub(at) < remembered {
		return nil
	}
	c.missed.Add(c.hash(client, code), now)
	c.addresses.Take(client, now)
	if asker.Browser != "" {
		c.browsers.Take(c.hash(client, asker.Browser), now)
	}
	return nil
}

func (c *Codes) hash(client Client, text string) uint64 {
	return maphash.String(c.seed, string(client[:])+text)
}
