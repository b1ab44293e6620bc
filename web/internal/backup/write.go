package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"numberbaseball/web/internal/datadir"
	"numberbaseball/web/internal/keys"
	"numberbaseball/web/internal/store"
)

// Write backs dir up into file. It takes no lock, so a server may be running.
func Write(ctx context.Context, dir datadir.Dir, file string, now time.Time) error {
	ring, err := keys.Load(dir)
	if err != nil {
		return err
	}
	if err := checkReplaceable(file); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(filepath.Dir(file), ".baseball-backup-")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, datadir.Cause(err))
	}
	defer os.RemoveAll(scratch)
	snapshot := filepath.Join(scratch, databaseEntry)
	if err := store.Snapshot(ctx, dir.Database(), snapshot); err != nil {
		return err
	}
	// A bad copy must be noticed now, and not on the day that it is needed.
	if err := store.Check(ctx, snapshot); err != nil {
		return fmt.Errorf("%s: %w", dir.Database(), err)
	}
	if err := datadir.WriteFile(file, func(out io.Writer) error { return packFile(out, now, ring, snapshot) }); err != nil {
		return fmt.Errorf("cannot write %s: %w", file, datadir.Cause(err))
	}
	return nil
}

func packFile(out io.Writer, now time.Time, ring keys.Ring, path string) error {
	database, err := os.Open(path)
	if err != nil {
		return err
	}
	defer database.Close()
	info, err := database.Stat()
	if err != nil {
		return err
	}
	return pack(out, now, ring, database, info.Size())
}

// checkReplaceable lets a nightly job reuse one name, but refuses to overwrite a file that is no backup.
func checkReplaceable(file string) error {
	info, err := os.Lstat(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fmt.Errorf("cannot write %s: %w", file, datadir.Cause(err))
	case info.Mode().IsRegular() && (info.Size() == 0 || isBackup(file)):
		return nil
	default:
		return fmt.Errorf("%s exists and is not a backup: name another file", file)
	}
}

func isBackup(file string) bool {
	in, err := os.Open(file)
	if err != nil {
		return false
	}
	defer in.Close()
	_, err = newReader(in)
	return err == nil
}
