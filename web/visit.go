package web

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/templates"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/session"
)

// visit is one request, with what its cookies say of the player.
type visit struct {
	echo.Context
	*site

	ctx      context.Context
	jar      session.Jar
	settings session.Settings
	page     templates.Page

	id     record.PlayerID // see player
	idRead bool
	behind bool             // results are waiting for the database
	hints  *templates.Hints // those just granted, since a coach asked again might be busy
}

// handler serves a visit. Whatever error it returns, the player reads in their own language.
type handler func(*visit) error

func (s *site) newVisit(c echo.Context) *visit {
	request, scheme := c.Request(), c.Scheme()
	v := &visit{Context: c, site: s, ctx: request.Context()}
	v.jar = session.Jar{Keys: s.keys, Request: request, Reply: c.Response(), HTTPS: scheme == "https"}
	v.settings = v.jar.Settings()

	language := s.catalog.Find(v.settings.Language)
	if language == nil {
		wanted := request.Header.Get("Accept-Language")
		if wanted == "" {
			wanted = "ko" // KakaoTalk's link previews ask for no language
		}
		language = s.catalog.Match(wanted)
	}
	v.page = s.newPage(language, scheme+"://"+request.Host)
	v.page.Theme, v.page.Warn, v.page.AutoCross = v.settings.Theme, v.settings.Warn, v.settings.AutoCross
	return v
}

// serve turns a handler into Echo's kind.
func (s *site) serve(h handler) echo.HandlerFunc {
	return func(c echo.Context) error {
		v := s.newVisit(c)
		err := v.readForm()
		if err == nil {
			err = h(v)
		}
		if err != nil {
			v.fail(err)
		}
		return err // answered already; the log wants its cause
	}
}

// readForm parses the query and the body once, since FormValue would hide a fault in either.
func (v *visit) readForm() error {
	var err error
	if request := v.Request(); strings.HasPrefix(request.Header.Get(echo.HeaderContentType), echo.MIMEMultipartForm) {
		err = request.ParseMultipartForm(maxBodyBytes)
	} else {
		err = request.ParseForm()
	}
	if err != nil {
		return echo.ErrBadRequest
	}
	return nil
}

func (v *visit) field(name string) string { return v.Request().Form.Get(name) }

func (v *visit) rules() (engine.Rules, error) {
	return engine.ParseRules(v.field("length"), v.field("digits"), v.field("innings"))
}

func (v *visit) htmx() bool { return v.Request().Header.Get("Hx-Request") == "true" }

func (v *visit) posted() bool { return v.Request().Method == http.MethodPost }

func (v *visit) hasCookies() bool { return v.Request().Header.Get("Cookie") != "" }

// player returns who the browser plays as, or the zero id, under which nothing is stored.
func (v *visit) player() record.PlayerID {
	if !v.idRead {
		v.id, _ = v.jar.Player()
		v.idRead = true
	}
	return v.id
}

// enrol returns who the browser plays as, and gives a newcomer an id. That makes no row.
func (v *visit) enrol() (record.PlayerID, error) {
	if v.player() != (record.PlayerID{}) {
		return v.id, nil
	}
	var id record.PlayerID
	if _, err := io.ReadFull(v.random, id[:]); err != nil {
		return id, fmt.Errorf("draw a player id: %w", err)
	}
	return id, v.become(id)
}

func (v *visit) become(id record.PlayerID) error {
	v.id, v.idRead = id, true
	return v.jar.SetPlayer(id)
}

// welcome enrols a newcomer, and renews the cookie of a player who is back.
func (v *visit) welcome() error {
	if v.player() != (record.PlayerID{}) {
		return v.become(v.id)
	}
	if v.jar.PlayerLost() {
		v.page.Notice = v.page.T.Record.LostPlayer
	}
	_, err := v.enrol()
	return err
}

// deal draws the id and the secret of a new game.
func (v *visit) deal(rules engine.Rules) (id uint64, secret engine.Code, err error) {
	var drawn [8]byte
	_, err = io.ReadFull(v.random, drawn[2:]) // 48 bits tell one player's games apart
	secret, secretErr := rules.Random(v.random)
	return binary.BigEndian.Uint64(drawn[:]), secret, errors.Join(err, secretErr)
}
