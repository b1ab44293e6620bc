package backup

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/server/threads"
)

const (
	every = 24 * time.Hour
	// firstLook leaves a start to the pages that reconnect.
	firstLook = 3 * time.Second
	lookEvery = 15 * time.Minute
	// spareRoom is what a backup leaves free at the least, for the games that go on meanwhile.
	spareRoom = 16 << 20
	// adviceLasts spares each failing request from reading a whole backup.
	adviceLasts = time.Minute
	// lastWithoutUpNote is the schema of the last release that did not note when it was up.
	lastWithoutUpNote = 8
)

// Keeper makes a server's own backups, and keeps the latest.
type Keeper struct {
	Dir    datadir.Dir
	Folder string
	Keep   int // 0 makes none
	Now    func() time.Time
	Log    *slog.Logger

	failing atomic.Bool

	advising sync.Mutex
	newest   string
	checked  time.Time
}

// Failing reports whether the latest try made no backup.
func (k *Keeper) Failing() bool { return k.failing.Load() }

// Run makes a backup each day until ctx ends. It makes none while verify finds fault with the database.
func (k *Keeper) Run(ctx context.Context, verify func(context.Context) error) {
	latest := time.Now() // read only for the time that has really passed
	wasStale := true
	for wait := firstLook; k.Keep > 0; wait = lookEvery {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return
		}
		// The clock counts too, since a laptop's timers stop while it sleeps. It must say so twice running.
		stale := k.stale()
		if stale && wasStale || time.Since(latest) >= every {
			if began := time.Now(); k.daily(ctx, verify) {
				latest, stale = began, false
			}
		}
		wasStale = stale
	}
}

// stale reports whether the clock is a day or more from the newest backup, in either direction.
func (k *Keeper) stale() bool {
	shelf := readShelf(k.Folder)
	return len(shelf) == 0 || k.Now().Sub(shelf[0].made).Abs() >= every
}

func (k *Keeper) daily(ctx context.Context, verify func(context.Context) error) (made bool) {
	defer threads.Borrow(ctx)()
	defer debug.FreeOSMemory() // an idle server would keep what the backup used
	err := verify(ctx)
	if err == nil {
		err = k.add(ctx, 0)
	}
	if err != nil && ctx.Err() == nil {
		k.failing.Store(true)
		k.Log.ErrorContext(ctx, "the backup failed, and the earlier ones stay", "error", err)
	}
	return err == nil
}

// BeforeUpgrade backs up a database whose tables are about to be changed from a version.
func (k *Keeper) BeforeUpgrade(ctx context.Context, schema int) error {
	if schema <= lastWithoutUpNote {
		_ = k.Dir.RemoveNote(datadir.UpNote) // any is from before the host went back to that release, and the time since was not lost
	}
	if k.Keep == 0 {
		return nil
	}
	k.Log.InfoContext(ctx, "backing up the database and upgrading it: the site opens when that is done")
	err := k.add(ctx, schema)
	k.failing.Store(err != nil)
	return err
}

// add makes a backup, and only then removes those that it makes needless.
func (k *Keeper) add(ctx context.Context, schema int) error {
	if err := os.MkdirAll(k.Folder, 0o700); err != nil {
		return fmt.Errorf("cannot write in %s: %w", k.Folder, datadir.Cause(err))
	}
	if err := k.checkRoom(); err != nil {
		return err
	}
	earlier := readShelf(k.Folder)
	next := shelved{number: 1, made: k.Now(), schema: schema}
	if len(earlier) > 0 {
		next.number = earlier[0].number + 1
	}
	file := filepath.Join(k.Folder, next.name())
	if err := Write(ctx, k.Dir, file, next.made); err != nil {
		return err
	}
	k.failing.Store(false)
	k.Log.InfoContext(ctx, "backed up", "file", file)

	kept := 1
	for i, each := range earlier {
		// An upgrade that fails at every restart must not push the days before it out.
		repeated := i == 0 && schema != 0 && each.schema == schema && len(earlier) >= k.Keep
		if !repeated && kept < k.Keep {
			kept++
		} else if err := os.Remove(filepath.Join(k.Folder, each.name())); err != nil {
			k.Log.WarnContext(ctx, "an old backup cannot be removed", "error", err)
		}
	}
	k.advising.Lock()
	defer k.advising.Unlock()
	k.checked = time.Time{}
	return nil
}

// checkRoom allows for a plain copy of the database and a packed one, which exist together for a moment.
func (k *Keeper) checkRoom() error {
	datadir.ClearScratch(k.Folder, scratchPrefix) // or what a killed backup left could keep every later one from starting
	free, err := datadir.FreeSpace(k.Folder)
	if errors.Is(err, errors.ErrUnsupported) {
		return nil
	} else if err != nil {
		return fmt.Errorf("cannot tell the free space in %s: %w", k.Folder, err)
	}
	needed := int64(spareRoom)
	for _, path := range databaseFiles(k.Dir) {
		if info, err := os.Stat(path); err == nil {
			needed += 2 * info.Size()
		}
	}
	if free < needed {
		return fmt.Errorf("%s has %d MiB free, and a backup needs %d: free some space on the disk, or choose another with --backup-dir",
			k.Folder, free>>20, needed>>20+1)
	}
	return nil
}

// RestoreCommand returns the command that restores the newest good backup. With none, it names no file.
func (k *Keeper) RestoreCommand() string {
	k.advising.Lock()
	defer k.advising.Unlock()
	if time.Since(k.checked) > adviceLasts {
		k.newest, k.checked = newestWhole(k.Folder), time.Now()
	}
	if k.newest == "" {
		return "baseball restore"
	}
	return "baseball restore --data-dir " + shellPath(string(k.Dir)) + " " + shellPath(k.newest)
}

var plainPath = regexp.MustCompile(`^[\pL\d/\\:._-]+$`)

// shellPath writes a path so that it can be pasted into a shell, in any folder.
func shellPath(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if plainPath.MatchString(path) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
