package bot

import (
	"errors"
	"net/url"
	"strings"

	"numberbaseball/engine"
)

// Visit is one thing that a newcomer might come to do, from its first request to its last.
type Visit struct {
	Name string
	Play func(*Player) error
}

// Visits covers every mode.
func Visits() []Visit {
	return []Visit{
		{"solo and record", (*Player).soloAndRecord},
		{"evasive", func(p *Player) error { return p.solo(engine.Rules{}, "evasive") }},
		{"hints", (*Player).takeHints},
		{"solver", (*Player).AskSolver},
		{"review", (*Player).AskReview},
		{"daily", (*Player).daily},
		{"challenge", (*Player).challenge},
		{"computer", (*Player).duelComputer},
		{"one phone", (*Player).duelOnOnePhone},
		{"duel", (*Player).duelInRoom},
		{"quick match", (*Player).quickMatch},
		{"race", (*Player).race},
		{"class", (*Player).teach},
		{"club", (*Player).meetFriends},
		{"homework", (*Player).setHomework},
		{"puzzles", (*Player).puzzles},
		{"timed run", (*Player).timedRun},
		{"lesson", (*Player).lesson},
		{"worksheet", (*Player).worksheet},
	}
}

// friend is another player, who keeps the same pace.
func (p *Player) friend() *Player {
	friend := NewPlayer(p.conn.site, p.random.Int())
	friend.Before = p.Before
	friend.After = p.After
	return friend
}

func (p *Player) soloAndRecord() error {
	if err := p.Solo(); err != nil {
		return err
	}
	if err := p.expect("/stats", `data-games="1"`); err != nil {
		return err
	}
	_, err := p.Get("/stats/record.csv")
	return err
}

func (p *Player) takeHints() error {
	_, err := p.SoloWithHints(engine.Rules{})
	return err
}

func (p *Player) daily() error {
	rules, err := engine.NewRules(4, engine.ZeroToNine, 0)
	if err != nil {
		return err
	}
	board, err := p.Get("/daily")
	if err != nil {
		return err
	}
	_, form, _ := strings.Cut(board.Text, `<form id="entry"`)
	return p.finish(strings.TrimSuffix(quoted(form, "action="), "/guess"), rules, board)
}

func (p *Player) challenge() error {
	made, err := p.Post("/challenges", url.Values{"secret": {p.anyCode(engine.Rules{}).String()}})
	if err != nil {
		return err
	}
	friend := p.friend()
	defer friend.Close()
	return friend.openAndFinish(made.Next)
}

func (p *Player) openAndFinish(path string) error {
	board, err := p.Get(path)
	if err != nil {
		return err
	}
	return p.finish(path, engine.Rules{}, board)
}

// A move is a form, and the path that it is posted to.
type move struct {
	path string
	form url.Values
}

func (p *Player) postAll(moves ...move) (last Reply, err error) {
	for i := 0; i < len(moves) && err == nil; i++ {
		last, err = p.Post(moves[i].path, moves[i].form)
	}
	return last, err
}

func (p *Player) duelComputer() error {
	const path = "/computer/duel"
	board, err := p.postAll(move{path, nil}, move{path + "/secret", url.Values{"random": {"true"}}})
	if err != nil {
		return err
	}
	return p.finish(path, engine.Rules{}, board)
}

func (p *Player) duelOnOnePhone() error {
	send := func(field string, code engine.Code) move {
		return move{"/pair/" + field, url.Values{field: {code.String()}}}
	}
	last, err := p.postAll(move{"/pair", nil}, send("secret", secretOf(0)), send("secret", secretOf(1)),
		send("guess", missOf(0, 0)), send("guess", missOf(1, 0)), send("guess", secretOf(1)), send("guess", secretOf(0)))
	if err == nil && !strings.Contains(last.Text, `data-state="drawn"`) {
		err = errors.New("POST /pair/guess: no draw after both hit")
	}
	return err
}

// UsualInnings is about as long as a duel between people lasts.
const UsualInnings = 6

func (p *Player) duelInRoom() error {
	d := NewDuel(p.conn.site, UsualInnings)
	defer d.Close()
	for _, seat := range d.Seats {
		seat.Before = p.Before
		seat.After = p.After
	}
	err := d.Begin()
	if err == nil {
		err = d.Listen()
	}
	for err == nil && !d.Over() {
		_, err = d.Relay()
	}
	return err
}

// race has three players, with a clock, and a stream each, which they close without reading.
func (p *Player) race() error {
	made, err := p.Post("/rooms", url.Values{"kind": {"race"}, "name": {"host"}, "clock": {"300"}})
	if err != nil {
		return err
	}
	racers := []*Player{p, p.friend(), p.friend()}
	for _, racer := range racers {
		defer racer.Close()
		if _, err := racer.Post(made.Next+"/join", url.Values{"name": {"racer"}}); err != nil {
			return err
		}
		stream, err := racer.listen(made.Next)
		if err != nil {
			return err
		}
		defer stream.Close()
	}
	_, err = p.Post(made.Next+"/start", nil)
	for i := 0; i < len(racers) && err == nil; i++ {
		err = racers[i].openAndFinish(made.Next)
	}
	return err
}
