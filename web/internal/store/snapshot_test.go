package store

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
)

func TestSnapshotIsOneMomentOfABusyDatabase(t *testing.T) {
	s, path := newStore(t)
	save(t, s, record.PlayerID{}, daily(1, 1, 4))
	var writers sync.WaitGroup
	writers.Go(func() {
		for i := range byte(50) {
			equal(t, "a write during the snapshot", errorOf(s.SaveResults(t.Context(), record.PlayerID{1, i}, daily(1, 1, 4))), nil)
		}
	})
	err := Snapshot(t.Context(), path, path+".copy")
	writers.Wait()
	ok(t, err)
	ok(t, Check(t.Context(), path+".copy"))

	copied := openAt(t, path+".copy")
	games := must(copied.DailyTally(t.Context(), 1)).Games
	equal(t, "holds what came before", games > 0, true)
	equal(t, "results", rowCounts(t, copied)["results"], games)
}

func TestSnapshotNeedsNoWriteLockAndNoServer(t *testing.T) {
	s, path := newStore(t)
	save(t, s, ann, solo(1, 5))
	unlock := storetest.Lock(t, path)
	ok(t, Snapshot(t.Context(), path, path+".locked"))
	unlock()
	ok(t, s.Close())
	ok(t, Snapshot(t.Context(), path, path+".stopped"))
	for _, suffix := range []string{".locked", ".stopped"} {
		equal(t, suffix, resultsOf(t, openAt(t, path+suffix), ann), []record.Result{solo(1, 5)})
	}
}

func TestSnapshotOverwritesAndInventsNothing(t *testing.T) {
	_, path := newStore(t)
	wantError(t, Snapshot(t.Context(), path, path), os.ErrExist)
	ok(t, Check(t.Context(), path))

	empty := t.TempDir()
	wantError(t, Snapshot(t.Context(), filepath.Join(empty, "none.db"), filepath.Join(empty, "copy.db")), os.ErrNotExist)
	equal(t, "files", len(must(os.ReadDir(empty))), 0)
}

func TestCheckFindsDamageAnywhereInTheFile(t *testing.T) {
	s, path := newStore(t)
	save(t, s, ann, solo(1, 5))
	ok(t, Snapshot(t.Context(), path, path+".copy"))
	whole := must(os.ReadFile(path + ".copy"))

	const pageSize = 4096
	for start := pageSize; start < len(whole); start += pageSize {
		holed := append([]byte(nil), whole...)
		clear(holed[start : start+pageSize])
		ok(t, os.WriteFile(path+".copy", holed, 0o600))
		wantError(t, Check(t.Context(), path+".copy"), ErrDamaged)
	}
	ok(t, os.WriteFile(path+".copy", nil, 0o600))
	wantError(t, Check(t.Context(), path+".copy"), ErrForeign)
}

func TestPlayersAreCountedWhateverTheyHoldAndWhicheverReleaseStoredIt(t *testing.T) {
	count := func(path string) [2]int {
		players, recoverable, err := CountPlayers(t.Context(), path)
		return must([2]int{players, recoverable}, err)
	}
	s, path := newStore(t)
	must(s.CreateClub(t.Context(), ann, NewClub{Kind: club.Class, Title: "5-3", Name: "Ann"}, 0, noon, seeded()))
	equal(t, "a teacher who has never played", count(path), [2]int{1, 0})
	saveLink(t, s, ann, "link")
	equal(t, "with a link", count(path), [2]int{1, 1})

	first := filepath.Join(t.TempDir(), "baseball.db")
	ok(t, os.WriteFile(first, must(os.ReadFile("testdata/v1.sqlite")), 0o600))
	before := count(first)
	openAt(t, first)
	equal(t, "the first release's, before and after its upgrade", [2][2]int{before, count(first)}, [2][2]int{{2, 1}, {2, 1}})
}
