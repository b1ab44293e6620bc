package web_test

import (
	"slices"
	"strings"
	"testing"
)

func TestNoLinkLeadsToTheRatedPuzzlesAnswerOrHints(t *testing.T) {
	p := newSite(t).Player(t)
	// The addresses that the last puzzle leaves in the browser's history must not tell of the next.
	hinted := p.Get("/puzzles").Submit("#hint button")
	result := missPuzzle(hinted)
	open := result.Click(".result .primary")
	link := open.Attr("input[name=game]", "value")
	firstGuess := open.Attr("#clues li", "data-guess")

	paths := []string{"/puzzles", "/puzzles?hint=1", "/stats", result.Attr(".result a[href*=step]", "href")}
	for _, path := range slices.Clone(paths) {
		for _, anchor := range p.Get(path).Want(200).Find(`a[href^="/"]`).EachIter() {
			paths = append(paths, anchor.AttrOr("href", ""))
		}
	}
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		page := p.Open(path)
		equal(t, path+" holds the puzzle", strings.Contains(path, link) || strings.Contains(path, firstGuess+"%3A"), false)
		if cluesOf(page) == cluesOf(open) {
			equal(t, path+" tells something", page.Has("[data-secret], [data-fact], [data-hint], [data-known], .share"), false)
		} else {
			equal(t, path+" has the puzzle's link", strings.Contains(page.Body, link), false)
		}
	}
	solvePuzzle(open)
	equal(t, "it was still rated", puzzleRating(p) > 800, true)
}

func TestErasingDealsNoPuzzleWhoseAnswerWasSeen(t *testing.T) {
	p := newSite(t).Player(t)
	seen := p.Get("/puzzles")
	cookie := p.Cookie("nb_player", "/")
	missPuzzle(seen)
	p.Post("/stats/erase").Want(303)
	equal(t, "dealt again", cluesOf(p.Get("/puzzles")) == cluesOf(seen), false)

	p.SetCookie("nb_player", "/", cookie)
	p.Do(seen.Form(guessField, "guess", rightAnswer(seen)))
	equal(t, "the rating after an answer under the old cookie", puzzleRating(p), 800)
}
