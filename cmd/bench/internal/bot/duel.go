package bot

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"numberbaseball/engine"
)

// MaxInnings is the most guesses that a seat in a room may make.
const MaxInnings = 100

// Duel is two players in a room, who both miss until both hit in the last inning.
//
// It goes one request at a time. A step that fails is sent again by the next, as a player would.
type Duel struct {
	Seats [2]*Browser

	innings int
	setup   steps // before the first guess
	path    string
	game    string
	guesses [2][]string // those that the server has acknowledged
	streams [2]*Stream
}

// NewDuel returns a duel that has sent nothing yet.
func NewDuel(site Site, innings int) *Duel {
	d := &Duel{Seats: [2]*Browser{NewBrowser(site), NewBrowser(site)}, innings: innings}
	d.setup = steps{
		d.create,
		func() error { _, err := d.Seats[1].Get(d.path); return err },
		func() error { return d.post(1, "/join", url.Values{"name": {"두리"}}) },
		func() error {
			return d.post(0, "/secret", url.Values{"game": {d.game}, "secret": {secretOf(0).String()}})
		},
		func() error {
			return d.post(1, "/secret", url.Values{"game": {d.game}, "secret": {secretOf(1).String()}})
		},
	}
	return d
}

// Secrets and misses all differ, so a row in a stream can be only one move's.
func secretOf(seat int) engine.Code  { return engine.Rules{}.CodeAt(seat) }
func missOf(seat, n int) engine.Code { return engine.Rules{}.CodeAt(2 + 2*n + seat) }

func (d *Duel) create() error {
	reply, err := d.Seats[0].Post("/rooms", url.Values{"kind": {"duel"}, "name": {"하나"}})
	d.path = reply.Next
	return err
}

func (d *Duel) post(seat int, move string, form url.Values) error {
	reply, err := d.Seats[seat].Post(d.path+move, form)
	if game := gameField(reply.Text); game != "" {
		d.game = game
	}
	return err
}

// Begin takes the steps up to the first guess.
func (d *Duel) Begin() (err error) {
	for !d.setup.Over() && err == nil {
		err = d.Step()
	}
	return err
}

// Step sends the next request.
func (d *Duel) Step() error {
	if !d.setup.Over() {
		return d.setup.Step()
	}
	seat, guess := d.nextGuess()
	reply, err := d.Seats[seat].Post(d.path+"/guess", guessForm(d.game, len(d.guesses[seat]), guess))
	if err == nil {
		_, err = clueIn(reply.Text, engine.Rules{}, guess)
	}
	if err == nil {
		d.guesses[seat] = append(d.guesses[seat], guess.String())
	}
	return err
}

func (d *Duel) nextGuess() (seat int, guess engine.Code) {
	seat, inning := d.Guesses()%2, d.Guesses()/2
	if inning == d.innings-1 {
		return seat, secretOf(1 - seat)
	}
	return seat, missOf(seat, inning)
}

// Guesses counts those of both seats that the server has acknowledged.
func (d *Duel) Guesses() int { return len(d.guesses[0]) + len(d.guesses[1]) }

// Over reports whether both have hit.
func (d *Duel) Over() bool { return d.Guesses() == 2*d.innings }

// Listen opens both seats' streams.
func (d *Duel) Listen() (err error) {
	for seat, browser := range d.Seats {
		if d.streams[seat], err = browser.listen(d.path); err != nil {
			return err
		}
	}
	return nil
}

func (b *Browser) listen(room string) (*Stream, error) {
	return OpenStream(b.conn.site, b.request(http.MethodGet, room+"/events", "", ""))
}

// Opening is how a seat's stream began, after Listen.
func (d *Duel) Opening(seat int) Exchange { return d.streams[seat].Opening }

// Relay plays the next guess, after Begin and Listen. It returns the time
// until the player has the reply and the opponent's stream has shown the row.
func (d *Duel) Relay() (time.Duration, error) {
	seat, guess := d.nextGuess()
	start := time.Now()
	if err := d.Step(); err != nil {
		return 0, err
	}
	_, err := d.streams[1-seat].await(rowHook(guess))
	return time.Since(start), err
}

// Audit reloads both pages, and wants all that was acknowledged to be there, once and in order.
// The guess that got no reply may follow it.
func (d *Duel) Audit() error {
	if d.path == "" {
		return nil
	}
	mover, unanswered := d.nextGuess()
	for seat, browser := range d.Seats {
		page, err := browser.Get(d.path)
		if err != nil {
			return err
		}
		shown := history(page.Text)
		want := d.guesses[seat]
		if !slices.Equal(shown, want) && (seat != mover || !slices.Equal(shown, append(slices.Clip(want), unanswered.String()))) {
			return fmt.Errorf("%s: seat %d has the guesses %v, but %v were acknowledged", d.path, seat, shown, want)
		}
		if d.Over() && !strings.Contains(page.Text, `data-state="drawn"`) {
			return fmt.Errorf("%s: seat %d does not see the draw that was acknowledged", d.path, seat)
		}
	}
	return nil
}

// Close hangs up every connection, and keeps the seats.
func (d *Duel) Close() {
	for seat, browser := range d.Seats {
		browser.Close()
		if d.streams[seat] != nil {
			d.streams[seat].Close()
		}
	}
}
