package store

import (
	"bytes"
	"context"
	"os"
	"testing"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
	"numberbaseball/web/model/signin"
)

// saveLink gives a player a recovery link, and returns its hash.
func saveLink(t *testing.T, s *Store, player record.PlayerID, token signin.Secret) []byte {
	t.Helper()
	hash := signin.Key{}.Hash(token)
	ok(t, s.SaveWayIn(t.Context(), player, signin.ByLink, hash, noon))
	return hash
}

func TestRecoveryLinkWorksUntilItIsReplaced(t *testing.T) {
	s, _ := newStore(t)
	first := saveLink(t, s, ann, "first")
	equal(t, "player", must(s.WayIn(t.Context(), first)).Player, ann)
	equal(t, "the second's player", must(s.WayIn(t.Context(), saveLink(t, s, ann, "second"))).Player, ann)
	_, err := s.WayIn(t.Context(), first)
	wantError(t, err, ErrNotFound)
}

func TestACardsPlayerNeverMergesAndGetsNoOtherWayIn(t *testing.T) {
	s, _ := newStore(t)
	ctx := t.Context()
	ok(t, s.write(ctx, func(c *conn) error { return c.saveCard(must(signin.Key{}.NewCard(ann, seeded())), noon) }))
	for _, pair := range [][2]record.PlayerID{{ann, bob}, {bob, ann}} {
		_, err := s.Merge(ctx, pair[0], pair[1], noon)
		wantError(t, err, signin.ErrCardPlayer)
	}
	for _, way := range []signin.Way{signin.ByLink, signin.ByCode} {
		wantError(t, s.SaveWayIn(ctx, ann, way, []byte("hash"), noon), signin.ErrCardPlayer)
	}
}

func TestMergeKeepsTheEarlierOfTwoResults(t *testing.T) {
	s, _ := newStore(t)
	ctx := t.Context()
	save(t, s, ann, solo(1, 5), daily(2, 1, 8), daily(7, 2, 1), challenged(8, 9, 1))
	save(t, s, bob, solo(1, 5), daily(3, 1, 1), daily(4, 2, 6), challenged(5, 9, 7), daily(6, 3, 4))
	must(s.Merge(ctx, bob, ann, noon))

	equal(t, "results", resultsOf(t, s, ann),
		[]record.Result{solo(1, 5), daily(2, 1, 8), daily(4, 2, 6), challenged(5, 9, 7), daily(6, 3, 4)})
	equal(t, "streak", record.StreakOf(must(s.Days(ctx, ann)), 3).Current, 3)
	equal(t, "day 1", must(s.DailyTally(ctx, 1)), record.Tally{Games: 1, Wins: 1, Histogram: []int{8: 1}})
	equal(t, "day 2", must(s.DailyTally(ctx, 2)), record.Tally{Games: 1, Wins: 1, Histogram: []int{6: 1}})
}

func TestMergedIDsAndLinksKeepWorking(t *testing.T) {
	s, _ := newStore(t)
	ctx := t.Context()
	link := saveLink(t, s, cho, "first")
	challenge := must(s.CreateChallenge(ctx, cho, NewChallenge{Game: wonIn(3)}, noon, seeded()))
	for _, pair := range [][2]record.PlayerID{{cho, bob}, {bob, ann}, {bob, ann}, {ann, cho}, {ann, ann}} {
		must(s.Merge(ctx, pair[0], pair[1], noon))
	}
	save(t, s, cho, solo(1, 5))
	for _, player := range []record.PlayerID{ann, bob, cho} {
		equal(t, "id", must(s.Player(ctx, player)), ann)
		equal(t, "results", resultsOf(t, s, player), []record.Result{solo(1, 5)})
		equal(t, "author", must(s.Challenge(ctx, player, challenge)).Mine, true)
	}
	equal(t, "link", must(s.WayIn(ctx, link)).Player, ann)

	saveLink(t, s, ann, "second")
	_, err := s.WayIn(ctx, link)
	wantError(t, err, ErrNotFound)
}

func TestEraseLeavesNoTraceAndSparesOthers(t *testing.T) {
	s, path := newStore(t)
	ctx := t.Context()
	player, former := record.PlayerID([]byte("an-erased-player")), record.PlayerID([]byte("an-erased-old-id"))
	saveLink(t, s, player, "token")
	challenge := must(s.CreateChallenge(ctx, player, NewChallenge{Name: "an-erased-name", Game: wonIn(3)}, noon, seeded()))
	save(t, s, former, solo(1, 5), daily(2, 1, 4))
	must(s.Merge(ctx, former, player, noon))
	createRoom(t, s, player, room.Settings{}, "an-erased-nick")
	kept := []record.Result{daily(1, 1, 4), challenged(2, challenge, 6)}
	save(t, s, bob, kept...)

	must(s.Erase(ctx, former, noon))
	equal(t, "record", must(s.Record(ctx, player)), record.Record{})
	equal(t, "the day's players", must(s.DailyTally(ctx, 1)).Games, 1)
	equal(t, "another's results", resultsOf(t, s, bob), kept)
	for _, file := range []string{path, path + "-wal"} {
		equal(t, "traces in "+file, bytes.Count(must(os.ReadFile(file)), []byte("an-erased")), 0)
	}
	ok(t, s.Ready(ctx))
}

// Merge is a sign-in's merge, without the way in that would add a row of its own.
func (s *Store) Merge(ctx context.Context, from, into record.PlayerID, now time.Time) (changed []room.Code, err error) {
	err = s.writeAs(ctx, into, func(c *conn, into record.PlayerID) error {
		changed, err = c.merge(from, into, now)
		return err
	})
	return changed, err
}
