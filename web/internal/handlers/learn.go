package handlers

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/lessons"
	"numberbaseball/web/model/course"
	"numberbaseball/web/model/practice"
	"numberbaseball/web/model/record"
)

type learnHandler struct{ course lessons.Course }

func (h learnHandler) register(g routes) {
	g.GET("/learn", h.showCourse, renewsPlayer)
	g.GET("/learn/:lesson", h.showDrill, renewsPlayer)
	g.POST("/learn/:lesson", h.tap, costsPuzzle)
}

func (h learnHandler) showCourse(c echo.Context) error {
	req := requestOf(c)
	all, err := h.course.Progress(req.Context, req.Player())
	if err != nil {
		req.Page.Notice = req.Page.T.Learn.NoProgress
	}
	return render(c, templates.CoursePage(req.Page, all))
}

func (h learnHandler) showDrill(c echo.Context) error {
	req := requestOf(c)
	drill, err := h.readDrill(c)
	if err != nil {
		return refuseOnward(c, err, templates.ToLessons)
	}
	if drill.Number > 0 && !hasField(c, "seed") {
		return redirect(c, templates.DrillPath(drill)) // or a reload would draw another position
	}
	drill.Unsaved = hasField(c, "unsaved")
	drill.SetBy = h.course.SetBy(req.Context, req.Player(), drill)
	return render(c, templates.DrillPage(req.Page, drill))
}

func (h learnHandler) tap(c echo.Context) error {
	drill, err := h.readDrill(c)
	if err != nil {
		return refuseOnward(c, err, templates.ToLessons)
	}
	req := requestOf(c)
	if drill.Unsaved, err = h.course.Note(req.Context, req.Player(), drill); err != nil {
		return err
	}
	if isHTMX(c) {
		drill.SetBy = h.course.SetBy(req.Context, req.Player(), drill)
		return render(c, templates.DrillReply(req.Page, drill))
	}
	return redirect(c, templates.DrillPath(drill))
}

// readDrill reads a drill's state. One with no seed gets a fresh position, but the example is always the same.
func (h learnHandler) readDrill(c echo.Context) (course.Drill, error) {
	lesson, err := course.Find(c.Param("lesson"))
	if err != nil {
		return course.Drill{}, err
	}
	number, err := strconv.Atoi(cmp.Or(c.FormValue("drill"), "0"))
	if err != nil || number < 0 || number > record.LessonDrills {
		return course.Drill{}, practice.ErrBadLink
	}
	var seed uint32
	if number > 0 {
		if seed, err = readSeed(c); err != nil {
			return course.Drill{}, err
		}
	}
	marked := strings.FieldsFunc(c.FormValue("marked"), func(r rune) bool { return r == ',' })
	req := requestOf(c)
	return h.course.Drill(req.Context, req.Player(), lesson, number, seed, marked, c.FormValue("tap"))
}
