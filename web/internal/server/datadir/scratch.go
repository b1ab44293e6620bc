package datadir

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/gofrs/flock"
)

// IsFull reports whether an error comes from a full disk or a used-up quota.
func IsFull(err error) bool { return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) }

// Scratch makes a private folder in parent, for work that leaves nothing behind.
func Scratch(parent, prefix string) (folder string, remove func(), err error) {
	ClearScratch(parent, prefix)
	if folder, err = os.MkdirTemp(parent, prefix); err != nil {
		return "", nil, err
	}
	remove, err = holdScratch(folder)
	if err != nil {
		// Some network disks have no locks, and are still a good place for a backup.
		remove = func() { _ = os.RemoveAll(folder) }
	}
	return folder, remove, nil
}

// ClearScratch removes the scratch folders whose process was killed, which it knows by their free locks.
func ClearScratch(parent, prefix string) {
	entries, _ := os.ReadDir(parent) // a folder that cannot be listed may still be written
	for _, entry := range entries {
		number, ours := strings.CutPrefix(entry.Name(), prefix)
		if ours && entry.IsDir() && strings.Trim(number, "0123456789") == "" {
			if remove, err := holdScratch(filepath.Join(parent, entry.Name())); err == nil {
				remove()
			}
		}
	}
}

func holdScratch(folder string) (remove func(), err error) {
	lock := flock.New(filepath.Join(folder, "lock"))
	if locked, err := lock.TryLock(); !locked {
		return nil, errors.Join(ErrInUse, err)
	}
	return func() {
		_ = lock.Unlock() // Windows removes no file that is open
		_ = os.RemoveAll(folder)
	}, nil
}
