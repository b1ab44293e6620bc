package room

import "slices"

// MaxEventRounds is the length of the longest event.
const MaxEventRounds = 20

// event is a run of rounds that are scored together. With no length it is open play, which never ends.
type event struct {
	number         int // in its room, from 0
	length, played int
}

func (e event) underWay() bool { return e.played < e.length }

// resized follows the host's setting. An event cut to what has been played is over, and one set to 0 goes on as open play.
func (e event) resized(rounds int) event {
	switch {
	case !e.underWay():
	case rounds == 0:
		e = event{number: e.number}
	default:
		e.length = max(rounds, e.played)
	}
	return e
}

// beginEvent starts all scores afresh if the round being started opens an event, or is the first after one.
func (r *Room) beginEvent() {
	if r.event.underWay() || r.event.length == 0 && r.setup.Rounds == 0 {
		return
	}
	r.event = event{number: r.event.number + 1, length: r.setup.Rounds}
	r.scores = scoreboard{}
	r.lineup++
}

// EventView is how far an event has come. It is zero in open play.
type EventView struct {
	Rounds int
	Left   int // a running round included
}

// Over reports whether the standings are final.
func (e EventView) Over() bool { return e.Rounds > 0 && e.Left == 0 }

func (r Room) eventView() EventView {
	if r.event.length == 0 && !r.running() { // the next round opens it
		return EventView{Rounds: r.setup.Rounds, Left: r.setup.Rounds}
	}
	return EventView{Rounds: r.event.length, Left: r.event.length - r.event.played}
}

// Champions lists those who share first place once an event is over. There are none if nobody scored.
func (v View) Champions() []MemberView {
	if podium := v.Podium(); v.Class.Event.Over() && len(podium) > 0 {
		return podium[0]
	}
	return nil
}

// hideLast keeps the last place off the podium and the line score, which in a small room would reach it.
func (v *View) hideLast() {
	if len(v.Standings) == 0 {
		return
	}
	last := v.Standings[len(v.Standings)-1]
	if last.Place > 1 {
		v.Class.lastPlace = last.Place
		v.Class.LineScore.Lines = slices.DeleteFunc(v.Class.LineScore.Lines, func(l Line) bool { return l.Team == 0 && l.Total == last.Points })
	}
}
