package store

import (
	"fmt"
	"testing"

	"numberbaseball/web/internal/store/storetest"
)

func BenchmarkStoredGames(b *testing.B) {
	const own, today = 10_000, 1000
	for _, total := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(total), func(b *testing.B) {
			s, path := newStore(b)
			storetest.Seed(b, path, ann, own, total, today)
			equal(b, "games", must(s.Record(b.Context(), ann, today)).Games, own)
			b.Run("Record", func(b *testing.B) {
				for b.Loop() {
					must(s.Record(b.Context(), ann, today))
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
					var player PlayerID
					must(random.Read(player[:]))
					ok(b, s.SaveResults(b.Context(), player, result))
				}
			})
		})
	}
}
