package live_test

import (
	"context"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"numberbaseball/web/internal/live"
)

// newPartsRig shares the count of moves, after some padding. Only Ann's own part changes with it.
func newPartsRig(t *testing.T, padding string) *rig {
	r := &rig{}
	r.Hub = live.NewHub(live.Config{Load: func(context.Context, live.Topic) (live.Snapshot, error) {
		moves := r.moves.Load()
		ownKey := func(viewer live.Viewer) uint64 { return uint64(moves) * uint64(viewer.Player[0]%2) }
		return live.Snapshot{Parts: &live.Parts{
			OwnKey: ownKey,
			Shared: func(live.Viewer) ([]live.Part, error) {
				r.renders.Add(1)
				return []live.Part{{Name: "fixed", Text: "f"}, {Name: "n", Text: padding + strconv.FormatInt(moves, 10)}}, nil
			},
			Own: func(viewer live.Viewer) ([]live.Part, error) {
				r.renders.Add(1)
				return []live.Part{{Name: "o" + strconv.FormatUint(ownKey(viewer), 10), Text: "x"}}, nil
			},
		}}, nil
	}})
	t.Cleanup(r.Close)
	return r
}

func takingParts(viewer live.Viewer) live.Viewer {
	return live.Viewer{Player: viewer.Player, Parts: true}
}

func TestOnlyChangedPartsAreRenderedAndSent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newPartsRig(t, "")
		mover, other := r.open(here, takingParts(ann)), r.open(here, takingParts(bo))
		r.renders.Store(0)
		r.move()
		equal(t, "renders", r.renders.Load(), 2)
		r.Changed(here)
		whole := "event: whole\n" + data("<=fixed>f<=n>0<+o0>x")
		mover.got(t, whole, "event: parts\n"+data("<=n>1<+o1>x<-o0>"))
		other.got(t, whole, "event: parts\n"+data("<=n>1"))
	})
}

func TestASlowReaderMissesNoPartAndGetsTheWholeAfterALongGap(t *testing.T) {
	long := strings.Repeat("-", 20<<10)
	for padding, want := range map[string]string{
		"":   "event: parts\n" + data("<=n>2") + "event: parts\n" + data("<=n>3") + "event: parts\n" + data("<=n>4"),
		long: "event: whole\n" + data("<=fixed>f<=n>"+long+"4<+o0>x"),
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newPartsRig(t, padding)
			slow := r.open(here, takingParts(bo))
			slow.stall = make(chan struct{})
			for range 4 {
				r.move()
			}
			slow.writes = nil
			close(slow.stall)
			slow.got(t, want)
		})
	}
}

func TestAMembersPageIsPingedAndMustConnectAgainToStayPresent(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		page := r.open(here, live.Viewer{Player: ann.Player, Member: true, Page: true})
		time.Sleep(live.PingEvery)
		page.got(t, data("0"), "event: ping\ndata:\n\n")
		time.Sleep(live.Lease)
		equal(t, "present", r.Presence(here, ann.Player).Here, false)
	})
}
