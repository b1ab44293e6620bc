package backup

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"numberbaseball/web/internal/store"
)

func newKeeper(t *testing.T, keep int) *Keeper {
	t.Helper()
	dir := newFolder(t, "first")
	return &Keeper{Dir: dir, Folder: dir.Backups(), Keep: keep, Now: time.Now, Log: slog.New(slog.DiscardHandler)}
}

func sound(context.Context) error { return nil }

// runFor runs a keeper for a while of a synctest bubble's time.
func runFor(t *testing.T, k *Keeper, length time.Duration, verify func(context.Context) error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), length)
	defer cancel()
	k.Run(ctx, verify)
}

func wantShelf(t *testing.T, k *Keeper, when, want string) {
	t.Helper()
	numbers := []int{}
	for _, each := range readShelf(k.Folder) {
		numbers = append(numbers, each.number)
	}
	if got := fmt.Sprint(numbers); got != want {
		t.Errorf("%s, the backups are %s, want %s", when, got, want)
	}
}

func TestABackupIsMadeSoonAfterAStartAndThenDailyAndTheLatestStay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := newKeeper(t, 3)
		runFor(t, k, time.Minute, sound)
		wantShelf(t, k, "after a first start", "[1]")
		own := filepath.Join(k.Folder, "baseball-mine.tar.gz")
		must(t, os.WriteFile(own, []byte("mine"), 0o600))
		runFor(t, k, 23*time.Hour, sound)
		wantShelf(t, k, "after a restart", "[1]")
		runFor(t, k, 3*24*time.Hour, sound)
		wantShelf(t, k, "on the fourth day", "[4 3 2]")
		read(t, own)
		k.Keep = 0
		runFor(t, k, 48*time.Hour, sound)
		must(t, k.BeforeUpgrade(t.Context(), 8))
		wantShelf(t, k, "with backups off", "[4 3 2]")
	})
}

func TestAClockThatStepsNeitherDeletesBackupsNorStopsThem(t *testing.T) {
	for _, step := range []time.Duration{400 * 24 * time.Hour, -400 * 24 * time.Hour, -20 * time.Hour} {
		synctest.Test(t, func(t *testing.T) {
			k := newKeeper(t, 3)
			var offset atomic.Int64
			k.Now = func() time.Time { return time.Now().Add(time.Duration(offset.Load())) }
			go runFor(t, k, 100*time.Hour, sound)
			time.Sleep(time.Hour)
			offset.Store(int64(step))
			time.Sleep(time.Minute)
			offset.Store(0)
			time.Sleep(time.Hour)
			wantShelf(t, k, "after a minute's step", "[1]")
			offset.Store(int64(step))
			time.Sleep(23*time.Hour + 10*time.Minute)
			wantShelf(t, k, "a day into a lasting step", "[2 1]")
		})
	}
}

func TestADamagedDatabaseReplacesNoBackupAndTheFailureShowsUntilOneIsMade(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := newKeeper(t, 1)
		runFor(t, k, time.Minute, sound)
		runFor(t, k, 30*time.Hour, func(context.Context) error { return store.ErrDamaged })
		wantShelf(t, k, "with damage", "[1]")
		failed := k.Failing()
		runFor(t, k, time.Minute, sound)
		wantShelf(t, k, "once mended", "[2]")
		if !failed || k.Failing() {
			t.Errorf("failing is %t and then %t", failed, k.Failing())
		}
	})
}

func TestAnUpgradeThatIsTriedAgainAndAgainPushesNoDayOut(t *testing.T) {
	k := newKeeper(t, 3)
	must(t, errors.Join(k.add(t.Context(), 0), k.add(t.Context(), 0)))
	for range 3 {
		must(t, k.BeforeUpgrade(t.Context(), 8))
	}
	wantShelf(t, k, "after three tries", "[5 2 1]")
}

func TestASecondUpgradeKeepsTheFirstOnesCopyWhileThereIsRoom(t *testing.T) {
	k := newKeeper(t, 3)
	must(t, errors.Join(k.BeforeUpgrade(t.Context(), 8), k.BeforeUpgrade(t.Context(), 8)))
	wantShelf(t, k, "after an older backup was restored and upgraded", "[2 1]")
}

func TestTheAdviceNamesTheNewestBackupThatIsWhole(t *testing.T) {
	k := newKeeper(t, 3)
	k.Folder = filepath.Join(t.TempDir(), "Kim's backups")
	k.Now = func() time.Time { return noon }
	if got := k.RestoreCommand(); got != "baseball restore" {
		t.Errorf("with no backup: %s", got)
	}
	must(t, errors.Join(k.add(t.Context(), 0), k.add(t.Context(), 0)))
	must(t, os.Truncate(filepath.Join(k.Folder, "baseball-000002-20260101-120000.tar.gz"), 1000))
	got := filepath.ToSlash(strings.Replace(k.RestoreCommand(), `'\''`, "’", 1))
	if !strings.HasSuffix(got, `Kim’s backups/baseball-000001-20260101-120000.tar.gz'`) {
		t.Errorf("the command is %s", got)
	}
}
