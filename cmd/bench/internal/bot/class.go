package bot

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
)

// ClassRound is a kind of round that a host can set up, beyond the plain race.
type ClassRound struct{ Name, Round, Secrets string }

// ClassRounds lists them.
func ClassRounds() []ClassRound {
	return []ClassRound{{"a race with own secrets", "race", "own"}, {"a puzzle round", "puzzle", "shared"}, {"a round played together", "together", "shared"}}
}

func (k ClassRound) form() url.Values {
	return url.Values{"round": {k.Round}, "secrets": {k.Secrets}, "teams": {"2"}}
}

// ClassMoves is how many moves each racer can make in any kind of round without finishing it.
const ClassMoves = 5

// Switch ends the race, and starts a round of another kind.
func (r *Race) Switch(kind ClassRound) error {
	for _, move := range []string{"/end", "/settings", "/start"} {
		if _, err := r.racers[0].Post(r.path+move, kind.form()); err != nil {
			return err
		}
	}
	return nil
}

// ClassMove makes the next racer's move in a class round: a miss, a wrong answer, a proposal or the host's throw.
func (r *Race) ClassMove() (int, error) {
	mover := r.turn
	r.turn = (r.turn + 1) % len(r.racers)
	// Pupils spread over a few codes, none of which the host throws.
	guess := raceRules().CodeAt(r.made[mover]*251 + min(mover, 1) + mover%5)
	reply, err := r.racers[mover].Post(r.path+"/guess", guessForm("", r.made[mover], guess))
	if err != nil {
		return 0, err
	}
	r.made[mover]++
	return r.awaitEvents(reply)
}

// Lesson is a host and a pupil who play one round of each kind. Any step can be sent again.
type Lesson struct {
	steps
	host, pupil *Browser
	path        string
	board       string // the pupil's latest
	version     int    // the highest that a reply has shown
	ended       int    // rounds, by the replies
}

// NewLesson returns a lesson that has sent nothing yet.
func NewLesson(site Site) *Lesson { return newLesson(NewBrowser(site), NewBrowser(site)) }

func newLesson(host, pupil *Browser) *Lesson {
	l := &Lesson{host: host, pupil: pupil}
	l.steps = append(l.steps, l.create, l.move(pupil, "/join", url.Values{}))
	for _, kind := range ClassRounds() {
		l.steps = append(l.steps, l.move(host, "/settings", kind.form()), l.move(host, "/start", url.Values{}), l.look, l.guess(pupil))
		if kind.Round == "together" {
			l.steps = append(l.steps, l.move(host, "/step", url.Values{}), l.guess(host))
		}
		l.steps = append(l.steps, l.end)
	}
	return l
}

func (l *Lesson) create() error {
	reply, err := l.host.Post("/rooms", url.Values{"kind": {"race"}})
	if err == nil {
		l.path = reply.Next
	}
	return err
}

func (l *Lesson) move(by *Browser, move string, form url.Values) func() error {
	return func() error {
		reply, err := by.Post(l.path+move, form)
		l.version = max(l.version, versionIn(reply.Text))
		return err
	}
}

func versionIn(html string) int {
	version, _ := strconv.Atoi(quoted(html, "data-version=")) // a row alone has none
	return version
}

func (l *Lesson) look() error {
	page, err := l.pupil.Get(l.path)
	l.board = page.Text
	return err
}

// guess plays the first code that is no clue of the pupil's puzzle.
func (l *Lesson) guess(by *Browser) func() error {
	return func() error {
		index := 0
		for strings.Contains(l.board, rowHook(missOf(0, index))) {
			index++
		}
		return l.move(by, "/guess", guessForm(gameField(l.board), 0, missOf(0, index)))()
	}
}

func (l *Lesson) end() error {
	err := l.move(l.host, "/end", url.Values{})()
	if err == nil {
		l.ended++
	}
	return err
}

// Acknowledged counts the rounds that the server has ended.
func (l *Lesson) Acknowledged() int { return l.ended }

// Audit checks that the room has every acknowledged change, and its report every acknowledged round.
func (l *Lesson) Audit() error {
	if l.path == "" {
		return nil
	}
	page, err := l.host.Get(l.path)
	if err != nil {
		return err
	}
	if version := versionIn(page.Text); version < l.version {
		return fmt.Errorf("%s is at version %d, but %d was acknowledged", l.path, version, l.version)
	}
	report, err := l.host.Get(l.path + "/report")
	if rounds := strings.Count(report.Text, "data-round="); err == nil && rounds < l.ended {
		return fmt.Errorf("%s reports %d rounds, but %d were acknowledged", l.path, rounds, l.ended)
	}
	return err
}

// Close hangs up both connections, and keeps the seats.
func (l *Lesson) Close() {
	l.host.Close()
	l.pupil.Close()
}

func (p *Player) teach() error { return playThrough(newLesson(p.Browser, p.friend().Browser)) }
