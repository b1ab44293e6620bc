package critique_test

import (
	"errors"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/web/model/critique"
)

func TestALinkKeepsTheHelpAndNeverOpensARunningGame(t *testing.T) {
	var rules engine.Rules
	running, _ := engine.NewGame(rules, rules.CodeAt(5))
	won, _ := running.Guess(running.Secret())
	for _, help := range []critique.Help{{}, {Evasive: true}, {Helped: true, Hinted: critique.Rows(0).With(70)}} {
		if game, got, err := critique.ParseLink(critique.Link(won, help)); err != nil || got != help || game.Secret() != won.Secret() {
			t.Errorf("%+v reads as %+v: %v", help, got, err)
		}
		if _, _, err := critique.ParseLink(critique.Link(running, help)); !errors.Is(err, critique.ErrBadLink) {
			t.Errorf("a running game with %+v gives %v", help, err)
		}
	}
}
