package store

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

func BenchmarkStoredGames(b *testing.B) {
	const own, today = 10_000, 1000
	for _, total := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(total), func(b *testing.B) {
			s, path := newStore(b)
			storetest.Seed(b, path, ann, own, total, today)
			equal(b, "games", must(s.Record(b.Context(), ann)).Games, own)
			b.Run("Record", func(b *testing.B) {
				for b.Loop() {
					must(s.Record(b.Context(), ann))
				}
			})
			b.Run("DailyTally", func(b *testing.B) {
				for b.Loop() {
					must(s.DailyTally(b.Context(), today))
				}
			})
			b.Run("SaveResults", func(b *testing.B) {
				random, result := seeded(), solo(1, 5)
				for b.Loop() {
					var player record.PlayerID
					must(random.Read(player[:]))
					ok(b, errorOf(s.SaveResults(b.Context(), player, result)))
				}
			})
		})
	}
}

// BenchmarkMove reports how long a move waits for its commit while 500 duels
// move at random moments, on average once in two seconds or ten times as often.
func BenchmarkMove(b *testing.B) {
	for _, every := range []time.Duration{2 * time.Second, 200 * time.Millisecond} {
		b.Run(every.String(), func(b *testing.B) {
			s, _ := newStore(b)
			random, players := seeded(), [2]record.PlayerID{}
			var duels []func() []time.Duration
			for i := range 500 {
				must(random.Read(players[0][:]))
				must(random.Read(players[1][:]))
				code := must(s.CreateRoom(b.Context(), players[0], room.Settings{Clock: time.Minute}, "Host", noon, random)).Code()
				beginDuel(b, s, code, players[0], players[1])
				duels = append(duels, pacedDuel(b, s, code, players, every, rand.New(rand.NewPCG(uint64(i), 0))))
			}
			waits := make([][]time.Duration, len(duels))
			var running sync.WaitGroup
			for i, duel := range duels {
				running.Go(func() { waits[i] = duel() })
			}
			running.Wait()
			sorted := slices.Sorted(slices.Values(slices.Concat(waits...)))
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(sorted[len(sorted)/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(sorted[len(sorted)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}

// pacedDuel returns a function that plays for ten seconds and times each move.
func pacedDuel(b *testing.B, s *Store, code room.Code, players [2]record.PlayerID, every time.Duration, random *rand.Rand) func() []time.Duration {
	return func() (waits []time.Duration) {
		start := time.Now()
		for i := range int(10 * time.Second / every) {
			due := start.Add(time.Duration(i)*every + time.Duration(random.Int64N(int64(every))))
			time.Sleep(time.Until(due))
			_, err := s.UpdateRoom(b.Context(), players[i%2], code, noon, guess(engine.Rules{}.CodeAt(i)))
			equal(b, "a move's error", err, nil)
			waits = append(waits, time.Since(due))
		}
		return waits
	}
}
