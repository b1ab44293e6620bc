package web_test

import (
	"strconv"
	"testing"

	"numberbaseball/web"
	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/room"
)

// BenchmarkClassReport reloads the report of 40 pupils who missed every puzzle of five level 5 rounds. The target is 50 ms.
func BenchmarkClassReport(b *testing.B) {
	site := webtest.New(b, web.Config{})
	teacher := site.Player(b)
	path := makeRoom(teacher, "race", "length", "5")
	teacher.Post(path+"/play", "on", "false").Want(303)
	pupils := make([]*webtest.Player, 40)
	for i := range pupils {
		pupils[i] = site.Player(b)
		pupils[i].Post(path+"/join", "name", "P"+strconv.Itoa(i)).Want(303)
	}
	rules := storedRoom(site, path).Settings().Rules
	for range 5 {
		teacher.Post(path+"/start", "round", "puzzle", "level", "5").Want(303)
		for i, pupil := range pupils {
			for try := range room.PuzzlesPerRound * room.TriesPerPuzzle {
				pupil.Post(path+"/guess", "guess", rules.CodeAt(701*i+97*try).String())
			}
		}
		teacher.Post(path + "/end").Want(303)
	}
	equal(b, "rows", teacher.Get(path+"/report").Want(200).Find("[data-outcome]").Length(), 200)
	for b.Loop() {
		teacher.Get(path + "/report").Want(200)
	}
}
