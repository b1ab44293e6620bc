package browser

import (
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

// quickTimers makes the long waits of a page's scripts a tenth as long, while window.quick is set.
const quickTimers = `{ const set = setTimeout; window.setTimeout = (run, ms, ...rest) => set(run, window.quick && ms > 10000 && ms < 15000 ? ms / 10 : ms, ...rest); }`

func TestAPageNoticesASilentStreamSaysSoAndConnectsAgain(t *testing.T) {
	s := newSite(t)
	var gate sync.Mutex
	s.disturb("/events", func(w http.ResponseWriter, r *http.Request, game http.Handler) {
		game.ServeHTTP(gatedStream{w, &gate}, r)
	})
	ann, bob := s.duel(device{before: quickTimers})
	ann.bat("134")
	bob.isAtBat(true)
	ann.eval("window.quick = true")
	ann.hide(false) // connects again, and so starts the quick timer
	gate.Lock()
	defer gate.Unlock() // the dead streams never speak again
	bob.bat("567")
	ann.sees(reconnecting)
	ann.eval("window.quick = false")
	s.mend()
	ann.rivalsAre("567")
	ann.seesNo(reconnecting)
}

func TestAPageSaysWhileTheServerIsDownAndThenShowsTheRestoredBoard(t *testing.T) {
	backup := filepath.Join(t.TempDir(), "data")
	s := newSite(t)
	ann, bob := s.duel(device{before: "delete window.BroadcastChannel;"})
	s.shaky.Store(true)
	s.stop()
	if err := os.CopyFS(backup, os.DirFS(s.config.DataDir)); err != nil {
		t.Fatal(err)
	}
	s.start()
	ann.bat("134")
	bob.bat("567")
	ann.rivalsAre("567")

	s.stop()
	ann.sees(reconnecting)
	s.config.DataDir = backup
	s.start()
	ann.historyIs()
	ann.seesNo(reconnecting)
	ann.bat("238")
	bob.rivalsAre("238")
}

func TestAClockWaitsForATabThatIsHidden(t *testing.T) {
	s := newSite(t)
	ann := s.visit(device{}, "/rooms")
	bob := s.visit(device{}, ann.makeRoom("duel", "Ann", "duel-clock=30"))
	ann.enter(secret)
	ann.hide(true)
	bob.join("Bob")
	bob.enter(secret)
	bob.sees("#news|The clock starts")
	ann.isAtBat(true)
	s.pass(time.Minute)
	ann.hide(false)
	bob.sees(".chip [role=timer]")
	ann.stateIs("playing")
}

func TestTheDetailsKeepAnOpenQuestionWithItsMember(t *testing.T) {
	s := newSite(t)
	ann := s.visit(device{}, "/rooms")
	room := ann.makeRoom("race", "Ann")
	ann.follow(".chip")
	ann.listens()
	s.visit(device{}, room).join("Bob")
	ann.tap("#member-2 summary")
	ann.tap("#member-2 .confirm summary")
	s.visit(device{}, room).join("Cy")
	ann.sees("#member-3|Cy")
	ann.sees("#member-2 [open]|Remove Bob?")
}

func TestEveryStateOfADuelWhoseRivalGoesIsAccessibleAndFits(t *testing.T) {
	eachTour(t, "/rooms", func(o tour) {
		rival := o.site.visit(device{noScripts: true}, o.makeRoom("duel", "Ann"))
		rival.join(widestName)
		rival.enter(secret)
		o.enter(secret)
		o.bat("134")
		o.site.pass(time.Minute)
		o.reload()
		o.sees("#news [role=timer]")
		o.inspect("a rival who is away")
		o.site.pass(2 * time.Minute)
		o.sees(".waiting [data-away]")
		o.inspect("the offer of the win")
		o.takeABreath()
		o.tap("#dock .primary")
		o.stateIs("won")
	})
}
