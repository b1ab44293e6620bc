package coach

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/solver"
	"numberbaseball/web/internal/server/limit"
)

// outsideTheBook has 88 candidates and the total 267.
const outsideTheBook = "0123:1B0S 1456:2B0S 5738:2B0S"

func position(t *testing.T, length, text string) (engine.Rules, []engine.Clue) {
	t.Helper()
	rules, err := engine.ParseRules(length, "", "")
	if err != nil {
		t.Fatal(err)
	}
	clues, err := rules.ParseClues(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules, clues
}

// patient has deadlines that a slow machine does not reach.
func patient() *Coach {
	return New(Config{Searches: 1, HintTime: time.Minute, ReviewTime: time.Minute})
}

// occupy takes a pool's one worker until the returned function is called.
func occupy(p limit.Pool) (release func()) {
	release, err := p.Enter(context.Background())
	if err != nil {
		panic(err)
	}
	return release
}

func TestFullPoolGivesAnEstimateThenBusyAndRecovers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := patient()
		rules, clues := position(t, "4", outsideTheBook)
		freeSearch := occupy(c.searches)
		if advice, err := c.Advise(t.Context(), rules, clues); err != nil || advice.Proven || advice.Candidates != 88 {
			t.Errorf("with no search free: %+v, %v", advice, err)
		}
		if steps, err := c.Review(t.Context(), rules, clues, 0); err != nil || steps[2].Proven {
			t.Errorf("with no search free: %+v, %v", steps, err)
		}

		freeScan := occupy(c.scans)
		_, adviceErr := c.Advise(t.Context(), rules, clues)
		_, reviewErr := c.Review(t.Context(), rules, clues, 0)
		_, hintErr := c.Hint(t.Context(), rules, clues, nil)
		if !errors.Is(adviceErr, ErrBusy) || !errors.Is(reviewErr, ErrBusy) || !errors.Is(hintErr, ErrBusy) {
			t.Errorf("with nothing free: %v, %v, %v", adviceErr, reviewErr, hintErr)
		}

		freeSearch()
		freeScan()
		if advice, err := c.Advise(t.Context(), rules, clues); err != nil || !advice.Proven || advice.Total != 267 {
			t.Errorf("afterwards: %+v, %v", advice, err)
		}
		if steps, err := c.Review(t.Context(), rules, clues, 0); err != nil || !steps[2].Proven {
			t.Errorf("afterwards: %+v, %v", steps, err)
		}
	})
}

func TestRememberedAnswersNeedNoWorker(t *testing.T) {
	c := patient()
	rules, clues := position(t, "4", outsideTheBook)
	first, _ := c.Advise(t.Context(), rules, clues)
	steps, _ := c.Review(t.Context(), rules, clues, 0)
	steps[0].Before = 0 // a caller's copy is its own
	defer occupy(c.searches)()
	defer occupy(c.scans)()
	if again, err := c.Advise(t.Context(), rules, clues); err != nil || again != first {
		t.Errorf("got %+v, %v", again, err)
	}
	if again, err := c.Review(t.Context(), rules, clues, 0); err != nil || again[0].Before != 5040 {
		t.Errorf("got %+v, %v", again, err)
	}
}

func TestCacheIsBoundedAndTellsPositionsApart(t *testing.T) {
	c := patient()
	var rules engine.Rules
	for i := range cachedAdvice + 100 {
		secret, other := rules.CodeAt(i%720), rules.CodeAt(i/720)
		clues := []engine.Clue{{Guess: secret, Score: secret.Score(secret)}, {Guess: other, Score: secret.Score(other)}}
		if advice, err := c.Advise(t.Context(), rules, clues); err != nil || advice.Guess != secret {
			t.Fatalf("%v: %+v, %v", clues, advice, err)
		}
	}
	if c.advice.Len() != cachedAdvice {
		t.Errorf("the cache holds %d", c.advice.Len())
	}
}

