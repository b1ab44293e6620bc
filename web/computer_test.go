package web_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/web/internal/session"
)

func TestThePerfectComputerSpendsItsLastAtBatOnACandidate(t *testing.T) {
	var rules engine.Rules
	random := rand.New(rand.NewPCG(1, 3))
	site := newSite(t)
	for duel := range 60 {
		p := site.Player(t)
		p.Post("/computer/duel", "level", "perfect", "opener", "0")
		p.Post("/computer/duel/secret", "secret", rules.CodeAt(random.IntN(rules.Count())).String())
		secret := computersSecret(p)
		for _, guess := range append(misses(rules, 1+duel%2, secret), secret.String()) {
			p.Post("/computer/duel/guess", "guess", guess)
		}
		clues := peek(p, "/computer", session.Computer()).Match.Game(1).Clues()
		last := len(clues) - 1
		equal(t, "the row against the last guess of duel "+strconv.Itoa(duel), engine.RuledOutBy(clues[:last], clues[last].Guess), -1)
	}
}
