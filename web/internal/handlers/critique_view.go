package handlers

import (
	"numberbaseball/engine"
	"numberbaseball/engine/solver"
	"numberbaseball/templates"
	"numberbaseball/web/model/critique"
)

func helpView(help critique.Help) templates.Help {
	return templates.Help{Evasive: help.Evasive, Helped: help.Helped, Hinted: uint64(help.Hinted)}
}

// critiqueView is what every mode's review shows of a game.
func critiqueView(game engine.Game, steps []solver.Step, given templates.Help) templates.Critique {
	help := critique.Help{Evasive: given.Evasive, Helped: given.Helped, Hinted: critique.Rows(given.Hinted)}
	moves := critique.Weigh(game.Rules(), steps)
	miss, _ := critique.WorstMiss(game.Rules(), moves)
	view := templates.Critique{
		Moves: viewsOf(moves, moveView), Miss: templates.Miss(miss),
		Costliest: solver.Judge(steps), Praise: critique.Praise(moves, help), HintsLost: help.LacksRows(),
	}
	for row := range view.Moves {
		view.Moves[row].Hinted = help.Hinted.Has(row)
	}
	return view
}

func moveView(m critique.Move) templates.Move {
	return templates.Move{
		Step: m.Step, Earlier: m.Earlier, Overlooked: m.Overlooked, BestPlan: templates.Plan(m.BestPlan),
		Grade: string(m.Grade()), Missed: m.Missed(),
		Lucky: m.Luck >= critique.Noticeable, Unlucky: m.Luck <= -critique.Noticeable,
	}
}

func progressView(progress critique.Progress) templates.Progress {
	stretchView := func(s critique.Stretch) templates.Stretch { return templates.Stretch(s) }
	earlier, latest := progress.Trend()
	view := templates.Progress{
		Games: len(progress.Games), Pending: progress.Pending,
		Earlier: stretchView(earlier), Latest: stretchView(latest), Stretches: viewsOf(progress.Stretches(), stretchView),
	}
	view.Technique, view.MissedIn = progress.MostMissed()
	return view
}
