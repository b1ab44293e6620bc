package templates

import (
	"slices"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/room"
	"numberbaseball/web/model/scorecard"
)

// summary tells a finished game in emoji, without a digit of any guess.
func summary(p *Page, title string, game engine.Game, path string) string {
	const mostRows = 9 // "⋮" counts as one, so it always stands for two or more
	var rows []string
	for _, clue := range game.Clues() {
		rows = append(rows, emojiRow(clue))
	}
	if len(rows) > mostRows {
		rows = slices.Replace(rows, mostRows-2, len(rows)-1, "⋮")
	}
	head := []string{p.T.Site.Name + " · " + title, p.T.Board.Outcome(game.State() == engine.Won, game.Attempts())}
	return strings.Join(slices.Concat(head, rows, []string{p.shareLink(path)}), "\n")
}

// cardSummary is a summary whose link carries the game's lamps.
func cardSummary(p *Page, card scorecard.Card, game engine.Game, path string) string {
	return summary(p, gameName(p.T, card), game, resultPath(path, card))
}

func soloCard(game engine.Game, help critique.Help) scorecard.Card {
	card := scorecard.Of(scorecard.Solo, game)
	if help.Evasive {
		card.Kind = scorecard.Evasive
	}
	card.Helped = help.Helped
	return card
}

// dailySummary leads to today's daily, whichever day it tells of.
func dailySummary(p *Page, d *games.Daily) string {
	card := scorecard.Of(scorecard.Daily, d.Game)
	card.Number, card.Helped = d.ID.Daily(), d.Help().Helped
	return cardSummary(p, card, d.Game, "/daily")
}

// duelSummary leads to the review of both sides.
func duelSummary(p *Page, b *Board, link DuelLink) string {
	return p.shareText(b.Head.Title+" · "+b.Ending.Headline, link.Path())
}

// summary is what a member shares of the round that has ended, or "" if there is nothing to tell yet.
func (r *Room) summary(p *Page, b *Board) string {
	switch {
	case r.Watching() || r.Match.Phase != match.Over || r.Series.Stage == room.SeriesOn || r.Series.Stage == room.SeriesOff:
		return ""
	case r.Kind == match.Duel:
		return duelSummary(p, b, r.duelLink())
	case r.Class.Played != room.PuzzleRound && len(r.Plays) > 0 && r.Plays[0].Game.Over():
		game := r.Plays[0].Game
		return cardSummary(p, scorecard.Of(scorecard.Race, game), game, "/")
	}
	return p.shareText(b.Head.Title+" · "+b.Ending.Headline, "/versus")
}

func emojiRow(clue engine.Clue) string {
	switch {
	case clue.IsHit():
		return "⚾"
	case clue.Score.IsOut():
		return "🔴"
	}
	return strings.Repeat("🟢", clue.Score.Balls) + strings.Repeat("🟡", clue.Score.Strikes)
}
