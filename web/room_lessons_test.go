package web_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/room"
)

const lessonSeeds = 3

func TestEveryScreenOfARandomLessonAgreesWithALedger(t *testing.T) {
	t.Parallel()
	for seed := range uint64(lessonSeeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			l := &lesson{t: t, site: newSite(t), random: rand.New(rand.NewPCG(seed, 0))}
			path, p := gatherClass(t, l.site, 0)
			l.path, l.teacher = path, p[0]
			for len(l.rounds) < 14 && !t.Failed() {
				l.step()
				if l.round == nil && len(l.rounds) > 0 {
					l.compare()
				}
			}
			if t.Failed() {
				t.Log(strings.Join(l.story, "\n"))
			}
		})
	}
}

// A lesson makes random moves through HTTP, and notes each in its ledger.
type lesson struct {
	ledger
	t       *testing.T
	site    *webtest.Site
	random  *rand.Rand
	path    string
	teacher *webtest.Player

	round       *ledgerRound // running
	eventLength int          // as set
	inEvent     bool
	names       int
	story       []string
}

func (l *lesson) those(states ...string) []*pupil {
	return slices.DeleteFunc(slices.Clone(l.pupils), func(p *pupil) bool { return !slices.Contains(states, p.state) })
}

// toOne does something to a random pupil in one of the states, if there is any.
func (l *lesson) toOne(what string, do func(*pupil), states ...string) func() {
	return func() {
		if some := l.those(states...); len(some) > 0 {
			who := some[l.random.IntN(len(some))]
			l.story = append(l.story, fmt.Sprint("after ", len(l.rounds), " rounds, running ", l.round != nil, ": ", what, " ", who.name))
			do(who)
		}
	}
}

func (l *lesson) step() {
	mishaps := []func(){
		l.toOne("leave", l.leave, "in"), l.toOne("return", l.join, "left", "invited"), l.toOne("return", l.join, "left", "invited"),
		l.toOne("remove", l.remove, "in"), l.toOne("readmit", l.readmit, "removed"),
		l.toOne("rename", l.rename, "in"), l.toOne("new name", l.join, "in"), l.toOne("move", l.move, "in"),
		l.toOne("merge", l.merge, "in", "left"), l.toOne("erase", l.erase, "in", "left", "removed"),
		l.deal, l.setEvent, l.restart,
	}
	switch dice := l.random.IntN(20); {
	case len(l.those("in")) < 3 || dice == 0 && len(l.those("in")) < 9:
		l.pupils = append(l.pupils, &pupil{Player: l.site.Player(l.t)})
		l.join(l.pupils[len(l.pupils)-1])
	case dice < 5 || l.round == nil && dice < 13:
		mishaps[l.random.IntN(len(mishaps))]()
	case l.round == nil:
		l.start()
	case dice == 5:
		l.teacher.Post(l.path + "/end").Want(303)
		l.finish()
	default:
		l.toOne("play", l.play, "in")()
	}
	l.finishIfAllAreDone()
}

func (l *lesson) newName() string {
	l.names++
	return "Kid" + strconv.Itoa(l.names)
}

// join also renames one who is in the room. Only a first team is learnt from the site.
func (l *lesson) join(p *pupil) {
	name := l.newName()
	if reply := p.Post(l.path+"/join", "name", name); p.pinned && p.state == "in" {
		reply.Want(422)
	} else if reply.Want(303); !p.pinned {
		p.name = name
	}
	p.state = "in"
	you := l.memberOf(p)
	if p.number = strconv.Itoa(you.Number); p.team == 0 {
		p.team = you.Team
	}
}

func (l *lesson) memberOf(p *pupil) room.MemberView {
	return storedRoom(l.site, l.path).View(playerOf(p.Player)).You
}

func (l *lesson) leave(p *pupil) {
	p.Post(l.path + "/leave").Want(303)
	p.state = "left"
	if l.round == nil || l.round.kind == "together" {
		return
	}
	if e := l.round.entryOf(p); e != nil && !e.done {
		e.done, e.resigned = true, true
	}
}

// strike takes a pupil out of the running round. Proposals stay with one who may yet be let back in.
func (l *lesson) strike(p *pupil) {
	if l.round != nil && (l.round.kind != "together" || p.state == "gone") {
		l.round.entries = slices.DeleteFunc(l.round.entries, func(e *entry) bool { return e.who == p })
	}
}

func (l *lesson) remove(p *pupil) {
	l.teacher.Post(l.path+"/remove", "member", p.number).Want(303)
	p.state = "removed"
	l.strike(p)
}

func (l *lesson) readmit(p *pupil) {
	l.teacher.Post(l.path+"/readmit", "member", p.number).Want(303)
	p.state = "invited"
}

func (l *lesson) rename(p *pupil) {
	p.name, p.pinned = l.newName(), true
	l.teacher.Post(l.path+"/rename", "member", p.number, "name", p.name).Want(303)
	l.eachEntry(p, func(e *entry) { e.name = p.name })
}

func (l *lesson) move(p *pupil) {
	if l.teams > 0 && l.round == nil {
		p.team = 1 + l.random.IntN(l.teams)
		l.teacher.Post(l.path+"/team", "member", p.number, "team", strconv.Itoa(p.team)).Want(303)
	}
}

