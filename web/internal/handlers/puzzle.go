package handlers

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
	"numberbaseball/templates"
	"numberbaseball/web/internal/training"
)

type puzzleHandler struct{ trainer *training.Trainer }

func (h puzzleHandler) register(g *echo.Group) {
	g.GET("/puzzles", h.next)
	g.GET("/puzzles/p/:link", h.showLinked)
	g.GET("/puzzles/p/:link/result", h.result)
	for _, path := range []string{"/puzzles", "/puzzles/p/:link"} {
		g.POST(path+"/guess", h.move(h.guess))
		g.POST(path+"/give-up", h.move(h.giveUp))
		g.POST(path+"/hint", h.move(h.hint))
	}
}

func (h puzzleHandler) next(c echo.Context) error {
	if hasField(c, "level") {
		return practise(c)
	}
	req := requestOf(c)
	if err := req.renewPlayer(); err != nil {
		return err
	}
	open, err := h.trainer.Next(req.Context, req.Player())
	if err != nil {
		return err
	}
	return render(c, templates.BoardPage(req.Page, puzzleBoard(c, open)))
}

// practise leads to a fresh puzzle of the level and rules that were asked for.
func practise(c echo.Context) error {
	rules, err := readRules(c)
	if err != nil {
		return refusePuzzle(c, err)
	}
	level, err := puzzle.ParseLevel(c.FormValue("level"))
	if err != nil {
		return refusePuzzle(c, err)
	}
	seed, err := training.NewSeed(requestOf(c).Visitor.Random)
	if err != nil {
		return err
	}
	p, err := puzzle.Make(rules, level, uint64(seed))
	if err != nil {
		return err
	}
	return redirect(c, templates.PuzzlePath(training.Link(p)))
}

// refusePuzzle shows an error on a page that leads on to the puzzles.
func refusePuzzle(c echo.Context, err error) error {
	return refusal{cause: err, page: templates.PuzzleTrouble(requestOf(c).Page)}
}

func readLinked(c echo.Context) (training.Open, error) {
	p, err := training.ParseLink(c.Param("link"))
	if err != nil {
		return training.Open{}, refusePuzzle(c, err)
	}
	return training.Open{Puzzle: p}, nil
}

func (h puzzleHandler) showLinked(c echo.Context) error {
	open, err := readLinked(c)
	if err != nil {
		return err
	}
	open.Hints, _ = strconv.Atoi(c.FormValue("hint")) // anything else is none
	if training.Source(c.FormValue("from")) == training.Offline {
		open.Source = training.Offline
	}
	return render(c, templates.BoardPage(requestOf(c).Page, puzzleBoard(c, open)))
}

// move serves a move on the puzzle in the path, or else on the one that was dealt.
func (h puzzleHandler) move(apply func(echo.Context, training.Open) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		if c.Param("link") != "" {
			open, err := readLinked(c)
			if err != nil {
				return err
			}
			return apply(c, open)
		}
		req := requestOf(c)
		if req.Player().IsZero() {
			return errNoCookies
		}
		open, err := h.trainer.Shown(req.Context, req.Player(), c.FormValue("game"))
		if err != nil {
			return refusePuzzle(c, err)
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
	source := training.Linked
	if req := requestOf(c); c.Param("link") == "" {
		if source, err = h.trainer.Answer(req.Context, req.Player(), open, guess); err != nil {
			return err
		}
	}
	return redirect(c, templates.PuzzleResultPath(training.Link(open.Puzzle), guess.String(), string(source)))
}

func (h puzzleHandler) hint(c echo.Context, open training.Open) error {
	req := requestOf(c)
	steps, _ := strconv.Atoi(c.FormValue("step")) // anything else is the next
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

func puzzleBoard(c echo.Context, open training.Open) *templates.Board {
	view := templates.Puzzle{
		Rules: open.Rules, Clues: open.Clues, Level: int(open.Level), Link: training.Link(open.Puzzle),
		Own: open.Source == training.Own, Offline: open.Source == training.Offline,
		Rating: open.Rating, Returned: open.Returned, HintOpen: hasField(c, "hint"),
	}
	if open.Hints > 0 {
		solution := training.Solution(open.Puzzle)
		view.Hints = solution[:min(open.Hints, len(solution))]
		view.LastHint = len(view.Hints) == len(solution)
	}
	// A puzzle that is not the player's own has an address, unless /puzzles itself is dealing it.
	view.Dealt = view.Own || view.Offline && c.Param("link") == "" && open.Hints == 0
	return templates.PuzzleBoard(requestOf(c).Page, view)
}

func (h puzzleHandler) result(c echo.Context) error {
	open, err := readLinked(c)
	if err != nil {
		return err
	}
	req := requestOf(c)
	source := training.Source(c.FormValue("from"))
	view := templates.PuzzleResult{
		Puzzle: templates.Puzzle{
			Rules: open.Rules, Clues: open.Clues, Level: int(open.Level), Link: c.Param("link"), Offline: source == training.Offline,
		},
		Answer: open.Answer, Solution: training.Solution(open.Puzzle), FromRun: source == "run",
	}
	guess := c.FormValue("guess")
	if source == training.Own {
		if attempt, ok := h.trainer.Attempt(req.Context, req.Player(), open.Puzzle); ok {
			guess = attempt.Guess
			view.Own = true
			view.Rating = attempt.Rating
			view.Change = attempt.Change
			view.Helped = attempt.Helped
			view.ComesBack = attempt.Due > 0
		}
	}
	view.Guess, _ = open.Rules.ParseCode(guess)      // anything else is no answer
	view.Step, _ = strconv.Atoi(c.FormValue("step")) // anything else is the verdict
	board := templates.PuzzleResultBoard(req.Page, view)
	if isHTMX(c) {
		return renderBoard(c, http.StatusOK, board)
	}
	return render(c, templates.BoardPage(req.Page, board))
}
