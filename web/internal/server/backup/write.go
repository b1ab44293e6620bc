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

	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/server/keys"
	"numberbaseball/web/internal/store"
)

const scratchPrefix = ".baseball-backup-"

// Write backs dir up into file. It takes no lock, so a server may be running.
func Write(ctx context.Context, dir datadir.Dir, file string, now time.Time) error {
	ring, err := keys.Load(dir)
	if err != nil {
		return err
	}
	if err := checkReplaceable(file); err != nil {
		return err
	}
	scratch, removeScratch, err := datadir.Scratch(filepath.Dir(file), scratchPrefix)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, datadir.Cause(err))
	}
	defer removeScratch()
	snapshot := filepath.Join(scratch, databaseEntry)
	if err := takeSnapshot(ctx, dir, snapshot); err != nil {
		return err
	}
	// A bad copy must be noticed now, and not on the day that it is needed.
	if err := store.Check(ctx, snapshot); err != nil {
		return fmt.Errorf("%s: %w", dir.Database(), err)
	}
	// The draft stays in the scratch folder, where the next backup clears it if this one is killed.
	draft := filepath.Join(scratch, "draft")
	err = datadir.WriteFile(draft, func(out io.Writer) error { return packFile(stoppable{ctx, out}, now, ring, snapshot) })
	if err == nil {
		err = os.Rename(draft, file)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, datadir.Cause(err))
	}
	datadir.Sync(filepath.Dir(file))
	_ = dir.SetTimeNote(datadir.BackupNote, now) // a full or read-only folder has still been backed up
	return nil
}

// takeSnapshot copies one moment of the database. Even to read it, SQLite needs room beside it for the
// log's index. Without that room nobody can be writing either, so a plain copy of the files is sound.
func takeSnapshot(ctx context.Context, dir datadir.Dir, snapshot string) error {
	database := databaseFiles(dir)[0]
	if !dir.InUse() && store.HasStrayLog(database) {
		return fmt.Errorf("%s was replaced, and the earlier one's log is still there: start the server once, and then back up", database)
	}
	err := store.Snapshot(ctx, database, snapshot)
	if !errors.Is(err, store.ErrUnavailable) || hasLogIndex(database) {
		return err
	}
	copied := snapshot + ".source"
	for _, suffix := range []string{"", "-wal"} {
		if err := datadir.WriteFile(copied+suffix, copyOf(database+suffix)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("copy %s: %w", database, datadir.Cause(err))
		}
	}
	return store.Snapshot(ctx, copied, snapshot)
}

func hasLogIndex(database string) bool {
	const smallestIndex = 32 << 10
	index, err := os.Stat(database + "-shm")
	return err == nil && index.Size() >= smallestIndex
}

// stoppable is a writer that fails once its context ends.
type stoppable struct {
	ctx context.Context
	io.Writer
}

func (s stoppable) Write(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.Writer.Write(p)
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
