package web

import (
	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/export"
)

// mount registers the routes under the base path, and the error handler.
func (s *site) mount(e *echo.Echo) {
	e.HTTPErrorHandler = func(err error, c echo.Context) {
		if !c.Response().Committed {
			s.newVisit(c).fail(err)
		}
	}
	get := func(path string, h handler) { e.GET(s.basePath+path, s.serve(h)) }
	post := func(path string, h handler) { e.POST(s.basePath+path, s.serve(h)) }
	// game mounts the moves of a game for one, and match those of a match.
	game := func(path string, t table) {
		post(path+"/guess", guess(t))
		post(path+"/give-up", act("", t.giveUp))
	}
	match := func(path string, t table) {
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
	match("/computer/duel", cookieTable{versus{}})
	get("/pair", cookieTable{pair{}}.show)
	post("/pair", startPair)
	match("/pair", cookieTable{pair{}})

	get("/daily", cookieTable{daily{}}.show)
	get("/daily/archive", showArchive)
	get("/daily/:number", cookieTable{daily{}}.show)
	game("/daily/:number", cookieTable{daily{}})
	get("/daily/:number/review", reviewDaily)

	get("/challenges", showChallengeForm)
	post("/challenges", createChallenge)
	get("/c/:id", showChallenge)
	game("/c/:id", cookieTable{challenge{}})
	get("/c/:id/review", reviewChallenge)

	get("/stats", showStats)
	post("/stats/save", saveWaiting)
	get("/stats/record.json", download("baseball.json", "application/json", export.JSON))
	get("/stats/record.csv", download("baseball.csv", "text/csv; charset=utf-8", export.CSV))
	post("/stats/erase", eraseRecord)
	post("/stats/recovery", makeRecoveryLink)
	get("/recover/:token", showRecovery)
	post("/recover/:token", recoverPlayer)
	get("/recover/:token/qr.png", showRecoveryQR)

	get("/rooms", showLobby)
	post("/rooms", createRoom)
	get("/rooms/:code", showRoom(""))
	get("/rooms/:code/details", showRoom(detailsLayout))
	get("/rooms/:code/screen", showRoom(screenLayout))
	get("/rooms/:code/events", streamRoom)
	get("/rooms/:code/qr.png", showRoomQR)
	post("/rooms/:code/join", joinRoom)
	match("/rooms/:code", roomTable{})
	post("/rooms/:code/start", roomMove(startRound))
	post("/rooms/:code/end", roomMove(endRound))
	post("/rooms/:code/lock", roomMove(lockRoom))
	post("/rooms/:code/play", roomMove(setPlaying))
	post("/rooms/:code/remove", roomMove(removeMember))
	post("/rooms/:code/claim", roomMove(claimRoom))
	post("/rooms/:code/leave", leaveRoom)

	get("/help", showHelp)
	post("/settings", changeSettings)
	get("/manifest.webmanifest", serveManifest)
	e.GET(s.basePath+"/static/:name", s.serveAsset)
	e.GET("/robots.txt", serveRobots)
}
