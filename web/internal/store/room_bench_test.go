package store

import (
	"fmt"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// BenchmarkLesson times one guess and its commit, and one read, in a race of 40 in 8 teams who have each guessed four times.
func BenchmarkLesson(b *testing.B) {
	for _, round := range []int{1, 2, 120} {
		s, path := newStore(b)
		lesson := lessonInRound(round)
		ok(b, s.write(b.Context(), func(c *conn) error {
			_, err := c.saveRoom(Room{}, lesson, noon)
			return err
		}))
		storetest.Exec(b, path, `PRAGMA wal_checkpoint(TRUNCATE)`)
		lesson = must(room.FromBytes(lesson.Bytes()))
		b.Run(fmt.Sprint("guess in round ", round), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				must(s.UpdateRoom(b.Context(), ann, lesson.Code(), noon, func(Room) (room.Room, error) {
					return lesson.Guess(ann, room.AnyRound, room.AnyPuzzle, engine.Rules{}.CodeAt(5+i%700), noon)
				}))
			}
			b.ReportMetric(float64(len(lesson.Bytes())), "stored-B")
		})
		b.Run(fmt.Sprint("read in round ", round), func(b *testing.B) {
			for b.Loop() {
				must(s.Room(b.Context(), ann, lesson.Code())).View(ann)
			}
		})
	}
}

func lessonInRound(round int) room.Room {
	secret := engine.Rules{}.CodeAt(0)
	r := must(room.New("K7MX4A", room.Settings{Kind: match.Race}, ann, "Ann", noon))
	for i := range byte(match.MaxSeats - 1) {
		r = must(r.Join(record.PlayerID{9, i}, "Kim", noon))
	}
	r = must(r.SetUp(ann, room.SetupForm{Teams: "8"}))
	playRound := func(guesses ...engine.Code) {
		r = must(r.Start(ann, room.AnyRound, secret, noon))
		for _, player := range r.Players() {
			for _, guess := range guesses {
				r = must(r.Guess(player, room.AnyRound, room.AnyPuzzle, guess, noon))
			}
		}
	}
	for range round - 1 {
		playRound(secret)
	}
	playRound(engine.Rules{}.Codes()[1:5]...)
	return r
}
