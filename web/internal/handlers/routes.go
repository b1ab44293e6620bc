package handlers

import (
	"slices"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/moderation"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/players"
)

// A feature is a part of the site that has routes.
type feature interface{ register(g routes) }

// routes is where a feature adds its routes. Each says there what it costs, so no middleware looks at a path.
type routes struct {
	group    *echo.Group
	quotas   quotas
	recorder *play.Recorder
	players  *players.Players
	names    *moderation.Names

	frequent, heavy, entrance bool
}

// Group returns the routes under a prefix. Its guards also meet unknown paths and wrong methods there.
func (g routes) Group(prefix string, guards ...echo.MiddlewareFunc) routes {
	g.group = g.group.Group(prefix, guards...)
	return g
}

// Frequent is for routes that open no page and start no game, such as a guess or a picture.
// They are spared the queries that precede a page.
func (g routes) Frequent() routes {
	g.frequent = true
	return g
}

// Heavy is for routes that take far more work than the rest. Their requests take turns, which the client pays for.
func (g routes) Heavy() routes {
	g.heavy = true
	return g
}

// Entrance is for routes that sign a player in. Their forms go through even if a card has just been signed out.
func (g routes) Entrance() routes {
	g.entrance = true
	return g
}

// GET adds a route that stores nothing. It answers HEAD too.
func (g routes) GET(path string, handler echo.HandlerFunc, guards ...echo.MiddlewareFunc) {
	g.group.GET(path, g.wrap(handler, free, guards))
}

// POST adds a route that may store something, and so must name its cost.
func (g routes) POST(path string, handler echo.HandlerFunc, cost cost, guards ...echo.MiddlewareFunc) {
	g.group.POST(path, g.wrap(handler, cost, guards))
}

// renewsPlayer is middleware for a page that must know its player before a form of it is sent.
func renewsPlayer(next echo.HandlerFunc) echo.HandlerFunc {
	return guard(func(c echo.Context) error { return requestOf(c).renewPlayer() })(next)
}

// wrap builds a route's chain once. Echo would build it again for each request.
func (g routes) wrap(handler echo.HandlerFunc, cost cost, guards []echo.MiddlewareFunc) echo.HandlerFunc {
	var chain []echo.MiddlewareFunc
	if g.heavy {
		chain = append(chain, inTurn)
	}
	if quota := g.quotas[cost]; quota != nil {
		chain = append(chain, charge(quota))
	}
	chain = append(chain, g.followCard)
	if !g.frequent {
		chain = append(chain, recordNews(g.recorder), g.markDaily)
	}
	chain = append(chain, readNameRules(g.names, g.frequent))
	for _, middleware := range slices.Backward(append(chain, guards...)) {
		handler = middleware(handler)
	}
	return handler
}
