package room_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/match"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/model/room"
)

// dealFor gives every seat the same puzzle twice, and the secret 123 or one after it.
func dealFor(r room.Room) room.Deal {
	setup := r.Setup()
	play := must(room.PlayOf(must(puzzle.Make(setup.Rules, 1, 1))))
	deal := room.Deal{For: setup, Secret: setup.Rules.CodeAt(0), Pastimes: []room.Play{play}}
	for seat := range 8 {
		deal.Secrets = append(deal.Secrets, setup.Rules.CodeAt(seat))
		deal.PuzzleSets = append(deal.PuzzleSets, []room.Play{play, play})
	}
	return deal
}

func classRound(form room.SetupForm) room.Room {
	r := must(lobby(0).SetUp(ann, form))
	return must(r.StartRound(ann, anyRound, dealFor(r), noon))
}

// classFixtures hold every part of the class section.
func classFixtures() map[string]room.Room {
	rules := engine.Rules{}
	puzzles := classRound(room.SetupForm{Round: "puzzle", Level: "2", Teams: "2", Clock: "120"})
	puzzles = must(puzzles.Guess(bo, anyRound, 1, dealFor(puzzles).Pastimes[0].Game.Secret(), noon.Add(time.Second)))
	puzzles = must(must(puzzles.Rename(ann, 2, "보")).Remove(ann, 3, noon))

	together := must(classRound(room.SetupForm{Round: "together"}).Guess(ann, anyRound, room.AnyPuzzle, rules.CodeAt(719), noon))
	steps := deduce.Explain(rules, together.View(ann).Class.Board.Clues, deduce.Options{}).Steps
	together = must(must(together.Reveal(ann, anyRound, 1, 0, 0, steps, noon)).Guess(bo, anyRound, room.AnyPuzzle, rules.CodeAt(5), noon))

	apart := must(classRound(room.SetupForm{Secrets: "own", Teams: "2"}).Guess(bo, anyRound, room.AnyPuzzle, rules.CodeAt(1), noon))
	apart = must(endRound(apart).SetNaming(ann, room.Naming{Frozen: true, SuggestedOnly: true}))
	return map[string]room.Room{"testdata/puzzles.v2": puzzles, "testdata/together.v2": together, "testdata/apart.v2": apart}
}

func TestAReportsPlaysStillOpen(t *testing.T) {
	plays := must(room.PlaysFromBytes([]byte{1, 1, 9, 1, 0, 0, 0, 0, 2, 207, 0, 0, 1}))
	if len(plays) != 1 || engine.FormatClues(plays[0].Clues()) != "987:0B0S" || !plays[0].Solved() {
		t.Errorf("they open as %+v", plays)
	}
	if _, err := room.PlaysFromBytes([]byte{2, 0}); !errors.Is(err, room.ErrDamaged) {
		t.Errorf("a newer version gives %v", err)
	}
}

func randomClassMove(r room.Room, random *rand.Rand, now time.Time) (room.Room, error) {
	players := []room.PlayerID{ann, bo, cy, di, player(7)}
	who := players[random.IntN(len(players))]
	pick := func(values ...string) string { return values[random.IntN(len(values))] }
	view := r.View(who)
	rules := view.Match.Rules
	code := rules.CodeAt(random.IntN(5) * random.IntN(100))
	if random.IntN(2) == 0 && view.Class.Played != room.TogetherRound {
		code = must(puzzle.Make(rules, 1, 1)).Answer
	}
	number := 1 + random.IntN(len(view.Members)+3)
	moves := []func() (room.Room, error){
		func() (room.Room, error) { return r.Join(who, pick("A", "B"), now) },
		func() (room.Room, error) { return r.Join(who, "C", now) },
		func() (room.Room, error) { return r.Leave(who, now), nil },
		func() (room.Room, error) { return r.Erase(who, now), nil },
		func() (room.Room, error) { return r.Replace(who, players[random.IntN(len(players))], now), nil },
		func() (room.Room, error) { return r.SetPlaying(who, random.IntN(3) > 0) },
		func() (room.Room, error) { return r.Resign(who, anyRound, now) },
		func() (room.Room, error) { return r.Guess(who, anyRound, room.AnyPuzzle, code, now) },
		func() (room.Room, error) { return r.Guess(who, anyRound, room.AnyPuzzle, code, now) },
		func() (room.Room, error) { return r.Guess(who, anyRound, 1, code, now) },
		func() (room.Room, error) { return r.AnswerPastime(who, room.AnyPuzzle, code) },
		func() (room.Room, error) { return r.Remove(r.Host(), number, now) },
		func() (room.Room, error) { return r.Readmit(r.Host(), number) },
		func() (room.Room, error) { return r.Rename(r.Host(), number, "D") },
		func() (room.Room, error) { return r.SetTeam(r.Host(), number, random.IntN(4)) },
		func() (room.Room, error) { return r.SetNaming(r.Host(), room.Naming{Frozen: random.IntN(2) == 0}) },
		func() (room.Room, error) { return r.EndRound(who, anyRound, now) },
		func() (room.Room, error) { return r.StartRound(r.Host(), anyRound, dealFor(r), now) },
		func() (room.Room, error) {
			return r.SetUp(r.Host(), room.SetupForm{
				Length: pick("3", "4"), Innings: pick("0", "9"), Clock: pick("0", "120"), Teams: pick("0", "2", "3"),
				Round: pick("race", "puzzle", "together"), Secrets: pick("shared", "own"),
			})
		},
	}
	return moves[random.IntN(len(moves))]()
}

func TestAnyLessonSurvivesARestartAfterEveryMove(t *testing.T) {
	ended := map[room.RoundKind]bool{}
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 0))
		r := lobby(0)
		for step := range 200 {
			now := noon.Add(time.Duration(step) * 7 * time.Second)
			r = r.Tick(now)
			before := r.Bytes()
			next, refusal := randomClassMove(r, random, now)
			if !slices.Equal(r.Bytes(), before) || refusal != nil && !slices.Equal(next.Bytes(), before) {
				t.Fatalf("seed %d, step %d changed the room that it was given (%v)", seed, step, refusal)
			}
			for _, report := range next.FinishedRounds() {
				ended[report.Kind] = true
			}
			var err error
			if r, err = room.FromBytes(next.Bytes()); err != nil {
				t.Fatalf("seed %d, step %d: %+v: %v", seed, step, next, err)
			}
			if !reflect.DeepEqual(r.View(bo), next.View(bo)) {
				t.Fatalf("seed %d, step %d:\n got %+v\nwant %+v", seed, step, r.View(bo), next.View(bo))
			}
			if view := r.View(r.Host()); len(view.Members) == 0 && view.Match.Phase == match.Running {
				t.Fatalf("seed %d, step %d: a round goes on in an empty room", seed, step)
			}
		}
	}
	if len(ended) != 3 {
		t.Errorf("the kinds of round that ended: %v", ended)
	}
}
