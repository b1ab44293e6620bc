package web_test

import (
	"slices"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

func TestHelpDescribesEveryTab(t *testing.T) {
	site := newSite(t)
	text := func(_ int, s *goquery.Selection) string { return s.Text() }
	for _, language := range []string{"en", "ko"} {
		page := site.Player(t).With("Accept-Language", language).Get("/help").Want(200)
		tabs := page.Find(".tabs a").Map(text)
		equal(t, "tabs", len(tabs), 4)
		for _, tab := range tabs {
			equal(t, tab+" is described", slices.Contains(page.Find(".topics dt").Map(text), tab), true)
		}
	}
}

func TestHelpSaysWhatClubsStoreAndWhatAnErasureSpares(t *testing.T) {
	stored := newSite(t).Player(t).Get("/help").Text("#stored ~ .topics")
	contains(t, "what is stored", stored, "answers to assignments")
	contains(t, "what is stored", stored, "erase all of this but your settings, at any time")
}
