package store

import (
	"errors"
	"testing"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
)

func TestACardsRecordGoesWithItsClassAndNobodyElsesDoes(t *testing.T) {
	for name, drop := range map[string]func(*club.Club, record.PlayerID) error{
		"deleting": (*club.Club).Disband,
		"removing": func(c *club.Club, owner record.PlayerID) error {
			return errors.Join(c.Remove(owner, 2), c.Remove(owner, 3))
		},
	} {
		s, _ := newStore(t)
		ctx := t.Context()
		id := must(s.CreateClub(ctx, ann, NewClub{Kind: club.Class, Title: "5-3", Name: "Ann"}, 0, noon, seeded()))
		must(s.ChangeClub(ctx, ann, id, 0, noon, func(c *club.Club, owner record.PlayerID) error { return c.Enrol(owner, bob, "Bob", 0) }))
		ok(t, s.JoinClub(ctx, cho, id, "Cho", 0))
		ok(t, errors.Join(errorOf(s.SaveResults(ctx, bob, solo(1, 5))), errorOf(s.SaveResults(ctx, cho, solo(1, 5)))))
		must(s.ChangeClub(ctx, ann, id, 0, noon, drop))
		equal(t, "the card's games after "+name, must(s.Record(ctx, bob)).Games, 0)
		equal(t, "the games of one who came by link, after "+name, must(s.Record(ctx, cho)).Games, 1)
	}
}
