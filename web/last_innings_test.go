package web_test

import (
	"slices"
	"strings"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/templates"
	"numberbaseball/web/model/critique"
)

// eightInnings leave 2908, 2958, 2968 and 2978.
var eightInnings = strings.Fields("2134 2934 2918 2938 2948 2981 2983 2984")

func TestTheHintInTheNinthInningCanHit(t *testing.T) {
	site := newSite(t)
	p := site.Player(t)
	deal(p, "2978", "length", "4", "innings", "9")
	for _, guess := range eightInnings {
		p.Post("/guess", "guess", guess).Want(303)
	}
	hint := p.Post("/hint", "step", "3").Follow().Data("hint")
	equal(t, hint+" is a candidate", slices.Contains([]string{"2908", "2958", "2968", "2978"}, hint), true)
}

func TestARetryInTheNinthInningNeverPrefersASureLoss(t *testing.T) {
	rules := must(engine.NewRules(4, engine.ZeroToNine, 9))
	game := must(engine.NewGame(rules, must(rules.ParseCode("2978"))))
	for _, guess := range eightInnings {
		game = must(game.Guess(must(rules.ParseCode(guess))))
	}
	p := newSite(t).Player(t)
	for last, blamed := range map[string]bool{"2908": false, "0152": true} {
		review := p.Get(templates.ReviewPath(must(game.Guess(must(rules.ParseCode(last)))))).Want(200)
		equal(t, last+" is blamed", strings.Contains(review.Text(".steps li:last-child"), "best was 29"), blamed)
		equal(t, "the retry's innings", review.Attr(".retry [name=innings]", "value"), "9")
	}
	retry := "/retry?length=4&innings=9&clues=" + engine.FormatClues(game.Clues())
	for tried, want := range map[string]string{"played=2908&guess=0152": "worse", "played=0152&guess=2968": "best", "played=1345&guess=0152": "same"} {
		equal(t, tried, p.Get(retry+"&"+tried).Want(200).Data("retry"), want)
	}
}

func TestADuelsReviewDoesNotBlameACandidateAtTheLastAtBat(t *testing.T) {
	code := func(text string) engine.Code { return must(engine.Rules{}.ParseCode(text)) }
	duel := must(match.NewDuel(engine.Rules{}, 0))
	duel = must(must(duel.SetSecret(0, code("867"))).SetSecret(1, code("761")))
	for i, guess := range strings.Fields("986 178 095 782 842 821 367 897 761 807") {
		duel = must(duel.Guess(i%2, code(guess), 0))
	}
	p := newSite(t).Player(t)
	review := p.Get("/review/duel/" + critique.DuelLink(duel)).Want(200)
	lacks(t, "the verdict", review.Text("[data-decided]"), "played 807")
	lacks(t, "the review", review.Text("main"), "034")
	own := p.Get(templates.SoloReviewPath(duel.Game(1), critique.Help{Urgent: critique.UrgentRows(duel, 1)})).Want(200)
	lacks(t, "the coach's review", own.Text(".steps li:last-child"), "best was")
	retry := "/retry?urgent=true&played=807&guess=034&clues=" + engine.FormatClues(duel.Game(1).Clues()[:4])
	equal(t, "a retry", p.Get(retry).Want(200).Data("retry"), "worse")
	equal(t, "the candidates", own.Attr(".steps li:last-child", "data-candidates"), "5")
}
