package bot

import (
	"fmt"
	"net/url"
	"strings"
)

// A newcomer's rating, and those of two newcomers after one series.
const (
	unrated     = "1500 1500"
	ratedOnce   = "1662 1338"
	ratingsPage = "/versus"
)

// Series is two newcomers who agree to a rated series, which the first wins in two games.
// Any step can be sent again, and the server refuses one if an earlier one has been lost.
type Series struct {
	steps
	duel *Duel
}

// NewSeries returns a series that has sent nothing yet.
func NewSeries(site Site) *Series {
	d := NewDuel(site, 1)
	s := &Series{duel: d, steps: d.setup[:3]} // up to the second player's joining
	for opener, agreement := range []string{"/series", "/start"} {
		for seat := range d.Seats {
			s.add(seat, agreement, url.Values{})
		}
		for seat := range d.Seats {
			s.add(seat, "/secret", url.Values{"secret": {secretOf(seat).String()}})
		}
		guesses := [2]string{secretOf(1).String(), missOf(1, 0).String()}
		for _, seat := range []int{1 - opener, opener} {
			s.add(seat, "/guess", url.Values{"seen": {"0"}, "guess": {guesses[seat]}})
		}
	}
	return s
}

func (s *Series) add(seat int, move string, form url.Values) {
	s.steps = append(s.steps, func() error {
		form.Set("game", s.duel.game)
		return s.duel.post(seat, move, form)
	})
}

// Audit wants both ratings to have moved exactly once if the series is over, and neither
// before. While the last guess is unanswered, they may have moved, but only together.
func (s *Series) Audit() error {
	if s.duel.game == "" {
		return nil // a player has no cookie yet
	}
	var ratings []string
	for _, seat := range s.duel.Seats {
		page, err := seat.Get(ratingsPage)
		if err != nil {
			return err
		}
		ratings = append(ratings, quoted(page.Text, "data-rating="))
	}
	got := strings.Join(ratings, " ")
	if got == ratedOnce && len(s.steps) <= 1 || got == unrated && !s.Over() {
		return nil
	}
	return fmt.Errorf("%s: the ratings are %s, with %d steps to go", s.duel.path, got, len(s.steps))
}

// Close hangs up, and keeps the seats.
func (s *Series) Close() { s.duel.Close() }
