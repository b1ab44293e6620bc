package store

import (
	"slices"
	"testing"
	"time"

	"numberbaseball/templates/i18n"
	"numberbaseball/web/model/record"
)

func TestEveryHoldingHasWordsAndEverySettledMergeItsWarning(t *testing.T) {
	for i, data := range allPlayerData() {
		if data.beforeMerge != nil && data.mergeCost == nil && data.mergeDoubles == nil {
			t.Errorf("entry %d of allPlayerData settles a merge: give it a mergeCost or mergeDoubles to say what is lost", i)
		}
		for _, o := range slices.Concat(data.owns, data.mergeDrops, data.mergeDoubles) {
			for _, language := range i18n.NewCatalog().All() {
				if o.holding != record.Bookkeeping && language.Holdings[o.holding] == nil {
					t.Errorf("%s has no words for %q", language.Tag, o.holding)
				}
			}
		}
	}
}

func TestAMergedPuzzleChartIsThatOfTheRatingThatStays(t *testing.T) {
	s, _ := newStore(t)
	ctx := t.Context()
	for number := range 3 {
		at := noon.Add(time.Duration(number) * time.Minute)
		ok(t, s.SaveAttempt(ctx, ann, record.PuzzleAttempt{Number: number, Answer: "123", Guess: "123", Level: 2, Finished: at}))
		if number > 0 {
			ok(t, s.SaveAttempt(ctx, bob, record.PuzzleAttempt{Number: number - 1, Answer: "123", Level: 2, Finished: at.Add(time.Second)}))
		}
	}
	before := must(s.Training(ctx, ann))
	equal(t, "points", len(before.Ratings), 3)
	must(s.Merge(ctx, ann, bob, noon))
	after := must(s.Training(ctx, bob))
	equal(t, "the chart", after.Ratings, before.Ratings)
	equal(t, "its end", after.Ratings[len(after.Ratings)-1], after.Rating)
}
