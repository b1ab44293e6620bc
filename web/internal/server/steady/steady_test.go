package steady_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/server/steady"
)

func TestACrashLosesOnlySecondsWhileADeadlineNeedsTheNote(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := datadir.Dir(t.TempDir())
		var lost time.Duration
		giveBack := func(_ context.Context, gap steady.Gap) error { lost = gap.Lost; return nil }
		clock := steady.New(time.Now, dir, giveBack)
		clock.Need(time.Now().Add(3 * time.Minute))
		var running sync.WaitGroup
		running.Go(func() { clock.Run(t.Context()) })
		t.Cleanup(running.Wait)
		time.Sleep(100 * time.Second)
		synctest.Wait()

		anHourLater := func() time.Time { return time.Now().Add(time.Hour) }
		if err := steady.New(anHourLater, dir, giveBack).CatchUp(t.Context()); err != nil || lost < time.Hour || lost > time.Hour+5*time.Second {
			t.Errorf("lost %v, %v", lost, err)
		}
	})
}

func TestAGapIsOwedUntilItHasBeenGivenBackOnce(t *testing.T) {
	now := time.Now()
	var lost time.Duration
	failure := errors.New("the database is down")
	clock := steady.New(func() time.Time { return now }, datadir.Dir(t.TempDir()), func(_ context.Context, gap steady.Gap) error {
		if failure == nil {
			lost += gap.Lost
		}
		return failure
	})
	now = now.Add(time.Minute)
	if clock.CatchUp(t.Context()) == nil || !clock.Behind() {
		t.Error("a failure settled the gap")
	}
	now = now.Add(time.Hour)
	failure = nil
	if err := errors.Join(clock.CatchUp(t.Context()), clock.CatchUp(t.Context())); err != nil || lost.Round(time.Second) != 61*time.Minute || clock.Behind() {
		t.Errorf("gave back %v, %v", lost, err)
	}
}

func TestANightAsleepIsBelievedWithinMinutes(t *testing.T) {
	now := time.Now()
	clock := steady.New(func() time.Time { return now }, datadir.Dir(t.TempDir()), nil)
	now = now.Add(10 * time.Hour)
	if doubt := now.Sub(clock.Surely()); doubt < 10*time.Hour {
		t.Errorf("on waking, it doubts only %v", doubt)
	}
	for range 7 * 60 {
		now = now.Add(time.Second)
		clock.Now()
	}
	if doubt := now.Sub(clock.Surely()); doubt > time.Second {
		t.Errorf("after seven minutes, it still doubts %v", doubt)
	}
}
