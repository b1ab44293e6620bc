package store

import (
	"strings"
	"testing"
	"time"

	"numberbaseball/web/model/record"
)

func TestChallengeShowsHowEachDid(t *testing.T) {
	s, _ := newStore(t)
	ctx := t.Context()
	id := must(s.CreateChallenge(ctx, ann, NewChallenge{Name: "민지", Game: wonIn(4)}, noon, seeded()))
	bobs, chos := with(challenged(1, id, 6), func(r *record.Result) { r.Name = "Bob" }), challenged(2, id, 3)
	save(t, s, bob, bobs, solo(record.GameID(id), 1))
	save(t, s, cho, chos, challenged(3, id+1, 1))

	want := record.Challenge{ID: id, Name: "민지", Game: wonIn(4), Created: noon, Plays: 2}
	equal(t, "to a friend", must(s.Challenge(ctx, bob, id)), want)
	want.Mine = true
	equal(t, "to its author", must(s.Challenges(ctx, ann)), []record.Challenge{want})
	equal(t, "plays", must(s.ChallengePlays(ctx, bob, id, 0)), []record.ChallengePlay{{Result: chos}, {Result: bobs, Mine: true}})
	equal(t, "a friend's secret", want.NewGame().Secret(), wonIn(4).Secret())
	equal(t, "a friend's attempts", want.NewGame().Attempts(), 0)

	_, err := s.Challenge(ctx, bob, id+1)
	wantError(t, err, ErrNotFound)
}

func TestChallengeNeverTakesAnotherOnesID(t *testing.T) {
	s, _ := newStore(t)
	first := must(s.CreateChallenge(t.Context(), ann, NewChallenge{Game: wonIn(4)}, noon, seeded()))
	second := must(s.CreateChallenge(t.Context(), bob, NewChallenge{Game: wonIn(5)}, noon, seeded()))
	equal(t, "first", must(s.Challenge(t.Context(), cho, first)).Game, wonIn(4))
	equal(t, "second", must(s.Challenge(t.Context(), cho, second)).Game, wonIn(5))
}

func TestChallengesAreLimitedPerDay(t *testing.T) {
	s, _ := newStore(t)
	ctx, random := t.Context(), seeded()
	for range ChallengesPerDay {
		must(s.CreateChallenge(ctx, ann, NewChallenge{Game: wonIn(4)}, noon, random))
	}
	_, err := s.CreateChallenge(ctx, ann, NewChallenge{Game: wonIn(4)}, noon.Add(23*time.Hour), random)
	wantError(t, err, ErrTooManyChallenges)
	must(s.CreateChallenge(ctx, bob, NewChallenge{Game: wonIn(4)}, noon, random))
	latest := must(s.CreateChallenge(ctx, ann, NewChallenge{Game: wonIn(4)}, noon.Add(24*time.Hour), random))
	equal(t, "listed first", must(s.Challenges(ctx, ann))[0].ID, latest)
}

func TestChallengeLinksNeverChange(t *testing.T) {
	for id, text := range map[record.ChallengeID]string{0: "0000000000", 32*10 + 18: "00000000aj", 1<<50 - 1: "zzzzzzzzzz"} {
		equal(t, "text", id.String(), text)
		equal(t, "id", must(record.ParseChallengeID(strings.ToUpper(text))), id)
	}
}

func FuzzParseChallengeID(f *testing.F) {
	for _, text := range []string{"00000000aj", "ZZZZZZZZZZ", "", "000000000", "00000000000", "000000000l", "0000000가"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if id, err := record.ParseChallengeID(text); err != nil {
			wantError(t, err, record.ErrNoChallenge)
		} else {
			equal(t, "text", id.String(), strings.ToLower(text))
		}
	})
}
