package store

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/signin"
)

// The file is as the first release wrote it. Never write it anew: every later
// release must migrate it and find the same things.
func TestVersion1DatabaseStillOpens(t *testing.T) {
	ctx, path := t.Context(), filepath.Join(t.TempDir(), "baseball.db")
	ok(t, os.WriteFile(path, must(os.ReadFile("testdata/v1.sqlite")), 0o600))
	ok(t, Check(ctx, path))
	s := openAt(t, path)

	equal(t, "results under a merged id", resultsOf(t, s, cho), []record.Result{solo(1, 5), daily(2, 25, 4)})
	equal(t, "day", must(s.DailyTally(ctx, 25)), record.Tally{Games: 1, Wins: 1, Histogram: []int{4: 1}})
	equal(t, "link", must(s.WayIn(ctx, signin.Key{}.Hash("3gdx5ttng2fkygtpigpmmj6hnmn7wh5d"))).Player, ann)

	id := must(record.ParseChallengeID("v63qxkkd6t"))
	equal(t, "challenge", must(s.Challenges(ctx, ann)),
		[]record.Challenge{{ID: id, Name: "민지", Game: wonIn(4), Created: noon, Mine: true, Plays: 1}})

	_, err := s.Room(ctx, ann, "DNMHKP")
	wantError(t, err, ErrRoomExpired)
	duel := must(s.Rooms(ctx, bob))[0]
	equal(t, "code", duel.Code(), "4CDDJ7")
	equal(t, "deadline", duel.Deadline().UTC(), noon.Add(time.Minute))
	play(t, s, bob, duel.Code(), guess(roomSecret))
	equal(t, "the duel, played to its end", must(s.Record(ctx, ann)).Duels, record.Tally{Games: 1, Draws: 1})
}
