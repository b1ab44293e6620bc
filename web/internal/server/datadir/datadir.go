// Package datadir knows what a data folder holds, who may use it, and how to write in it safely.
package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// ErrInUse means that another process holds the folder's lock.
var ErrInUse = errors.New("in use by a running server")

// Dir is the path of a data folder.
type Dir string

// Database is the path of the SQLite file.
func (d Dir) Database() string { return filepath.Join(string(d), "baseball.db") }

// Keys is the path of the key file.
func (d Dir) Keys() string { return filepath.Join(string(d), "keys.json") }

// Backups is where a server keeps its own backups, unless told otherwise.
func (d Dir) Backups() string { return filepath.Join(string(d), "backups") }

// Certificates is the folder for HTTPS certificates and the ACME account.
func (d Dir) Certificates() string { return filepath.Join(string(d), "certificates") }

// Lock makes the folder if need be, checks that it can be written, and takes it for this
// process. The system lets go of the lock when the process ends, however it ends.
func (d Dir) Lock() (unlock func() error, err error) {
	if err := d.prepare(); err != nil {
		return nil, d.unwritable(err)
	}
	lock := flock.New(d.lockFile())
	locked, err := lock.TryLock()
	if err != nil {
		return nil, d.unwritable(err)
	}
	if !locked {
		return nil, fmt.Errorf("the data folder %s is %w", d, ErrInUse)
	}
	if err := d.Chown(lock.Path()); err != nil {
		return nil, errors.Join(d.unwritable(err), lock.Unlock())
	}
	return lock.Unlock, nil
}

// InUse reports whether a server has the folder. It writes nothing there.
func (d Dir) InUse() bool {
	lock := flock.New(d.lockFile(), flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryRLock()
	return err == nil && !free
}

func (d Dir) lockFile() string { return filepath.Join(string(d), "lock") }

func (d Dir) prepare() error {
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return err
	}
	probe, err := os.CreateTemp(string(d), ".probe-")
	if IsFull(err) {
		return nil // games for one need no disk
	} else if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func (d Dir) unwritable(err error) error {
	return fmt.Errorf("cannot write in the data folder %s (%w): give this user access to it, or choose another with --data-dir", d, Cause(err))
}

// Cause strips the operation and path from a file error, for a message that names the file itself.
func Cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