// merge makes a pupil one with a classmate who is in the room. Either's place may stay, and the teacher names it.
func (l *lesson) merge(a *pupil) {
	b := l.those("in")[0]
	if a == b {
		return
	}
	from, into := a, b
	if l.random.IntN(2) == 0 {
		from, into = b, a
	}
	from.Open(recoveryLink(into.Player)).Submit("form[action*='/recover/']").Want(200)
	if strconv.Itoa(l.memberOf(into).Number) == a.number {
		a, b = b, a
	}
	a.state, b.Player = "gone", into.Player
	l.strike(a)
	l.finishIfAllAreDone()
	l.eachEntry(a, func(e *entry) { e.who = b })
	l.rename(b)
}

func (l *lesson) erase(p *pupil) {
	p.Post("/stats/erase").Want(303)
	p.state = "gone"
	l.strike(p)
	l.eachEntry(p, func(e *entry) { e.who, e.name = nil, "" })
}

func (l *lesson) deal() {
	teams := []int{0, 2, 3, 8}[l.random.IntN(4)]
	if l.round != nil || teams == l.teams {
		return
	}
	l.teacher.Post(l.path+"/settings", "teams", strconv.Itoa(teams)).Want(303)
	l.teams = teams
	l.lineup++
	for _, p := range l.pupils {
		if p.team = 0; p.state == "in" {
			p.team = l.memberOf(p).Team
		}
	}
}

func (l *lesson) setEvent() {
	if l.round == nil && l.eventLeft == 0 {
		l.eventLength = []int{0, 0, 3}[l.random.IntN(3)]
		l.teacher.Post(l.path+"/settings", "rounds", strconv.Itoa(l.eventLength)).Want(303)
	}
}

func (l *lesson) restart() {
	l.site.Advance(time.Minute)
	l.site.Restart()
}

func (l *lesson) start() {
	kind := []string{"race", "race", "puzzle", "together"}[l.random.IntN(4)]
	l.teacher.Post(l.path+"/start", "round", kind, "secrets", []string{"shared", "own"}[l.random.IntN(2)]).Want(303)
	if l.eventLeft == 0 && (l.inEvent || l.eventLength > 0) {
		l.event++
		l.lineup++
		l.eventLeft, l.inEvent = l.eventLength, l.eventLength > 0
	}
	l.round = &ledgerRound{kind: kind, teams: l.teams, lineup: l.lineup, event: l.event}
	for _, p := range l.those("in") {
		l.round.entries = append(l.round.entries, &entry{who: p})
	}
}

// send plays the secret of a seat's game, or a code that is new to all of them, a second later.
func (l *lesson) send(from *webtest.Player, seat, game int, right bool) {
	r := storedRoom(l.site, l.path)
	plays := must(r.EndRound(r.Host(), room.AnyRound, l.site.Now())).Plays(seat)
	code := plays[game].Game.Secret()
	used := func(p room.Play) bool {
		return p.Game.Secret() == code || slices.ContainsFunc(p.Game.Clues(), func(c engine.Clue) bool { return c.Guess == code })
	}
	for !right && slices.ContainsFunc(plays, used) {
		code = engine.Rules{}.CodeAt(l.random.IntN(engine.Rules{}.Count()))
	}
	l.site.Advance(time.Second)
	l.round.seconds++
	from.Post(l.path+"/guess", "guess", code.String()).Want(303)
}

func (l *lesson) play(p *pupil) {
	e, right := l.round.entryOf(p), l.random.IntN(3) > 0
	if l.round.kind == "together" {
		l.playTogether(p, right)
		return
	}
	if e == nil || e.done {
		return
	}
	l.send(p.Player, l.memberOf(p).Seat, e.puzzle, right)
	e.attempts++
	e.tries++
	if right {
		e.solved++
		e.seconds = l.round.seconds
	}
	if l.round.kind == "puzzle" && (right || e.tries == 2) {
		e.puzzle, e.tries = e.puzzle+1, 0
	}
	e.done = e.puzzle == 3 || l.round.kind == "race" && right
}

func (l *lesson) playTogether(p *pupil, proposes bool) {
	round := l.round
	if !proposes {
		round.hit = l.random.IntN(2) == 0
		l.send(l.teacher, match.NoSeat, 0, round.hit)
		if round.throws++; round.hit {
			l.finish()
		}
		return
	}
	if round.entryOf(p) == nil {
		round.entries = append(round.entries, &entry{who: p})
	}
	l.send(p.Player, match.NoSeat, 0, false)
	if e := round.entryOf(p); e.attempts == 0 || e.lastThrow != round.throws {
		e.attempts++
		e.lastThrow = round.throws
	}
}

func (l *lesson) finishIfAllAreDone() {
	if r := l.round; r != nil && r.kind != "together" && !slices.ContainsFunc(r.entries, func(e *entry) bool { return !e.done }) {
		l.finish()
	}
}

func (l *lesson) finish() {
	round := l.round
	if round.kind == "together" { // it lists those who are there, and those who proposed and were not removed
		round.entries = slices.DeleteFunc(round.entries, func(e *entry) bool { return e.attempts == 0 || e.who.state == "removed" })
		for _, p := range l.those("in") {
			if round.entryOf(p) == nil {
				round.entries = append(round.entries, &entry{who: p})
			}
		}
	}
	round.score()
	l.rounds, l.round = append(l.rounds, round), nil
	l.eventLeft = max(l.eventLeft-1, 0)
}
