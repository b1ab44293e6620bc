// Package coach runs the solver for the server. It bounds how many searches
// run at once, how long each takes and how much is remembered.
//
// Every method stops when its context is cancelled. While the searches are all
// taken, a method gives an estimate; when even estimates queue up, it returns
// [ErrBusy]. Conflicting clues are a [solver.ConflictError].
package coach

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/model/critique"
)

const (
	maxSearches     = 3 // each may hold searchMemory, whatever the number of cores
	searchMemory    = 8 << 20
	cachedAdvice    = 2048
	cachedReviews   = 128
	cachedSummaries = 8192 // about 150 bytes each

	// Most searches take about a millisecond, so a moment's wait usually gets a proof.
	searchWait = 20 * time.Millisecond
	scanWait   = 250 * time.Millisecond
	maxWaiting = 32
)

// ErrBusy means that every worker is taken. Trying again shortly may succeed.
var ErrBusy = errors.New("the coach is busy")

// Config sets the limits. A zero field takes its default.
type Config struct {
	Searches   int           // at once; by default as many as leave a thread free, from 1 to 3
	HintTime   time.Duration // for one position; 150 ms by default
	ReviewTime time.Duration // for a whole game; 1.5 s by default
}

// Coach answers questions about positions and games. It is safe for concurrent
// use, starts no goroutine, and between questions holds only its caches.
type Coach struct {
	config    Config
	searches  limit.Pool // work that runs until a deadline
	scans     limit.Pool // work that is quick without a deadline
	advice    memory[solver.Advice]
	reviews   memory[[]solver.Step]
	summaries *lru.Cache[[sha256.Size]byte, critique.Summary]
}

// New returns a coach.
func New(config Config) *Coach {
	config.Searches = cmp.Or(config.Searches, searchesOn(runtime.GOMAXPROCS(0)))
	config.HintTime = cmp.Or(config.HintTime, 150*time.Millisecond)
	config.ReviewTime = cmp.Or(config.ReviewTime, 1500*time.Millisecond)
	summaries, _ := lru.New[[sha256.Size]byte, critique.Summary](cachedSummaries) // fails only for a size below 1
	return &Coach{
		config:    config,
		searches:  limit.NewPool(config.Searches, maxWaiting, searchWait, ErrBusy),
		scans:     limit.NewPool(config.Searches, maxWaiting, scanWait, ErrBusy),
		advice:    newMemory[solver.Advice](cachedAdvice),
		reviews:   newMemory[[]solver.Step](cachedReviews),
		summaries: summaries,
	}
}

// searchesOn leaves one thread to other requests, even with as many scans running as searches.
func searchesOn(threads int) int { return min(max((threads-1)/2, 1), maxSearches) }

// Advise gives the best guess for the innings that are left, or an estimate labelled as one.
func (c *Coach) Advise(ctx context.Context, rules engine.Rules, clues []engine.Clue) (solver.Advice, error) {
	key := cacheKey(rules, clues)
	advice, ok := c.advice.recall(key)
	if ok {
		return advice, nil
	}
	err := c.search(ctx, c.config.HintTime, func(ctx context.Context, hurried bool) (err error) {
		advice, err = solver.SolveInTime(ctx, rules, clues, solver.Options{Threads: 1, Memory: searchMemory})
		if err == nil {
			c.advice.keep(key, advice, rules, advice.Proven, hurried)
		}
		return err
	})
	return advice, err
}

// Review weighs every guess of a game. In the urgent rows only a hit could help.
// Pass the steps to [solver.Judge] for a verdict.
func (c *Coach) Review(ctx context.Context, rules engine.Rules, clues []engine.Clue, urgent critique.Rows) ([]solver.Step, error) {
	return c.review(ctx, rules, clues, critique.AttemptsLeft(rules, len(clues), urgent), c.config.ReviewTime)
}

// review takes the attempts that were left at each row.
func (c *Coach) review(ctx context.Context, rules engine.Rules, clues []engine.Clue, left []int, allowed time.Duration) ([]solver.Step, error) {
	key := fmt.Sprint(allowed, left, cacheKey(rules, clues))
	steps, ok := c.reviews.recall(key)
	if ok {
		return slices.Clone(steps), nil
	}
	err := c.search(ctx, allowed, func(ctx context.Context, hurried bool) (err error) {
		if steps, err = solver.ReviewInTime(ctx, rules, clues, left); err == nil {
			proven := !slices.ContainsFunc(steps, func(s solver.Step) bool { return !s.Proven })
			c.reviews.keep(key, slices.Clone(steps), rules, proven, hurried)
		}
		return err
	})
	return steps, err
}

// Critique reviews a finished game, and adds what a person could have deduced.
func (c *Coach) Critique(ctx context.Context, game engine.Game, help critique.Help) (critique.Review, error) {
	steps, err := c.Review(ctx, game.Rules(), game.Clues(), help.Urgent)
	if err != nil {
		return critique.Review{}, err
	}
	return critique.NewReview(game, steps, help), nil
}

// Opponent gives the computer's next guess in a duel, from its own clues.
func (c *Coach) Opponent(ctx context.Context, rules engine.Rules, clues []engine.Clue, level solver.Level, random *rand.Rand) (engine.Code, error) {
	if level == solver.LevelPerfect && len(clues) > 0 {
		advice, err := c.Advise(ctx, rules, clues)
		return advice.Guess, err
	}
	// One pass over the codes, like a plain guess in evasive mode: never refused.
	return level.Guess(ctx, rules, clues, random)
}

// PerfectGame shows how following [Coach.Advise] finds a secret. The last clue is the hit.
func (c *Coach) PerfectGame(ctx context.Context, rules engine.Rules, secret engine.Code) ([]engine.Clue, error) {
	if err := rules.Check(secret); err != nil {
		return nil, err
	}
	var clues []engine.Clue
	for {
		advice, err := c.Advise(ctx, rules, clues)
		if err != nil {
			return nil, err
		}
		clues = append(clues, engine.Clue{Guess: advice.Guess, Score: secret.Score(advice.Guess)})
		if advice.Guess == secret {
			return clues, nil
		}
	}
}

// search runs work under a deadline. With no search free it runs it as a scan,
// hurried by a deadline already past, which makes the solver estimate.
func (c *Coach) search(ctx context.Context, allowed time.Duration, work func(ctx context.Context, hurried bool) error) error {
	within := func(allowed time.Duration) func() error {
		return func() error {
			ctx, cancel := context.WithTimeout(ctx, allowed)
			defer cancel()
			return work(ctx, allowed == 0)
		}
	}
	err := c.searches.Run(ctx, within(allowed))
	if errors.Is(err, ErrBusy) {
		return c.scans.Run(ctx, within(0))
	}
	return err
}

// cacheKey holds the whole position, in three bytes a clue.
func cacheKey(rules engine.Rules, clues []engine.Clue) string {
	key := []byte{rules.Byte()}
	for _, clue := range clues {
		key = binary.BigEndian.AppendUint16(key, uint16(rules.Index(clue.Guess)))
		key = append(key, byte(clue.Score.Strikes<<4|clue.Score.Balls))
	}
	return string(key)
}
