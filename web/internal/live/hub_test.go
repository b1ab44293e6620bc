package live_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/model/record"
)

const here, elsewhere live.Topic = "K7MX4A", "AAAAAA"

var ann, bo = live.Viewer{Player: record.PlayerID{1}, Language: "ko"}, live.Viewer{Player: record.PlayerID{2}, Language: "en"}

// rig is a hub over topics whose whole state is a count of moves.
type rig struct {
	*live.Hub
	moves, loads, renders, reports atomic.Int64
	instead                        atomic.Pointer[func() (live.Snapshot, error)] // replaces the next load
}

func newRig(t testing.TB, maxStreams int) *rig {
	r := &rig{}
	r.Hub = live.NewHub(live.Config{Load: r.load, Report: func(live.Topic, error) { r.reports.Add(1) }, MaxStreams: maxStreams})
	t.Cleanup(r.Close)
	return r
}

func (r *rig) load(context.Context, live.Topic) (live.Snapshot, error) {
	r.loads.Add(1)
	if instead := r.instead.Swap(nil); instead != nil {
		return (*instead)()
	}
	moves := r.moves.Load()
	return live.Snapshot{Render: func(page *bytes.Buffer, viewer live.Viewer) error {
		r.renders.Add(1)
		_, err := fmt.Fprint(page, viewer.Language, moves)
		return err
	}}, nil
}

func (r *rig) nextLoad(load func() (live.Snapshot, error)) { r.instead.Store(&load) }

func (r *rig) move() {
	r.moves.Add(1)
	r.Changed(here)
	synctest.Wait()
}

// tab is a reader of one stream, which can stall.
type tab struct {
	*httptest.ResponseRecorder
	close context.CancelFunc
	ended atomic.Bool
	err   error

	mu     sync.Mutex
	writes []string
	stall  chan struct{}
}

func (b *tab) Write(data []byte) (int, error) {
	b.mu.Lock()
	b.writes = append(b.writes, string(data))
	stall := b.stall
	b.mu.Unlock()
	if stall != nil {
		<-stall
	}
	return len(data), nil
}

func (r *rig) open(topic live.Topic, viewer live.Viewer) *tab {
	return r.openFrom(limit.Client{}, topic, viewer)
}

func (r *rig) openFrom(client limit.Client, topic live.Topic, viewer live.Viewer) *tab {
	ctx, cancel := context.WithCancel(context.Background())
	b := &tab{ResponseRecorder: httptest.NewRecorder(), close: cancel}
	go func() {
		b.err = r.Serve(b, (&http.Request{Method: http.MethodGet}).WithContext(ctx), topic, viewer, client)
		b.ended.Store(true)
	}()
	synctest.Wait()
	return b
}

func (b *tab) got(t *testing.T, want ...string) {
	t.Helper()
	synctest.Wait()
	b.mu.Lock()
	defer b.mu.Unlock()
	if !slices.Equal(b.writes, want) {
		t.Errorf("got %q, want %q", b.writes, want)
	}
	b.writes = nil
}

func data(text string) string { return "data: " + text + "\n\n" }

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// inBubble runs a test on a fake clock.
func inBubble(t *testing.T, test func(*testing.T, *rig)) {
	synctest.Test(t, func(t *testing.T) { test(t, newRig(t, 0)) })
}

func TestAChangeIsLoadedOnceAndReachesOnlyItsTopic(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		first, second, rival, stranger := r.open(here, ann), r.open(here, ann), r.open(here, bo), r.open(elsewhere, bo)
		r.loads.Store(0)
		r.renders.Store(0)
		r.move()
		equal(t, "loads and renders", [2]int64{r.loads.Load(), r.renders.Load()}, [2]int64{1, 2})
		r.Changed(here) // nothing shows, so nothing is sent
		first.got(t, data("ko0"), data("ko1"))
		second.got(t, data("ko0"), data("ko1"))
		rival.got(t, data("en0"), data("en1"))
		stranger.got(t, data("en0"))
	})
}

func TestASlowReaderHoldsUpNobodyAndSkipsToTheLatest(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		slow, quick := r.open(here, ann), r.open(here, bo)
		slow.mu.Lock()
		slow.stall = make(chan struct{})
		slow.mu.Unlock()
		want := []string{data("en0")}
		for move := 1; move <= 50; move++ {
			r.move()
			want = append(want, data(fmt.Sprint("en", move)))
		}
		quick.got(t, want...)
		close(slow.stall)
		slow.got(t, data("ko0"), data("ko1"), data("ko50"))
	})
}

func TestChangesAndArrivalsDuringALoadAreNotLost(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		early, release := r.open(here, ann), make(chan struct{})
		r.nextLoad(func() (live.Snapshot, error) {
			snapshot, err := r.load(t.Context(), here)
			<-release
			return snapshot, err
		})
		r.move()
		r.move()
		late := r.open(here, bo)
		close(release)
		late.got(t, data("en2"))
		equal(t, "the early tab's last event", early.writes[len(early.writes)-1], data("ko2"))
	})
}

