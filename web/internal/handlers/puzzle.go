package handlers

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
	"numberbaseball/templates"
	"numberbaseball/web/internal/training"
	"numberbaseball/web/model/practice"
)

type puzzleHandler struct {
	trainer *training.Trainer
	maker   training.Maker
}

func (h puzzleHandler) register(g routes) {
	g.GET("/puzzles", h.next)
	g.GET("/puzzles/p/:link", h.showLinked)
	g.GET("/puzzles/p/:link/result", h.result)
	// A linked puzzle is not rated, so its answers are not stored.
	for path, cost := range map[string]cost{"/puzzles": costsPuzzle, "/puzzles/p/:link": free} {
		g.Frequent().POST(path+"/guess", h.move(h.guess), cost)
		g.POST(path+"/give-up", h.move(h.giveUp), cost)
		g.POST(path+"/hint", h.move(h.hint), cost)
	}
}

func (h puzzleHandler) next(c echo.Context) error {
	if hasField(c, "level") {
		return h.practise(c)
	}
	req := requestOf(c)
	if err := req.renewPlayer(); err != nil {
		return err
	}
	open, err := h.trainer.Next(req.Context, req.Player())
	if err != nil {
		return refuseOnward(c, err, templates.ToPuzzles)
	}
	return render(c, templates.BoardPage(req.Page, puzzleBoard(c, open)))
}

// practise leads to a fresh puzzle of the level and rules that were asked for.
func (h puzzleHandler) practise(c echo.Context) error {
	req := requestOf(c)
	rules, rulesErr := readRules(c)
	level, levelErr := puzzle.ParseLevel(c.FormValue("level"))
	seed, seedErr := practice.NewSeed(req.Visitor.Random)
	if err := cmp.Or(rulesErr, levelErr, seedErr); err != nil {
		return refuseOnward(c, err, templates.ToPuzzles)
	}
	p, err := h.maker.Make(req.Context, rules, level, uint64(seed))
	if err != nil {
		return refuseOnward(c, err, templates.ToPuzzles)
	}
	return redirect(c, templates.PuzzlePath(practice.Link(p)))
}

// isLinked reports whether the path names the puzzle. Otherwise it is the one that was dealt.
func isLinked(c echo.Context) bool { return c.Param("link") != "" }

// readPuzzle returns the puzzle that the request's page shows.
func (h puzzleHandler) readPuzzle(c echo.Context) (training.Open, error) {
	req := requestOf(c)
	if !isLinked(c) {
		if req.Player().IsZero() {
			return training.Open{}, errNoCookies
		}
		return h.trainer.Shown(req.Context, req.Player(), c.FormValue("game"))
	}
	return h.maker.Linked(req.Context, c.Param("link"))
}

func (h puzzleHandler) showLinked(c echo.Context) error {
	open, err := h.readPuzzle(c)
	if err != nil {
		return refuseOnward(c, err, templates.ToPuzzles)
	}
	if practice.Source(c.FormValue("from")) == practice.Offline {
		open.Source = practice.Offline
	}
	hints := numberOrZero(c, "hint") // anything else is none
	return render(c, templates.BoardPage(requestOf(c).Page, puzzleBoard(c, open.WithHints(hints))))
}

func (h puzzleHandler) move(apply func(echo.Context, training.Open) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		open, err := h.readPuzzle(c)
		if err != nil {
			return refuseOnward(c, err, templates.ToPuzzles)
		}
		return apply(c, open)
	}
}

func (h puzzleHandler) guess(c echo.Context, open training.Open) error {
	guess, err := open.Rules.ParseCode(c.FormValue("guess"))
	if err != nil {
		board := puzzleBoard(c, open)
		board.Entry.Typed = c.FormValue("guess")
		return refusal{cause: err, page: templates.BoardPage(requestOf(c).Page, board)}
	}
	return h.answer(c, open, guess)
}

func (h puzzleHandler) giveUp(c echo.Context, open training.Open) error {
	return h.answer(c, open, engine.Code{})
}

func (h puzzleHandler) answer(c echo.Context, open training.Open, guess engine.Code) (err error) {
	req := requestOf(c)
	source := practice.Linked
	if !isLinked(c) {
		if source, err = h.trainer.Answer(req.Context, req.Player(), open, guess); err != nil {
			return err
		}
	}
	return redirect(c, templates.PuzzleResultPath(open.Link, guess.String(), source))
}

func (h puzzleHandler) hint(c echo.Context, open training.Open) error {
	req := requestOf(c)
	steps := numberOrZero(c, "step") // anything else is the next
	open, err := h.trainer.Hint(req.Context, req.Player(), open, steps)
	if err != nil {
		return err
	}
	board := puzzleBoard(c, open)
	if isHTMX(c) {
		return renderBoard(c, http.StatusOK, board)
	}
	return redirect(c, board.Head.Path)
}

func (h puzzleHandler) result(c echo.Context) error {
	open, err := h.readPuzzle(c)
	if err != nil {
		return refuseOnward(c, err, templates.ToPuzzles)
	}
	req := requestOf(c)
	view := templates.PuzzleResult{Question: open.Question, Answer: open.Answer, Solution: open.Solution}
	guess := c.FormValue("guess")
	switch from := practice.Source(c.FormValue("from")); from {
	case practice.Own:
		if attempt, ok := h.trainer.Attempt(req.Context, req.Player(), open.Clues); ok {
			guess = attempt.Guess
			view.Source = from
			view.Rating = attempt.Rating
			view.Attempt = attempt
			view.Struggling = h.trainer.Struggles(req.Context, req.Player(), attempt)
		}
	case practice.Offline, practice.FromRun:
		view.Source = from
	default:
	}
	view.Guess, _ = open.Rules.ParseCode(guess) // anything else is no answer
	view.Step = numberOrZero(c, "step")         // anything else is the verdict
	view.Line = numberOrZero(c, "line")
	board := templates.PuzzleResultBoard(req.Page, view)
	return showBoard(c, http.StatusOK, board)
}

func puzzleBoard(c echo.Context, open training.Open) *templates.Board {
	// A puzzle that is not the player's own has an address, unless /puzzles itself is dealing it.
	dealt := open.Source == practice.Own || open.Source == practice.Offline && !isLinked(c) && len(open.Hints) == 0
	return templates.PuzzleBoard(requestOf(c).Page, templates.Puzzle{Question: open.Question, Dealt: dealt, HintOpen: hasField(c, "hint"), Line: numberOrZero(c, "line")})
}
