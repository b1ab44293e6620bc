package web_test

import (
	"strings"
	"testing"
	"time"

	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
)

func TestADuelsClockSurvivesARestartAndRunsOutWithNobodyAsking(t *testing.T) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		ann, bo := site.Player(t), site.Player(t)
		room := startDuel(ann, bo, "280", "743", "clock", "60")
		pass(site, 59*time.Second)
		equal(t, "the opener's clock", ann.Get(room).Text("[role=timer]"), "0:01")
		ann.Post(room+"/guess", "guess", "125").Want(303)

		site.Stop()
		site.Advance(time.Hour)
		site.Start()
		stream := ann.Listen(room + "/events")
		pass(site, 20*time.Second)
		equal(t, "time spent down is given back", bo.Get(room).Text("[role=timer]"), "0:40")
		pass(site, 40*time.Second)
		contains(t, "the stream", stream.Shows("#board[data-state=won]").Text("#dock"), "Bo ran out of time")
		equal(t, "games", games(ann)+games(bo), "11")
	})
}

func TestAMoveAfterARacesClockHasRunOutIsRefused(t *testing.T) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		path, p := gatherRace(t, site, 2, "race-clock", "300")
		p[0].Post(path + "/start")
		hitAfter(p[0], path, 5)
		site.Advance(5 * time.Minute)
		late := p[1].Post(path+"/guess", "guess", raceSecret(site, path).String()).Want(422)
		equal(t, "the late hit", late.State()+late.History(), "lost")
		equal(t, "the other", states(path, p[0]), "won")
	})
}

func TestNobodyLosesOnTimeWhileTheDatabaseIsLocked(t *testing.T) {
	site := newSite(t)
	ann, bo := site.Player(t), site.Player(t)
	room := startDuel(ann, bo, "280", "743", "clock", "30")
	unlock := storetest.Lock(t, site.Database())
	ann.Post(room+"/guess", "guess", "125").Want(503)
	site.Advance(time.Minute)
	unlock()
	ann.Post(room+"/guess", "guess", "125").Want(303)
	equal(t, "states", states(room, ann, bo), "playing playing")
}

func TestADuelsClockIsStatedAndStartsOnceBothHaveSeenTheBoard(t *testing.T) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		ann, bo := site.Player(t), site.Player(t)
		path := makeRoom(ann, "duel", "clock", "30")
		contains(t, "the invitation", ann.Post(path+"/secret", "secret", "280").Follow().Text(".share textarea"), "30 s a turn")
		ann.Listen(path + "/events?live=1") // behind the chat app
		contains(t, "its page", bo.Get(path).Text("#dock"), "30 s a turn")
		contains(t, "the friend", bo.Get(path).Submit("#join").Submit(secretField, "secret", "743").Text("#news"), english().Room.ClockHeld)
		pass(site, time.Minute)
		equal(t, "her first look", ann.Get(path).Text("[role=timer]"), "0:30")
		pass(site, 29*time.Second)
		equal(t, "just within", states(path, ann), "playing")
		pass(site, time.Second)
		equal(t, "just after", states(path, ann), "lost")
	})
}

func TestARoomThatCannotBeSavedHoldsUpNoOtherClock(t *testing.T) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		ann, bo := site.Player(t), site.Player(t)
		stuck, sound := startDuel(ann, bo, "280", "743", "clock", "30"), startDuel(ann, bo, "280", "743", "clock", "30")
		storetest.Exec(t, site.Database(), `CREATE TRIGGER refuse BEFORE UPDATE ON rooms
			WHEN old.code = '`+strings.TrimPrefix(stuck, "/rooms/")+`' BEGIN SELECT raise(ABORT, 'no'); END`)
		site.Advance(time.Second)
		site.Restart()
		pass(site, time.Second)
		pass(site, 30*time.Second)
		equal(t, "the other room", states(sound, ann), "lost")
	})
}

func TestAMoveThatFailsGivesTimeBackOnlyToItsOwnRoom(t *testing.T) {
	site := newSite(t)
	ann, bo := site.Player(t), site.Player(t)
	failed, other := startDuel(ann, bo, "280", "743", "clock", "60"), startDuel(ann, bo, "280", "743", "clock", "60")
	site.Advance(20 * time.Second)
	unlock := storetest.Lock(t, site.Database())
	ann.Post(failed+"/guess", "guess", "125").Want(503)
	unlock()
	equal(t, "its own clock", ann.Post(failed+"/join", "name", "Ann").Follow().Text("[role=timer]"), "1:00")
	equal(t, "the other's", ann.Post(other+"/join", "name", "Ann").Follow().Text("[role=timer]"), "0:40")
}
