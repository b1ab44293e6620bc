package store

import (
	"fmt"
	"testing"

	"numberbaseball/web/model/club"
)

func TestWhatIsDueSoonestComesFirstAndWhatIsOverdueLast(t *testing.T) {
	s, _ := newStore(t)
	ctx := t.Context()
	id := must(s.CreateClub(ctx, ann, NewClub{Kind: club.Class, Title: "5-3", Name: "Ann"}, 0, noon, seeded()))
	ok(t, s.JoinClub(ctx, bob, id, "Bob", 0))
	today := club.DateOf(noon)
	for i, lesson := range []string{"counts", "counts", "counts", "counts", "outs"} {
		due := today.Plus([]int{-9, 5, -1, 0, 0}[i])
		must(s.Assign(ctx, ann, NewAssignment{Assignment: club.Assignment{Club: id, Task: must(club.ParseLesson(lesson)), Due: due}}, noon))
	}
	for drill := 1; drill <= 3; drill++ {
		ok(t, s.SaveLesson(ctx, bob, "outs", drill, noon))
	}
	var order []int
	for _, work := range must(s.Unfinished(ctx, bob)).Pending(today) {
		order = append(order, work.Number)
	}
	equal(t, "the pupil's", fmt.Sprint(order), "[4 2 3 1]")
	equal(t, "the teacher's", len(must(s.Unfinished(ctx, ann))), 0)
}
