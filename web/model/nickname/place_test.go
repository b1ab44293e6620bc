package nickname

import (
	"testing"

	"numberbaseball/web/model/record"
)

func TestAStrangerSeesOnlyTheNamesOfRoomsTheLadderAndAChallengesMaker(t *testing.T) {
	holder, viewer := record.PlayerID{1}, record.PlayerID{2}
	for _, c := range []struct {
		kind          PlaceKind
		maker, public bool
	}{
		{InRoom, false, true}, {OnLadder, false, true}, {InChallenge, true, true},
		{InChallenge, false, false}, {InClass, true, false}, {AmongRivals, false, false}, {"a new kind", true, false},
	} {
		entry := Entry{HeldName: record.HeldName{Player: holder, Name: "Kim"}, Place: Place{Kind: c.kind}, Maker: c.maker}
		if got := entry.ShownTo(viewer); got != c.public {
			t.Errorf("%+v: a stranger sees it: %v", c, got)
		}
		entry.Insider = true
		if !entry.ShownTo(viewer) || entry.ShownTo(holder) {
			t.Errorf("%+v: an insider should see it, and its holder not", c)
		}
	}
}
