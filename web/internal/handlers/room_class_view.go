package handlers

import (
	"numberbaseball/engine/match"
	"numberbaseball/templates"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

func classView(p *templates.Page, seen rooms.View, player record.PlayerID) templates.Class {
	class := seen.Class
	board := class.Board
	view := templates.Class{
		Next:           templates.RoundKind(class.Next.Round.String()),
		NextOwnSecrets: class.Next.OwnSecrets,
		Level:          int(class.Next.Level),
		Teams:          class.Next.Teams,
		Clocks:         room.Clocks(match.Race),
		Played:         templates.RoundKind(class.Played.String()),
		OwnSecrets:     class.OwnSecrets,
		Frozen:         class.Naming.Frozen,
		SuggestedOnly:  class.Naming.SuggestedOnly,
		NameFixed:      class.NameFixed,
		Removed:        viewsOf(class.Removed, memberView),
		Puzzles:        room.PuzzlesPerRound,
		Sheets:         viewsOf(class.Sheets, func(s room.SheetView) templates.ClassSheet { return templates.ClassSheet(s) }),
		Puzzle:         templates.ClassPuzzle(class.Puzzle),
		Pastime:        templates.ClassPuzzle(class.Pastime),
		Board:          templates.Chalkboard{Clues: board.Clues, Secret: board.Secret, Known: board.Known, Step: board.Step, Stuck: board.Stuck},
		Favourites:     viewsOf(board.Favourites, func(f room.Favourite) templates.Favourite { return templates.Favourite(f) }),
		Votes:          board.Votes,
		Proposed:       board.Proposed,
		Plays:          viewsOf(seen.Plays, classPlayView),
		LineScore:      lineScoreView(class.LineScore),
	}
	if view.SuggestedOnly {
		const offered = 8
		for i := range byte(offered) {
			view.Suggestions = append(view.Suggestions, templates.SuggestName(p, player[0]+i, player[1]+i))
		}
	}
	return view
}

func classPlayView(play room.Play) templates.ClassPlay { return templates.ClassPlay(play) }

func lineScoreView(score room.LineScore) templates.LineScore {
	return templates.LineScore{Rounds: score.Rounds, Lines: viewsOf(score.Lines, scoreLineView)}
}

func scoreLineView(line room.Line) templates.ScoreLine {
	unit := 1.0
	if line.Team != 0 {
		unit = room.TeamUnit
	}
	points := func(score int) float64 { return float64(score) / unit }
	return templates.ScoreLine{Team: line.Team, Name: line.Name, Rounds: viewsOf(line.Rounds, points), Total: points(line.Total)}
}
