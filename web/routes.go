package web

import "github.com/labstack/echo/v4"

// mount registers the routes under the base path, and the error handler.
func (s *site) mount(e *echo.Echo) {
	e.HTTPErrorHandler = func(err error, c echo.Context) {
		if !c.Response().Committed {
			s.newVisit(c).fail(err)
		}
	}
	get := func(path string, h handler) { e.GET(s.basePath+path, s.serve(h)) }
	post := func(path string, h handler) { e.POST(s.basePath+path, s.serve(h)) }
	// game mounts the moves of a game for one, and duel those of a match.
	game := func(path string, t table) {
		post(path+"/guess", guess(t))
		post(path+"/give-up", act("", t.giveUp))
	}
	duel := func(path string, t table) {
		post(path+"/secret", act("secret", t.setSecret))
		post(path+"/guess", guess(t))
		post(path+"/resign", act("", t.giveUp))
	}

	get("/", cookieTable{solo{}}.show)
	post("/new", newSoloGame)
	game("", cookieTable{solo{}})
	post("/hint", hint)
	get("/check", checkGuess)
	get("/review", leadToReview)
	get("/review/:game", showReview)
	get("/solver", showSolver)

	get("/computer", showComputer)
	get("/computer/duel", cookieTable{versus{}}.show)
	post("/computer/duel", startVersus)
	duel("/computer/duel", cookieTable{versus{}})
	get("/pair", cookieTable{pair{}}.show)
	post("/pair", startPair)
	duel("/pair", cookieTable{pair{}})

	get("/help", showHelp)
	post("/settings", changeSettings)
	get("/manifest.webmanifest", serveManifest)
	e.GET(s.basePath+"/static/:name", s.serveAsset)
	e.GET("/robots.txt", serveRobots)
}
