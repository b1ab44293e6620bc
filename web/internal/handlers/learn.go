package handlers

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/lessons"
	"numberbaseball/web/internal/training"
	"numberbaseball/web/model/record"
)

type learnHandler struct{ course lessons.Course }

func (h learnHandler) register(g routes) {
	g.GET("/learn", h.showCourse)
	g.GET("/learn/:lesson", h.showDrill)
	g.POST("/learn/:lesson", h.tap, costsPuzzle)
}

func (h learnHandler) showCourse(c echo.Context) error {
	req := requestOf(c)
	if err := req.renewPlayer(); err != nil {
		return err
	}
	drills, err := h.course.Progress(req.Context, req.Player())
	if err != nil {
		req.Page.Notice = req.Page.T.Learn.NoProgress
	}
	return render(c, templates.CoursePage(req.Page, viewsOf(lessons.All(), func(lesson lessons.Lesson) templates.Lesson {
		view := lessonView(lesson)
		view.Done = drills[lesson.Index]
		return view
	})))
}

func lessonView(lesson lessons.Lesson) templates.Lesson {
	return templates.Lesson{Name: lesson.Name, Index: lesson.Index, Drills: record.LessonDrills}
}

func (h learnHandler) showDrill(c echo.Context) error {
	req := requestOf(c)
	if err := req.renewPlayer(); err != nil {
		return err
	}
	drill, err := h.readDrill(c)
	if err != nil {
		return refuseLesson(c, err)
	}
	return render(c, templates.DrillPage(req.Page, drillView(drill, hasField(c, "unsaved"))))
}

func (h learnHandler) tap(c echo.Context) error {
	drill, err := h.readDrill(c)
	if err != nil {
		return refuseLesson(c, err)
	}
	req := requestOf(c)
	unsaved, err := h.course.Note(req.Context, req.Player(), drill)
	if err != nil {
		return err
	}
	view := drillView(drill, unsaved)
	if isHTMX(c) {
		return render(c, templates.DrillReply(req.Page, view))
	}
	return redirect(c, view.Path())
}

// refuseLesson shows an error on a page that leads on to the lessons.
func refuseLesson(c echo.Context, err error) error {
	return refusal{cause: err, page: templates.CourseTrouble(requestOf(c).Page)}
}

// readDrill reads a drill's state. One with no seed gets a fresh position, but the example is always the same.
func (h learnHandler) readDrill(c echo.Context) (lessons.Drill, error) {
	lesson, err := lessons.Find(c.Param("lesson"))
	if err != nil {
		return lessons.Drill{}, err
	}
	number, err := strconv.Atoi(cmp.Or(c.FormValue("drill"), "0"))
	if err != nil || number < 0 || number > record.LessonDrills {
		return lessons.Drill{}, training.ErrBadLink
	}
	var seed uint32
	if number > 0 {
		if seed, err = readSeed(c); err != nil {
			return lessons.Drill{}, err
		}
	}
	marked := strings.Split(c.FormValue("marked"), ",")
	return h.course.Drill(requestOf(c).Context, lesson, number, seed, marked, c.FormValue("tap"))
}

func drillView(d lessons.Drill, unsaved bool) templates.Drill {
	view := templates.Drill{
		Lesson: lessonView(d.Lesson), Number: d.Number, Seed: d.Seed, Rules: d.Rules, Clues: d.Clues, Known: d.Known, Asks: d.Asks,
		Steps: d.Steps, Candidates: d.Candidates, Left: d.Left(), Unsaved: unsaved,
		Choices: viewsOf(d.Choices, func(c lessons.Choice) templates.DrillChoice {
			return templates.DrillChoice{
				Value: c.String(), Right: c.Right, Marked: slices.Contains(d.Marked, c.String()), Tapped: c.String() == d.Tapped,
				Fact: c.Fact, Against: c.Against, Never: c.Never, Guess: c.Guess, Worst: c.Worst,
			}
		}),
	}
	if all := lessons.All(); d.Lesson.Index+1 < len(all) {
		view.NextLesson = all[d.Lesson.Index+1].Name
	}
	return view
}
