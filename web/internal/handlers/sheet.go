package handlers

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/training"
)

type sheetHandler struct{ maker training.Maker }

func (h sheetHandler) register(g routes) { g.GET(templates.SheetPath, h.show) }

func (h sheetHandler) show(c echo.Context) error {
	req := requestOf(c)
	rules, rulesErr := readRules(c)
	sheet, err := training.ParseSheet(rules, c.FormValue("level"), c.FormValue("count"), c.FormValue("seed"))
	view := templates.Sheet{Rules: sheet.Rules, Level: int(sheet.Level), Count: sheet.Count, MaxCount: training.MaxSheetCount, Seed: sheet.Seed}
	if err := cmp.Or(rulesErr, err); err != nil {
		return refusal{cause: err, page: templates.SheetPage(req.Page, view)}
	}
	if c.FormValue("seed") == "" {
		// The address must hold the seed, to give the same sheet tomorrow.
		seed, err := training.NewSeed(req.Visitor.Random)
		if err != nil {
			return err
		}
		view.Seed = uint64(seed)
		return redirect(c, view.Path())
	}
	puzzles, err := h.maker.Sheet(req.Context, sheet)
	view.Puzzles = viewsOf(puzzles, func(p training.Worked) templates.SheetPuzzle {
		return templates.SheetPuzzle{Clues: p.Clues, Answer: p.Answer, Steps: p.Solution}
	})
	return renderOrRefuse(c, templates.SheetPage(req.Page, view), err)
}
