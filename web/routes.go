package web

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/export"
)

type route struct {
	method, path string
	handler      handler
}

func get(path string, h handler) route  { return route{http.MethodGet, path, h} }
func post(path string, h handler) route { return route{http.MethodPost, path, h} }

// mount registers the routes under the base path, and the error handler.
func (s *site) mount(e *echo.Echo) {
	for _, r := range slices.Concat(cookieRoutes(), recordRoutes(), roomRoutes(), siteRoutes()) {
		e.Add(r.method, s.basePath+r.path, s.serve(r.handler))
	}
	e.GET(s.basePath+"/static/:name", s.serveAsset)
	e.GET("/robots.txt", serveRobots)
	e.HTTPErrorHandler = func(err error, c echo.Context) {
		if !c.Response().Committed {
			s.newVisit(c).fail(err)
		}
	}
}

// gameMoves are the moves of a game for one.
func gameMoves(path string, t table) []route {
	return []route{post(path+"/guess", guessHandler(t)), post(path+"/give-up", moveHandler("", t.giveUp))}
}

// matchMoves are the moves of a duel or a race.
func matchMoves(path string, t table) []route {
	return []route{
		post(path+"/secret", moveHandler("secret", t.setSecret)),
		post(path+"/guess", guessHandler(t)),
		post(path+"/resign", moveHandler("", t.giveUp)),
	}
}

func cookieRoutes() []route {
	return slices.Concat(
		gameMoves("", cookieTable{solo{}}), []route{
			get("/", cookieTable{solo{}}.show),
			post("/new", newSoloGame),
			post("/hint", hint),
			get("/check", checkGuess),
			get("/review", leadToReview),
		},
		gameMoves("/daily/:number", cookieTable{daily{}}), []route{
			get("/daily", cookieTable{daily{}}.show),
			get("/daily/:number", cookieTable{daily{}}.show),
			get("/daily/:number/review", reviewDaily),
			get("/daily/archive", showArchive),
		},
		gameMoves("/c/:id", cookieTable{challenge{}}), []route{
			get("/challenges", showChallengeForm),
			post("/challenges", createChallenge),
			get("/c/:id", showChallenge),
			get("/c/:id/review", reviewChallenge),
		},
		matchMoves("/computer/duel", cookieTable{computer{}}), []route{
			get("/computer", showComputer),
			get("/computer/duel", cookieTable{computer{}}.show),
			post("/computer/duel", startComputerDuel),
		},
		matchMoves("/pair", cookieTable{pair{}}), []route{
			get("/pair", cookieTable{pair{}}.show),
			post("/pair", startPair),
		},
	)
}

func recordRoutes() []route {
	return []route{
		get("/stats", showStats),
		post("/stats/save", saveWaiting),
		get("/stats/record.json", download("baseball.json", "application/json", export.JSON)),
		get("/stats/record.csv", download("baseball.csv", "text/csv; charset=utf-8", export.CSV)),
		post("/stats/erase", eraseRecord),
		post("/stats/recovery", makeRecoveryLink),
		get("/recover/:token", showRecovery),
		post("/recover/:token", recoverPlayer),
		get("/recover/:token/qr.png", showRecoveryQR),
	}
}

func roomRoutes() []route {
	return append(matchMoves("/rooms/:code", roomTable{}),
		get("/rooms", showLobby),
		post("/rooms", createRoom),
		get("/rooms/:code", showRoom("")),
		get("/rooms/:code/details", showRoom(detailsLayout)),
		get("/rooms/:code/screen", showRoom(screenLayout)),
		get("/rooms/:code/events", streamRoom),
		get("/rooms/:code/qr.png", showRoomQR),
		post("/rooms/:code/join", joinRoom),
		post("/rooms/:code/leave", leaveRoom),
		post("/rooms/:code/start", roomMove(startRound)),
		post("/rooms/:code/end", roomMove(endRound)),
		post("/rooms/:code/lock", roomMove(lockRoom)),
		post("/rooms/:code/play", roomMove(setPlaying)),
		post("/rooms/:code/remove", roomMove(removeMember)),
		post("/rooms/:code/claim", roomMove(claimRoom)),
	)
}

func siteRoutes() []route {
	return []route{
		get("/review/:game", showReview),
		get("/solver", showSolver),
		get("/help", showHelp),
		post("/settings", changeSettings),
		get("/manifest.webmanifest", serveManifest),
	}
}
