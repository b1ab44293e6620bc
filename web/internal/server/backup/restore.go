package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"time"

	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/server/keys"
	"numberbaseball/web/internal/store"
)

// Restore replaces dir's database and keys with those in file, once all of file has been checked.
// The same server's later cookie keys stay, and what it has erased or revoked since stays so.
// It returns the folder that holds what was replaced, or "" if there was nothing.
func Restore(ctx context.Context, dir datadir.Dir, file string, now time.Time, log *slog.Logger) (kept string, err error) {
	scratch, removeScratch, err := makeScratch(dir)
	if err != nil {
		return "", err
	}
	defer removeScratch()
	database := filepath.Join(scratch, databaseEntry)
	ring, err := extract(ctx, file, database)
	if errors.Is(err, ErrNewer) || errors.Is(err, keys.ErrNewer) || errors.Is(err, store.ErrNewer) {
		return "", fmt.Errorf("%s: %w: upgrade baseball first; nothing was changed", file, err)
	} else if err != nil {
		return "", fmt.Errorf("%s: %w; nothing was changed", file, datadir.Cause(err))
	}

	unlock, err := dir.Lock()
	if errors.Is(err, datadir.ErrInUse) {
		return "", fmt.Errorf("%w: stop it first; nothing was changed", err)
	} else if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	if kept, err = keepCopy(dir, now); err != nil {
		return "", fmt.Errorf("cannot keep a copy of the present data: %w; nothing was changed", err)
	}
	changed, unread := keepRevoked(ctx, kept, database, now)
	if !changed {
		// The tables stay as the backup has them, for the release that made it.
		if _, err := extract(ctx, file, database); err != nil {
			return kept, fmt.Errorf("%s: %w; nothing was changed", file, datadir.Cause(err))
		}
	}
	if err := ctx.Err(); err != nil {
		return kept, fmt.Errorf("%w; nothing was changed", err)
	}
	if unread != nil {
		log.WarnContext(ctx, "not all of the replaced database could be read, so what was erased or revoked since the backup may be back", "error", unread)
	}
	// Players who came after a rotation hold cookies that the backup's keys cannot open.
	if present, err := keys.Load(dir); err == nil {
		ring = ring.Merge(present)
	}
	if err := install(dir, database, ring); err != nil {
		if kept != "" {
			err = fmt.Errorf("%w; the earlier data is in %s", err, kept)
		}
		return kept, fmt.Errorf("the restore did not finish, so run it again: %w", err)
	}
	return kept, nil
}

// keepRevoked carries erasures from the kept folder into database. It opens a copy, so that the folder stays as it was.
func keepRevoked(ctx context.Context, kept, database string, now time.Time) (changed bool, err error) {
	if _, err := os.Stat(filepath.Join(kept, databaseEntry)); kept == "" || errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	copied := filepath.Join(filepath.Dir(database), "present")
	defer os.RemoveAll(copied)
	if err := os.CopyFS(copied, os.DirFS(kept)); err != nil {
		return false, err
	}
	return store.KeepRevoked(ctx, database, filepath.Join(copied, databaseEntry), now)
}

// makeScratch prefers the data folder, which has room for a database, but does not create it.
func makeScratch(dir datadir.Dir) (scratch string, remove func(), err error) {
	if scratch, remove, err = datadir.Scratch(string(dir), ".restore-"); err == nil {
		return scratch, remove, nil
	}
	return datadir.Scratch(os.TempDir(), "baseball-restore-")
}

func extract(ctx context.Context, file, database string) (ring keys.Ring, err error) {
	in, err := os.Open(file)
	if err != nil {
		return keys.Ring{}, err
	}
	defer in.Close()
	err = datadir.WriteFile(database, func(out io.Writer) error {
		ring, err = unpack(in, out)
		return err
	})
	if err != nil {
		return keys.Ring{}, err
	}
	return ring, store.Check(ctx, database)
}

// databaseFiles returns the database, then the files that are kept beside it.
func databaseFiles(dir datadir.Dir) []string {
	path := dir.Database()
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return []string{path, path + "-wal", path + "-shm", path + "-journal", path + store.StampSuffix}
}

// keepCopy copies the present files as they are, because they may be too damaged to open.
func keepCopy(dir datadir.Dir, now time.Time) (string, error) {
	present := map[string]string{keysEntry: dir.Keys()}
	files := databaseFiles(dir)
	for _, path := range files {
		// A linked database may have another name, and the copy must be a data folder.
		present[databaseEntry+strings.TrimPrefix(path, files[0])] = path
	}
	maps.DeleteFunc(present, func(_, path string) bool {
		_, err := os.Stat(path)
		return errors.Is(err, fs.ErrNotExist)
	})
	if len(present) == 0 {
		return "", nil
	}
	kept, err := os.MkdirTemp(string(dir), now.UTC().Format("replaced-20060102-150405-"))
	if err != nil {
		return "", err
	}
	err = dir.Chown(kept)
	for name, path := range present {
		err = errors.Join(err, dir.WriteFile(filepath.Join(kept, name), copyOf(path)))
	}
	if err != nil {
		return "", errors.Join(err, os.RemoveAll(kept))
	}
	datadir.Sync(string(dir))
	return kept, nil
}

func install(dir datadir.Dir, database string, ring keys.Ring) error {
	files := databaseFiles(dir)
	err := dir.WriteFile(files[0], func(out io.Writer) error {
		if err := copyOf(database)(out); err != nil {
			return err
		}
		// SQLite would replay an old log over the new database, so it is removed just before the swap.
		for _, path := range files[1:] {
			if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return ring.Save(dir)
}

func copyOf(path string) func(io.Writer) error {
	return func(out io.Writer) error {
		in, err := os.Open(path)
		if err != nil {
			return err
		}
		defer in.Close()
		_, err = io.Copy(out, in)
		return err
	}
}