func TestCancelledRequestEndsItsSearchAndFreesTheWorker(t *testing.T) {
	c := patient()
	rules, clues := position(t, "5", "01234:2B0S 15678:2B1S") // far too many to prove
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for c.searches.Working() == 0 && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
		}
		cancel()
	}()
	_, err := c.Review(ctx, rules, clues, 0)
	if cancel(); !errors.Is(err, context.Canceled) || c.searches.Working() > 0 || c.reviews.Len() > 0 {
		t.Errorf("got %v, with %d searches running", err, c.searches.Working())
	}
}

func TestDeadlineGivesAnEstimate(t *testing.T) {
	rules, clues := position(t, "4", outsideTheBook)
	if advice, err := New(Config{HintTime: time.Nanosecond}).Advise(t.Context(), rules, clues); err != nil || advice.Proven {
		t.Errorf("got %+v, %v", advice, err)
	}
}

func TestAReloadStartsNoSearchUntilAnEstimateIsOld(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := New(Config{Searches: 1, HintTime: -1, ReviewTime: -1}) // every search runs out of time
		rules, clues := position(t, "4", outsideTheBook)
		ask := func() error {
			_, adviceErr := c.Advise(t.Context(), rules, clues)
			_, reviewErr := c.Review(t.Context(), rules, clues, 0)
			return errors.Join(adviceErr, reviewErr)
		}
		first := ask()
		defer occupy(c.searches)()
		defer occupy(c.scans)()
		if again := ask(); first != nil || again != nil {
			t.Errorf("at first %v, and again %v", first, again)
		}
		time.Sleep(estimateLife)
		if err := ask(); !errors.Is(err, ErrBusy) {
			t.Errorf("a minute later, nobody tried for a proof: %v", err)
		}
	})
}

func TestConflictingCluesAreNamed(t *testing.T) {
	c := patient()
	rules, clues := position(t, "3", "123:0B0S 124:0B2S")
	_, adviceErr := c.Advise(t.Context(), rules, clues)
	_, reviewErr := c.Review(t.Context(), rules, clues, 0)
	_, hintErr := c.Hint(t.Context(), rules, clues, nil)
	for _, err := range []error{adviceErr, reviewErr, hintErr} {
		var conflict solver.ConflictError
		if !errors.As(err, &conflict) || len(conflict.Rows) != 2 {
			t.Errorf("got %v", err)
		}
	}
}

func TestTooManyCluesAreRefused(t *testing.T) {
	rules, clues := position(t, "3", "134:0B0S")
	_, err := patient().Explain(t.Context(), rules, slices.Repeat(clues, engine.MaxClues+1), deduce.Options{})
	if !errors.Is(err, engine.ErrTooManyClues) {
		t.Errorf("got %v", err)
	}
}

func TestPerfectGamesAddUpToThePerfectTotal(t *testing.T) {
	c := patient()
	total := 0
	var rules engine.Rules
	for _, secret := range rules.Codes() {
		clues, err := c.PerfectGame(t.Context(), rules, secret)
		if err != nil || clues[len(clues)-1].Guess != secret {
			t.Fatalf("%v: %v, %v", secret, clues, err)
		}
		total += len(clues)
	}
	if total != 3575 {
		t.Errorf("they take %d guesses", total)
	}
}

func TestWeakerOpponentsMoveEvenWhenTheCoachIsBusy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := patient()
		defer occupy(c.searches)()
		defer occupy(c.scans)()
		rules, clues := position(t, "4", outsideTheBook)
		for _, level := range []solver.Level{solver.LevelEasy, solver.LevelNormal} {
			guess, err := c.Opponent(t.Context(), rules, clues, level, rand.New(rand.NewPCG(1, 2)))
			if err != nil || rules.Check(guess) != nil {
				t.Errorf("%v: %v, %v", level, guess, err)
			}
		}
	})
}

func TestBothPoolsTogetherLeaveAThreadFree(t *testing.T) {
	for threads := 3; threads <= 64; threads++ {
		if searches := searchesOn(threads); searches < 1 || searches > maxSearches || 2*searches >= threads {
			t.Errorf("%d searches on %d threads", searches, threads)
		}
	}
}
