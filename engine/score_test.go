package engine_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"numberbaseball/engine"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "280"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func plainScore(secret, guess string) engine.Score {
	var score engine.Score
	for i := range guess {
		if guess[i] == secret[i] {
			score.Strikes++
		} else if strings.Contains(secret, guess[i:i+1]) {
			score.Balls++
		}
	}
	return score
}

func TestEveryThreeDigitPairScoresAsTheReference(t *testing.T) {
	codes := engine.Rules{}.Codes()
	for _, secret := range codes {
		for _, guess := range codes {
			if got, want := secret.Score(guess), plainScore(secret.String(), guess.String()); got != want {
				t.Fatalf("%v against %v is %v, want %v", guess, secret, got, want)
			}
		}
	}
}

func TestLongerCodesScoreAsTheReference(t *testing.T) {
	all := everyRuleSet(t)
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom(all).Draw(t, "rules")
		index := rapid.IntRange(0, rules.Count()-1)
		secret, guess := rules.CodeAt(index.Draw(t, "secret")), rules.CodeAt(index.Draw(t, "guess"))
		score := secret.Score(guess)
		if score != plainScore(secret.String(), guess.String()) || score != guess.Score(secret) {
			t.Fatalf("%v against %v is %v", guess, secret, score)
		}
		if read, err := rules.ParseScore(score.Short(rules.Length())); err != nil || read != score {
			t.Fatalf("%v reads back as %v, %v", score, read, err)
		}
	})
}

func TestListedScoresAreThoseThatOccur(t *testing.T) {
	for _, rules := range everyRuleSet(t) {
		occurs := map[engine.Score]bool{}
		for _, secret := range rules.Codes() {
			occurs[secret.Score(rules.CodeAt(0))] = true
		}
		listed := rules.Scores()
		if len(listed) != len(occurs) || slices.ContainsFunc(listed, func(s engine.Score) bool { return !occurs[s] }) {
			t.Errorf("%v lists %v, but %v occur", rules, listed, occurs)
		}
	}
}
