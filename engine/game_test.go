package engine_test

import (
	"bytes"
	"encoding/hex"
	"errors"
	"strings"
	"testing"

	"numberbaseball/engine"
)

func play(t testing.TB, rules engine.Rules, secret string, guesses ...string) engine.Game {
	t.Helper()
	game, err := engine.NewSoloGame(rules, codeOf(t, rules, secret))
	for _, guess := range guesses {
		if err == nil {
			game, err = game.Guess(codeOf(t, rules, guess))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestKnownGamesScoreAsPublished(t *testing.T) {
	for secret, want := range map[string]string{
		"280": "134:0B0S,238:1B1S,820:2B1S,028:3B,280:3S",
		"743": "125:0B0S,136:1B0S,367:2B0S,347:2B1S,743:3S",
		"534": "123:1B0S,145:2B0S,146:1B0S,157:1B0S,459:2B0S,458:2B0S,457:2B0S,453:3B,534:3S",
	} {
		var guesses []string
		for clue := range strings.SplitSeq(want, ",") {
			guesses = append(guesses, clue[:3])
		}
		game := play(t, engine.Rules{}, secret, guesses...)
		if got := engine.FormatClues(game.Clues()); got != want || game.State() != engine.Won || game.Attempts() != len(guesses) {
			t.Errorf("secret %s: got %s in state %d", secret, got, game.State())
		}
	}
}

func TestRefusedGuessCostsNothing(t *testing.T) {
	game := play(t, engine.Rules{}, "280", "134", "238")
	for guess, want := range map[engine.Code]error{
		codeOf(t, engine.Rules{}, "134"):           engine.RepeatedGuessError{Attempt: 1, Clue: game.Clue(0)},
		codeOf(t, rulesOf(t, "4", "", ""), "1234"): engine.LengthError{Want: 3, Got: 4},
		{}: engine.LengthError{Want: 3},
	} {
		if after, err := game.Guess(guess); !errors.Is(err, want) || after.Attempts() != 2 {
			t.Errorf("%v: got %v after %d attempts", guess, err, after.Attempts())
		}
	}
}

func TestGuessLeavesTheEarlierGameAlone(t *testing.T) {
	rules := engine.Rules{}
	game := play(t, rules, "280", "134", "238", "820")
	first, _ := game.Guess(codeOf(t, rules, "567"))
	_, _ = game.Guess(codeOf(t, rules, "280"))
	if game.Attempts() != 3 || first.Clue(3).Guess.String() != "567" {
		t.Errorf("games share their guesses: %v", first.Clues())
	}
}

func TestGameEndsAtItsLimit(t *testing.T) {
	for _, c := range []struct {
		start           func(engine.Rules, engine.Code) (engine.Game, error)
		length, innings string
		attempts        int
		state           engine.State
	}{
		{engine.NewSoloGame, "3", "0", 720, engine.Won},
		{engine.NewSoloGame, "4", "0", 720, engine.Full},
		{engine.NewGame, "3", "0", 100, engine.Full},
		{engine.NewGame, "3", "9", 9, engine.OutOfInnings},
	} {
		rules := rulesOf(t, c.length, "", c.innings)
		game, err := c.start(rules, rules.CodeAt(rules.Count()-1))
		for i := 0; err == nil; i++ {
			game, err = game.Guess(rules.CodeAt(i % rules.Count()))
		}
		if !errors.Is(err, engine.ErrGameOver) || game.Attempts() != c.attempts || game.State() != c.state {
			t.Errorf("%v: ended in state %d after %d attempts: %v", rules, game.State(), game.Attempts(), err)
		}
	}
}

func TestHitInTheNinthInningWins(t *testing.T) {
	game := play(t, rulesOf(t, "", "", "9"), "280", "012", "013", "014", "015", "016", "017", "018", "019", "280")
	if _, err := game.GiveUp(); game.State() != engine.Won || !errors.Is(err, engine.ErrGameOver) {
		t.Errorf("state %d, and giving up says %v", game.State(), err)
	}
}

func TestSecretIsSwappedOnlyForOneThatFits(t *testing.T) {
	rules := engine.Rules{}
	game := play(t, rules, "280", "134")
	if swapped, err := game.WithSecret(codeOf(t, rules, "567")); err != nil || swapped.Secret().String() != "567" {
		t.Errorf("567 fits, but got %v", err)
	}
	if _, err := game.WithSecret(codeOf(t, rules, "167")); !errors.Is(err, engine.ErrUnfit) {
		t.Errorf("167 does not fit, but got %v", err)
	}
}

// storedGame is version 1: a solo game of 4 of 1-9 in 9 innings, given up.
const storedGame = "0115030bcf00000616"

func TestStoredGameOfVersionOneOpens(t *testing.T) {
	data, _ := hex.DecodeString(storedGame)
	game, err := engine.GameFromBytes(data)
	if err != nil {
		t.Fatal(err)
	}
	want, _ := play(t, rulesOf(t, "4", "1-9", "9"), "9876", "1234", "5718").GiveUp()
	if game.Rules() != want.Rules() || game.State() != engine.GaveUp || !bytes.Equal(game.Bytes(), want.Bytes()) {
		t.Errorf("got %v %v %v, want %x", game.Rules(), game.Secret(), game.Clues(), want.Bytes())
	}
}

func TestIllegalStoredGameIsRefused(t *testing.T) {
	for name, text := range map[string]string{
		"empty":               "",
		"later version":       "0200000001",
		"unknown rules":       "0103000001",
		"unknown flag":        "0100040001",
		"secret out of range": "01000002d0",
		"half a guess":        "010000000100",
		"repeated guess":      "010000000100020002",
		"guess after the win": "010000000100010002",
		"won and given up":    "01000200010001",
	} {
		data, _ := hex.DecodeString(text)
		if _, err := engine.GameFromBytes(data); !errors.Is(err, engine.ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func FuzzGameFromBytes(f *testing.F) {
	seed, _ := hex.DecodeString(storedGame)
	f.Add(seed)
	f.Fuzz(func(t *testing.T, data []byte) {
		if game, err := engine.GameFromBytes(data); err == nil && !bytes.Equal(game.Bytes(), data) {
			t.Errorf("%x is written back as %x", data, game.Bytes())
		}
	})
}
