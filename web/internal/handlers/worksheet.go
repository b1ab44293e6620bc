package handlers

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/training"
	"numberbaseball/web/model/practice"
)

type worksheetHandler struct{ maker training.Maker }

func (h worksheetHandler) register(g routes) { g.GET(templates.WorksheetPath, h.show) }

func (h worksheetHandler) show(c echo.Context) error {
	req := requestOf(c)
	rules, rulesErr := readRules(c)
	worksheet, err := practice.ParseWorksheet(rules, c.FormValue("level"), c.FormValue("count"), c.FormValue("seed"))
	if err := cmp.Or(rulesErr, err); err != nil {
		return refusal{cause: err, page: templates.WorksheetPage(req.Page, worksheet, nil)}
	}
	if c.FormValue("seed") == "" {
		// The address must hold the seed, to give the same worksheet tomorrow.
		seed, err := practice.NewSeed(req.Visitor.Random)
		if err != nil {
			return err
		}
		worksheet.Seed = uint64(seed)
		return redirect(c, templates.WorksheetLink(worksheet))
	}
	puzzles, err := h.maker.Worksheet(req.Context, worksheet)
	return renderOrRefuse(c, templates.WorksheetPage(req.Page, worksheet, puzzles), err)
}
