package web_test

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"numberbaseball/web"
	"numberbaseball/web/internal/tests/webtest"
)

// steppingClock runs by itself, as a machine's does, and can be stepped.
type steppingClock struct{ offset atomic.Int64 }

func (c *steppingClock) step(by time.Duration) { c.offset.Add(int64(by)) }

// withSteppingClock runs a test in which time.Sleep is time that really passes.
func withSteppingClock(t *testing.T, test func(*testing.T, *webtest.Site, *steppingClock)) {
	t.Parallel()
	machine := time.Now() // it has the monotonic part that a bubble's time lacks
	synctest.Test(t, func(t *testing.T) {
		var clock steppingClock
		began := time.Now()
		now := func() time.Time { return machine.Add(time.Since(began) + time.Duration(clock.offset.Load())) }
		test(t, webtest.New(t, web.Config{Now: now}), &clock)
	})
}

func sleep(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// A frozen machine looks like a step ahead.
var steps = map[string]time.Duration{"70 s ahead": 70 * time.Second, "400 days ahead": 400 * 24 * time.Hour, "an hour back": -time.Hour}

func eachStep(t *testing.T, test func(t *testing.T, site *webtest.Site, step func())) {
	for name, by := range steps {
		t.Run(name, func(t *testing.T) {
			withSteppingClock(t, func(t *testing.T, site *webtest.Site, clock *steppingClock) {
				test(t, site, func() { clock.step(by) })
			})
		})
	}
}

func TestAClockThatStepsCostsNoRatedGame(t *testing.T) {
	eachStep(t, func(t *testing.T, site *webtest.Site, step func()) {
		ann, bo := namedPlayer(t, site, "Ann"), namedPlayer(t, site, "Bo")
		room := quickMatch(t, ann, bo)
		step()
		sleep(2 * time.Second)
		ann.Post(room+"/secret", "secret", "280").Want(303)
		bo.Post(room+"/secret", "secret", "743").Want(303)
		for range 2 {
			step()
			ann.Post(room+"/guess", "guess", "11").Want(422) // it comes before the server's own look at the clock
			sleep(50 * time.Second)
			equal(t, "after a step", states(room, ann, bo), "playing playing")
		}
		sleep(11 * time.Second)
		equal(t, "a turn that really ran out", games(ann)+games(bo), "11")
	})
}

func TestAClockThatStepsMakesNobodyLookGone(t *testing.T) {
	eachStep(t, func(t *testing.T, site *webtest.Site, step func()) {
		ann, bo := site.Player(t), site.Player(t)
		room := startDuel(ann, bo, "280", "743")
		ann.Post(room+"/guess", "guess", "125").Want(303)
		sleep(2 * time.Minute)
		step()
		ann.Post(room + "/claim").Want(422)
		sleep(3*time.Minute + time.Second)
		ann.Post(room + "/claim").Want(303)
	})
}

func TestARunHasThreeMinutesOfPlayWhateverTheClockDoes(t *testing.T) {
	eachStep(t, func(t *testing.T, site *webtest.Site, step func()) {
		p := site.Player(t)
		p.Get("/puzzles/run").Submit(startRun)
		sleep(time.Minute)
		step()
		equal(t, "after a step", p.Get("/puzzles/run").Text("[role=timer]"), "2:00")
		sleep(time.Minute)
		site.Stop()
		sleep(200 * time.Second)
		site.Start()
		equal(t, "after a stop", p.Get("/puzzles/run").Text("[role=timer]"), "1:00")
		sleep(time.Minute + time.Second)
		step()
		equal(t, "a run that has ended has a clock", p.Get("/puzzles/run").Has("[role=timer]"), false)
	})
}

func TestAWrongDateExpiresNothingAndKeepsTheRoundsInOrder(t *testing.T) {
	withSteppingClock(t, func(t *testing.T, site *webtest.Site, clock *steppingClock) {
		const year = 400 * 24 * time.Hour
		path, p := gatherClass(t, site, 3)
		hostARound(site, path, p)
		clock.step(year)
		sleep(2 * time.Minute)
		site.Restart()
		sleep(2 * time.Minute)
		clock.step(-year - time.Hour)
		sleep(2 * time.Minute)
		p[0].Post(path + "/start").Want(303)
		p[0].Post(path + "/end").Want(303)
		rows := p[0].Get(path + "/report").Want(200).Find("[data-outcome]")
		equal(t, "rows", rows.Length(), 6)
		equal(t, "the first row is of the round that was won", rows.First().AttrOr("data-outcome", ""), "won")
	})
}
