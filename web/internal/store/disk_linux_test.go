package store

import (
	"os"
	"syscall"
	"testing"

	"numberbaseball/web/internal/store/storetest"
)

// A limit on file size fails the commit itself, as a full disk does.
func TestNotReadyWhileTheDiskIsFull(t *testing.T) {
	storetest.InOwnProcess(t, func() { saveOnFullDisk(t) })
}

func saveOnFullDisk(t *testing.T) {
	s, path := newStore(t)
	save(t, s, ann, solo(1, 5))

	var usual syscall.Rlimit
	ok(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	full := syscall.Rlimit{Cur: uint64(must(os.Stat(path + "-wal")).Size()), Max: usual.Max}
	ok(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &full))
	saving := errorOf(s.SaveResults(t.Context(), ann, solo(2, 5)))
	repeating := errorOf(s.SaveResults(t.Context(), ann, solo(1, 5)))
	ready, readyAgain := s.Ready(t.Context()), s.Ready(t.Context())
	got, reading := s.Record(t.Context(), ann)
	ok(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	for _, err := range []error{saving, ready, readyAgain} {
		wantError(t, err, ErrUnavailable)
	}
	ok(t, repeating)
	ok(t, reading)
	equal(t, "games", got.Games, 1)

	ok(t, s.Ready(t.Context()))
	save(t, s, ann, solo(2, 5))
	ok(t, Check(t.Context(), path))
}
