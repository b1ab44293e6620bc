package handlers

import (
	"errors"
	"strconv"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
	"numberbaseball/templates"
	"numberbaseball/web/internal/rivals"
	"numberbaseball/web/internal/training"
	"numberbaseball/web/model/practice"
	"numberbaseball/web/model/room"
)

type queueHandler struct {
	queue  *rivals.Queue
	maker  training.Maker
	versus versusHandler // where a refused nickname is shown
}

func (h queueHandler) register(g routes) {
	g.GET("/queue", h.wait)
	g.POST("/queue", h.join, costsRound)
	g.POST("/queue/leave", h.leave, free, needsPlayer)
	// A board that htmx keeps can only leave by a redirect.
	g.GET("/queue/again", func(c echo.Context) error { return redirect(c, "/queue") })
}

// join needs no earlier request.
func (h queueHandler) join(c echo.Context) error {
	req := requestOf(c)
	player, err := req.Visitor.EnsurePlayer()
	if err != nil {
		return err
	}
	name, err := chosenNickname(c)
	if err == nil {
		err = h.queue.Join(req.Context, player, name)
	}
	if err != nil {
		return h.versus.render(c, err)
	}
	return redirect(c, "/queue")
}

func (h queueHandler) wait(c echo.Context) error {
	req := requestOf(c)
	if req.Player().IsZero() && c.Request().Referer() == req.Page.Link("/versus") {
		return errNoCookies // they have just asked for a rival, and nothing stuck
	}
	wait, err := h.queue.Wait(req.Context, req.Player())
	switch {
	case errors.Is(err, rivals.ErrNotQueued):
		return redirect(c, "/versus")
	case err != nil:
		return renderOrRefuse(c, templates.QueuePage(req.Page, templates.Queue{Unknown: true}), err) // which goes on asking
	case wait.Room != "":
		return redirect(c, templates.RoomPath(room.Code(wait.Room)))
	}
	wait.Long = wait.Long && !hasField(c, "puzzle") // they have taken up the offer
	view := templates.Queue{Wait: wait, Seed: uint64(wait.Joined.Unix())}
	switch {
	case isHTMX(c):
		return render(c, templates.QueueReply(req.Page, view))
	case hasField(c, "puzzle"):
		return h.showPuzzle(c, view)
	}
	return render(c, templates.QueuePage(req.Page, view))
}

func (h queueHandler) showPuzzle(c echo.Context, view templates.Queue) error {
	seed, err := strconv.ParseUint(c.FormValue("puzzle"), 10, 64)
	if err != nil {
		return engine.SettingError{Name: "puzzle", Value: c.FormValue("puzzle")}
	}
	req := requestOf(c)
	made, err := h.maker.Make(req.Context, engine.Rules{}, puzzle.MinLevel, seed)
	if err == nil {
		view.Seed = seed
		view.Puzzle = new(practice.NewPastime(made, c.FormValue("guess")))
	}
	// A refusal is still the waiting page, which keeps the place in line.
	return renderOrRefuse(c, templates.QueuePage(req.Page, view), err)
}

func (h queueHandler) leave(c echo.Context) error {
	req := requestOf(c)
	code, err := h.queue.Leave(req.Context, req.Player())
	if err != nil {
		return err
	}
	if code != "" {
		return redirect(c, templates.RoomPath(code))
	}
	return redirect(c, "/versus")
}