func TestOnlyASilentStreamGetsHeartbeats(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		busy, idle := r.open(here, ann), r.open(elsewhere, bo)
		for range 3 {
			time.Sleep(live.Heartbeat*3/4 + time.Millisecond)
			r.move()
		}
		busy.got(t, data("ko0"), data("ko1"), data("ko2"), data("ko3"))
		idle.got(t, data("en0"), ":\n\n", ":\n\n")
	})
}

func TestNoLineBreakCanEndAnEventEarly(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		r.nextLoad(func() (live.Snapshot, error) {
			return live.Snapshot{Render: func(page *bytes.Buffer, _ live.Viewer) error {
				_, err := page.WriteString("a\n\nevent: b\rc\r\nd")
				return err
			}}, nil
		})
		r.open(here, ann).got(t, "data: a\ndata: \ndata: event: b\ndata: c\ndata: d\n\n")
	})
}

func TestAFailedLoadOrRenderIsReportedAndTriedAgain(t *testing.T) {
	broken := errors.New("broken")
	for _, load := range []func() (live.Snapshot, error){
		func() (live.Snapshot, error) { return live.Snapshot{}, broken },
		func() (live.Snapshot, error) { panic(broken) },
		func() (live.Snapshot, error) {
			return live.Snapshot{Render: func(*bytes.Buffer, live.Viewer) error { return broken }}, nil
		},
	} {
		inBubble(t, func(t *testing.T, r *rig) {
			b := r.open(here, ann)
			r.nextLoad(load)
			r.move()
			b.got(t, data("ko0"))
			time.Sleep(2 * time.Second)
			b.got(t, data("ko1"))
			equal(t, "reports", r.reports.Load(), 1)
		})
	}
}

func TestATopicIsLoadedAgainAtItsRefreshTime(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		r.nextLoad(func() (live.Snapshot, error) {
			snapshot, err := r.load(t.Context(), here)
			snapshot.Refresh = time.Now().Add(5 * time.Second)
			return snapshot, err
		})
		b := r.open(here, ann)
		r.moves.Add(1)
		time.Sleep(4 * time.Second)
		b.got(t, data("ko0"))
		time.Sleep(2 * time.Second)
		b.got(t, data("ko1"))
	})
}

func TestAGoneTopicSaysSoAndEndsItsStreams(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		b := r.open(here, ann)
		r.nextLoad(func() (live.Snapshot, error) { return live.Snapshot{Gone: true}, nil })
		r.move()
		b.got(t, data("ko0"), "event: gone\ndata: gone\n\n")
		equal(t, "streams", r.Streams(), 0)
	})
}

func TestStreamsAreLimitedByServerTopicAndPlayer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, live.MaxTopicStreams+live.MaxPlayerStreams)
		for range live.MaxTopicStreams {
			r.open(here, live.Viewer{})
		}
		equal(t, "a full topic", errors.Is(r.open(here, bo).err, live.ErrTopicFull), true)

		oldest := r.open(elsewhere, ann)
		for range live.MaxPlayerStreams - 1 {
			r.open(elsewhere, ann)
		}
		equal(t, "a full server", errors.Is(r.open(elsewhere, bo).err, live.ErrServerFull), true)

		equal(t, "the oldest ended early", oldest.ended.Load(), false)
		r.open(elsewhere, ann).got(t, data("ko0"))
		equal(t, "the oldest made way", oldest.ended.Load(), true)
		equal(t, "streams", r.Streams(), live.MaxTopicStreams+live.MaxPlayerStreams)
	})
}

func TestOneClientCannotHoldAllTheStreams(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{}
		r.Hub = live.NewHub(live.Config{Load: r.load, MaxStreams: 3, MaxClientStreams: 2})
		defer r.Close()
		first := r.open(here, live.Viewer{})
		r.open(elsewhere, live.Viewer{})
		equal(t, "a third is refused", errors.Is(r.open(here, ann).err, live.ErrServerFull), true)
		r.openFrom(limit.ParseClient("192.0.2.7"), here, bo).got(t, data("en0"))
		first.close()
		synctest.Wait()
		r.open(here, ann).got(t, data("ko0"))
	})
}

func TestCloseEndsEveryStreamAndRefusesMore(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		b := r.open(here, ann)
		r.Close()
		equal(t, "refused", errors.Is(r.open(here, bo).err, live.ErrClosed), true)
		equal(t, "ended", b.ended.Load() && b.err == nil, true)
	})
}

func TestPresenceFollowsTabsAndPageViews(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		started := time.Now()
		check := func(what string, present bool, since time.Duration) {
			t.Helper()
			time.Sleep(time.Minute)
			got := r.Presence(here, ann.Player)
			if got.Here != present || got.Since.Sub(started) != since {
				t.Errorf("%s: got %+v", what, got)
			}
		}
		r.open(elsewhere, ann)
		check("never seen", false, 0)
		first, second := r.open(here, ann), r.open(here, ann)
		first.close()
		check("one tab left", true, time.Minute)
		second.close()
		check("none left", false, 2*time.Minute)
		r.Touch(here, ann.Player)
		check("a page view", false, 3*time.Minute)
	})
}
