package limit

import (
	"errors"
	"time"
)

// ErrQuota refuses a client that has stored all that it may for now. It comes joined with an [Error].
var ErrQuota = errors.New("this address has added too much")

// Quota bounds the rows that each client adds. A nil Quota allows any number.
type Quota struct {
	limiter *Limiter[Client]
	now     func() time.Time
}

// NewQuota allows each client burst rows at once, and then one more every so often.
func NewQuota(every time.Duration, burst int, now func() time.Time) *Quota {
	return &Quota{limiter: New(every, burst), now: now}
}

// Spend grants as many of the rows as it can, and returns [ErrQuota] if that is not all.
func (q *Quota) Spend(client Client, rows int) (granted int, err error) {
	if q == nil {
		return rows, nil
	}
	for ; granted < rows; granted++ {
		if wait := q.limiter.Take(client, q.now()); wait > 0 {
			return granted, errors.Join(ErrQuota, Error{Wait: wait})
		}
	}
	return granted, nil
}

// Refund gives back rows that were granted and not stored.
func (q *Quota) Refund(client Client, rows int) {
	if q == nil {
		return
	}
	l := q.limiter
	l.mu.Lock()
	defer l.mu.Unlock()
	if fullAt, known := l.fullAt.Get(client); known {
		l.fullAt.Add(client, fullAt.Add(-time.Duration(rows)*l.every))
	}
}
