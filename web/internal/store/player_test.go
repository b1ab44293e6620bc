package store

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

func TestRecoveryLinkWorksUntilItIsReplaced(t *testing.T) {
	s, path := newStore(t)
	ctx, random := t.Context(), seeded()
	first := must(s.NewRecoveryToken(ctx, ann, noon, random))
	equal(t, "player", must(s.RecoveryPlayer(ctx, first)), ann)
	equal(t, "again, in capitals", must(s.RecoveryPlayer(ctx, strings.ToUpper(first))), ann)

	second := must(s.NewRecoveryToken(ctx, ann, noon.Add(time.Hour), random))
	equal(t, "player", must(s.RecoveryPlayer(ctx, second)), ann)
	equal(t, "made", must(s.RecoveryTokenMade(ctx, ann)), noon.Add(time.Hour))
	for _, token := range []string{first, second[1:], "", "\x00\xff"} {
		_, err := s.RecoveryPlayer(ctx, token)
		wantError(t, err, ErrNotFound)
	}
	ok(t, s.Close())
	equal(t, "the file holds the token", bytes.Contains(must(os.ReadFile(path)), []byte(second)), false)
}

func TestMergeKeepsTheEarlierOfTwoResults(t *testing.T) {
	s, _ := newStore(t)
	ctx := t.Context()
	save(t, s, ann, solo(1, 5), daily(2, 1, 8), daily(7, 2, 1), challenged(8, 9, 1))
	save(t, s, bob, solo(1, 5), daily(3, 1, 1), daily(4, 2, 6), challenged(5, 9, 7), daily(6, 3, 4))
	must(s.Merge(ctx, bob, ann, noon))

	equal(t, "results", resultsOf(t, s, ann),
		[]record.Result{solo(1, 5), daily(2, 1, 8), daily(4, 2, 6), challenged(5, 9, 7), daily(6, 3, 4)})
	equal(t, "streak", must(s.Record(ctx, ann, 3)).Streak.Current, 3)
	equal(t, "day 1", must(s.DailyTally(ctx, 1)), record.Tally{Games: 1, Wins: 1, Histogram: []int{8: 1}})
	equal(t, "day 2", must(s.DailyTally(ctx, 2)), record.Tally{Games: 1, Wins: 1, Histogram: []int{6: 1}})
}

func TestMergedIDsAndLinksKeepWorking(t *testing.T) {
	s, _ := newStore(t)
	ctx := t.Context()
	token := must(s.NewRecoveryToken(ctx, cho, noon, seeded()))
	challenge := must(s.CreateChallenge(ctx, cho, "", wonIn(3), noon, seeded()))
	for _, pair := range [][2]record.PlayerID{{cho, bob}, {bob, ann}, {bob, ann}, {ann, cho}, {ann, ann}} {
		must(s.Merge(ctx, pair[0], pair[1], noon))
	}
	save(t, s, cho, solo(1, 5))
	for _, player := range []record.PlayerID{ann, bob, cho} {
		equal(t, "id", must(s.Player(ctx, player)), ann)
		equal(t, "results", resultsOf(t, s, player), []record.Result{solo(1, 5)})
		equal(t, "author", must(s.Challenge(ctx, player, challenge)).Mine, true)
	}
	equal(t, "link", must(s.RecoveryPlayer(ctx, token)), ann)

	must(s.NewRecoveryToken(ctx, ann, noon, strings.NewReader(strings.Repeat("x", tokenSize))))
	_, err := s.RecoveryPlayer(ctx, token)
	wantError(t, err, ErrNotFound)
}

func TestEraseLeavesNoTraceAndSparesOthers(t *testing.T) {
	s, path := newStore(t)
	ctx := t.Context()
	player, former := record.PlayerID([]byte("an-erased-player")), record.PlayerID([]byte("an-erased-old-id"))
	must(s.NewRecoveryToken(ctx, player, noon, seeded()))
	challenge := must(s.CreateChallenge(ctx, player, "an-erased-name", wonIn(3), noon, seeded()))
	save(t, s, former, solo(1, 5), daily(2, 1, 4))
	must(s.Merge(ctx, former, player, noon))
	createRoom(t, s, player, room.Settings{}, "an-erased-nick")
	kept := []record.Result{daily(1, 1, 4), challenged(2, challenge, 6)}
	save(t, s, bob, kept...)

	must(s.Erase(ctx, former, noon))
	equal(t, "record", must(s.Record(ctx, player, 1)), record.Record{})
	equal(t, "the day's players", must(s.DailyTally(ctx, 1)).Games, 1)
	equal(t, "another's results", resultsOf(t, s, bob), kept)
	for _, file := range []string{path, path + "-wal"} {
		equal(t, "traces in "+file, bytes.Count(must(os.ReadFile(file)), []byte("an-erased")), 0)
	}
	ok(t, s.Ready(ctx))
}
