package bot

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"numberbaseball/engine"
)

// SixthGuess plays five misses in a game of 5 digits. It returns a sixth as a load tool such
// as wrk sends it: with only the headers that it needs, so that a server spends little on reading it.
func (p *Player) SixthGuess() (Exchange, error) {
	rules, err := engine.NewRules(5, engine.ZeroToNine, 0)
	if err != nil {
		return Exchange{}, err
	}
	board, err := p.Post("/new", rulesForm(rules))
	if err != nil {
		return Exchange{}, err
	}
	game := gameField(board.Text)
	form := func(seen int) url.Values { return guessForm(game, seen, rules.CodeAt(seen*rules.Count()/7)) }
	reply := board
	for seen := 0; seen < 5 && !reply.EndsGame(); seen++ {
		if reply, err = p.Post("/guess", form(seen)); err != nil {
			return Exchange{}, err
		}
	}
	if !reply.EndsGame() {
		body := form(5).Encode()
		reply, err = p.send(fmt.Appendf(nil, "POST /guess HTTP/1.1\r\nHost: %s\r\nHX-Request: true\r\nCookie: %s\r\n"+
			"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n%s", p.conn.site.Address(), p.cookiesFor("/"), len(body), body))
	}
	if reply.EndsGame() {
		return p.SixthGuess() // one game in 5,000 is won by chance
	}
	return reply.Exchange, err
}

// Stall asks for a page, reads the reply's headers, and then nothing until it is closed.
// It returns the length of the body.
func (b *Browser) Stall(path string, compressed bool) (int64, error) {
	request := string(b.request("GET", path, "", ""))
	if !compressed {
		request = strings.Replace(request, "gzip, deflate, br, zstd", "identity", 1)
	}
	response, _, err := b.conn.ask([]byte(request)) //nolint:bodyclose // Close hangs up
	if err != nil {
		return 0, err
	}
	if response.StatusCode != http.StatusOK {
		return 0, StatusError{"GET " + path, response.StatusCode}
	}
	return response.ContentLength, nil
}
