package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/templates/i18n"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/move"
)

func (h clubHandler) registerAssignments(one routes) {
	one.GET("/assignments", h.forOwner(func(c echo.Context, view club.View) error { return h.renderAssignForm(c, view, nil) }))
	one.POST("/assignments", h.forOwner(h.assign), costsLink)
	one.GET("/assignments/:number", h.forMember(h.showAssignment))
	one.Frequent().POST("/assignments/:number/guess", h.forMember(h.answer), costsPuzzle)
	one.POST("/assignments/:number/due", h.forOwner(h.moveDue), free)
	one.POST("/assignments/:number/delete", h.forOwner(h.withdraw), free)
}

func clubClassErrors(t *i18n.Messages) []knownError {
	return []knownError{
		{club.ErrNotClass, statusRefused, t.Roster.NotClass},
		{club.ErrNoNames, statusRefused, t.Roster.NoNames},
		{club.ErrUnclearColumn, statusRefused, t.Roster.UnclearColumn},
		{club.ErrNoAssignment, http.StatusNotFound, t.Assignment.Unknown},
		{club.ErrTooManyAssignments, statusRefused, t.Assignment.TooMany(club.MaxAssignments)},
		{club.ErrPuzzleCount, statusRefused, t.Assignment.BadCount(club.MaxPuzzles)},
		{club.ErrNotDate, statusRefused, t.Assignment.NotDate},
		{club.ErrDueRange, statusRefused, t.Assignment.DueRange},
	}
}

// numberInPath returns -1 for a bad number. That finds nothing, whereas 0 would ask the store for every assignment.
func numberInPath(c echo.Context) int {
	if number, err := strconv.Atoi(c.Param("number")); err == nil && number > 0 {
		return number
	}
	return -1
}

func (h clubHandler) renderAssignForm(c echo.Context, view club.View, refused error) error {
	today := h.clubs.Today()
	form := templates.AssignForm{
		Today: today, Lesson: c.FormValue("lesson"), Length: cmp.Or(c.FormValue("length"), "3"), Level: cmp.Or(c.FormValue("level"), "1"),
		Count: cmp.Or(c.FormValue("count"), strconv.Itoa(club.UsualPuzzles)), Due: cmp.Or(c.FormValue("due"), string(today.Plus(club.DaysInWeek))),
	}
	return renderOrRefuse(c, templates.AssignPage(requestOf(c).Page, view, form), refused)
}

func readTask(c echo.Context) (club.Task, error) {
	if lesson := c.FormValue("lesson"); lesson != "" {
		return club.ParseLesson(lesson)
	}
	rules, err := readRules(c)
	if err != nil {
		return club.Task{}, err
	}
	return club.ParsePuzzles(rules, c.FormValue("level"), c.FormValue("count"))
}

func (h clubHandler) assign(c echo.Context, view club.View) error {
	task, taskErr := readTask(c)
	due, dueErr := club.ParseDue(c.FormValue("due"), h.clubs.Today())
	if err := cmp.Or(taskErr, dueErr); err != nil {
		return h.renderAssignForm(c, view, err)
	}
	number, err := h.clubs.Assign(requestOf(c).Context, view, task, due, hasField(c, "once"))
	if err != nil {
		return h.renderAssignForm(c, view, err)
	}
	return redirect(c, templates.AssignmentPath(club.Assignment{Club: view.ID, Number: number}))
}

func (h clubHandler) moveDue(c echo.Context, view club.View) error {
	if err := h.clubs.MoveDue(requestOf(c).Context, view, numberInPath(c), c.FormValue("due")); err != nil {
		return h.renderResults(c, view, err)
	}
	return redirect(c, templates.AssignmentPath(club.Assignment{Club: view.ID, Number: numberInPath(c)})+"/results")
}

func (h clubHandler) withdraw(c echo.Context, view club.View) error {
	if err := h.clubs.Withdraw(requestOf(c).Context, view, numberInPath(c)); err != nil {
		return err
	}
	return redirect(c, templates.ClubPath(view.ID))
}

// showAssignment gives a teacher the results, unless they ask to try a puzzle.
func (h clubHandler) showAssignment(c echo.Context, view club.View) error {
	if !view.Kind.Takes(view.You) && !hasField(c, "puzzle") {
		return h.renderResults(c, view, nil)
	}
	req := requestOf(c)
	paper, err := h.clubs.Paper(req.Context, view, numberInPath(c))
	if err != nil {
		return err
	}
	if paper.Lesson != "" {
		return render(c, templates.AssignedLessonPage(req.Page, view, paper.Work, h.clubs.Today()))
	}
	number := numberOrZero(c, "puzzle") // anything else is the next
	board, err := h.assignmentBoard(c, view, paper, number-1)
	if err != nil {
		return err
	}
	return showBoard(c, http.StatusOK, board)
}

func (h clubHandler) assignmentBoard(c echo.Context, view club.View, paper club.Paper, index int) (*templates.Board, error) {
	req := requestOf(c)
	problem, err := h.clubs.Problem(req.Context, view, paper, index)
	if err != nil {
		return nil, err
	}
	step := numberOrZero(c, "step") // anything else is the verdict
	return templates.AssignmentBoard(req.Page, problem, step), nil
}

func (h clubHandler) answer(c echo.Context, view club.View) error {
	req := requestOf(c)
	paper, err := h.clubs.Paper(req.Context, view, numberInPath(c))
	if err != nil {
		return err
	}
	if paper.Lesson != "" {
		return redirect(c, templates.AssignmentPath(paper.Assignment))
	}
	m := move.Move{Typed: c.FormValue("guess"), Game: c.FormValue("game"), Seen: move.Unseen}
	paper, index, refused := h.clubs.Answer(req.Context, view, paper, m)
	if refused == nil && (paper.Mark(index) != club.Open || !isHTMX(c)) {
		return redirect(c, templates.ProblemPath(paper.Assignment, index))
	}
	board, err := h.assignmentBoard(c, view, paper, index)
	if err != nil {
		return err
	}
	if errors.Is(refused, move.ErrStaleGame) {
		m.Typed = "" // it was somebody else's
	}
	return answerMove(c, m, board, refused)
}
