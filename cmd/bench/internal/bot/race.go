package bot

import (
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"numberbaseball/engine"
)

// Race is a class in one room, each with the stream of an open page. They take turns to miss.
type Race struct {
	racers  []*Browser
	streams []*Stream
	path    string
	game    string
	made    []int // each racer's guesses
	done    []bool
	turn    int
}

// raceRules has so many codes that a miss seldom turns out to be a hit.
func raceRules() engine.Rules {
	rules, _ := engine.NewRules(engine.MaxLength, engine.ZeroToNine, 0) // they are valid
	return rules
}

// NewRace gathers the racers and starts a timed round. Close it after an error too.
func NewRace(site Site, size int) (*Race, error) {
	r := &Race{made: make([]int, size), done: make([]bool, size)}
	for i := range size {
		r.racers = append(r.racers, NewBrowser(site))
		form := rulesForm(raceRules())
		form.Set("name", "날쌘 유격수 "+strconv.Itoa(i))
		form.Set("kind", "race")
		form.Set("clock", "600")
		path := r.path + "/join"
		if i == 0 {
			path = "/rooms"
		}
		reply, err := r.racers[i].Post(path, form)
		if err != nil {
			return r, err
		}
		if i == 0 {
			r.path = reply.Next
		}
	}
	board, err := r.racers[0].Post(r.path+"/start", url.Values{})
	r.game = gameField(board.Text)
	return r, err
}

// Listen opens every racer's stream, as their pages do.
func (r *Race) Listen() error {
	for _, b := range r.racers {
		stream, err := OpenStream(b.conn.site, b.request(http.MethodGet, r.path+"/events?live=1", "", ""))
		if err != nil {
			return err
		}
		r.streams = append(r.streams, stream)
	}
	return nil
}

// Move plays the next guess, and waits until every open stream has told of it.
// It returns the bytes of the reply and of all the events.
func (r *Race) Move() (int, error) {
	for r.done[r.turn] {
		r.turn = (r.turn + 1) % len(r.racers)
	}
	mover := r.turn
	r.turn = (r.turn + 1) % len(r.racers)
	guess := raceRules().CodeAt(r.made[mover] * 251)
	reply, err := r.racers[mover].Post(r.path+"/guess", guessForm(r.game, r.made[mover], guess))
	if err != nil {
		return 0, err
	}
	if reply.EndsGame() {
		return 0, fmt.Errorf("%s: the round ended early, by a chance hit: run it again", r.path)
	}
	r.made[mover]++
	r.done[mover] = !strings.Contains(reply.Text, `name="seen"`)
	return r.awaitEvents(reply)
}

// awaitEvents returns the bytes of a move's reply, and of its event on every stream.
func (r *Race) awaitEvents(reply Reply) (int, error) {
	sent := reply.Head + reply.Body
	for _, stream := range r.streams {
		size, err := stream.await("<=v>")
		if err != nil {
			return 0, err
		}
		sent += size
	}
	return sent, nil
}

// Close hangs up every connection.
func (r *Race) Close() {
	for _, b := range r.racers {
		b.Close()
	}
	for _, stream := range r.streams {
		stream.Close()
	}
}
