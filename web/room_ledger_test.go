package web_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"numberbaseball/web/internal/tests/webtest"
)

// A ledger is a lesson as a teacher would keep it on paper. It shares no code with the rooms.
type ledger struct {
	pupils []*pupil
	rounds []*ledgerRound // finished

	teams, lineup    int
	event, eventLeft int // which run of rounds is being scored, and how many of them are to come
}

type pupil struct {
	*webtest.Player
	name, number string
	state        string // in, left, removed, invited, or gone after a merge or an erasure
	team         int
	pinned       bool
}

type ledgerRound struct {
	kind                 string
	teams, lineup, event int
	seconds              int // played so far
	throws               int
	hit                  bool // by the class
	entries              []*entry
}

// entry is one pupil's line in a round.
type entry struct {
	who                       *pupil // nil once erased
	name, outcome             string
	team, points              int
	attempts, solved, seconds int
	puzzle, tries, lastThrow  int
	done, resigned            bool
}

func (r *ledgerRound) entryOf(who *pupil) *entry {
	if i := slices.IndexFunc(r.entries, func(e *entry) bool { return e.who == who }); i >= 0 {
		return r.entries[i]
	}
	return nil
}

func (r *ledgerRound) beats(a, b *entry) bool {
	if r.kind == "race" && a.solved == b.solved {
		return cmp.Or(a.attempts-b.attempts, a.seconds-b.seconds) < 0
	}
	return cmp.Or(b.solved-a.solved, a.seconds-b.seconds) < 0
}

func (r *ledgerRound) score() {
	for _, e := range r.entries {
		e.name, e.team = e.who.name, e.who.team
		for _, other := range r.entries {
			if e.solved > 0 && (other == e || r.beats(e, other)) {
				e.points++
			}
		}
		switch {
		case r.hit && e.attempts > 0:
			e.outcome, e.seconds = "won", r.seconds
		case e.points == len(r.entries):
			e.outcome = "won"
		case e.points > 0:
			e.outcome = "solved"
		case e.resigned:
			e.outcome = "resigned"
		case e.attempts == 0:
			e.outcome = "absent"
		default:
			e.outcome = "unsolved"
		}
	}
}

func (l *ledger) eachEntry(who *pupil, change func(*entry)) {
	for _, round := range l.rounds {
		for _, e := range round.entries {
			if e.who == who {
				change(e)
			}
		}
	}
}

func (l *ledger) csvLines() (lines []string) {
	for i, round := range l.rounds {
		for _, e := range round.entries {
			var seconds, solved string
			if e.seconds > 0 {
				seconds = strconv.Itoa(e.seconds)
			}
			if round.kind == "puzzle" {
				solved = strconv.Itoa(e.solved)
			}
			lines = append(lines, fmt.Sprintf("%d,%s,%s,%s,%d,%s,%d,%s,%s", i+1, e.name, nameOfTeam(e.team), e.outcome, e.attempts, seconds, e.points, round.kind, solved))
		}
	}
	return lines
}

func nameOfTeam(team int) string { return append([]string{""}, english().Class.TeamNames...)[team] }

// scored lists the rounds that gave points and that match.
func (l *ledger) scored(matches func(*ledgerRound) bool) []*ledgerRound {
	return slices.DeleteFunc(slices.Clone(l.rounds), func(r *ledgerRound) bool { return r.kind == "together" || !matches(r) })
}

type total struct {
	who                    *pupil
	lastName               string
	line                   []int
	rounds, solved, points int
}

func (l *ledger) totals(event int) (all []total) {
	for _, who := range l.pupils {
		sum := total{who: who}
		for i, round := range l.scored(func(r *ledgerRound) bool { return r.event == event }) {
			sum.line = append(sum.line, 0)
			for _, e := range round.entries {
				if e.who == who {
					sum.line[i] += e.points
					sum.points += e.points
					sum.rounds++
					sum.solved += min(e.solved, 1)
				}
			}
		}
		for _, round := range l.rounds {
			if e := round.entryOf(who); e != nil && round.event == event {
				sum.lastName = e.name
			}
		}
		if sum.rounds > 0 {
			all = append(all, sum)
		}
	}
	return all
}

// teamLines are the rows of one lineup's line score.
func (l *ledger) teamLines(lineup int) (lines []string) {
	rounds := l.scored(func(r *ledgerRound) bool { return r.lineup == lineup })
	for team := 1; len(rounds) > 0 && team <= rounds[0].teams; team++ {
		var tenths []int
		for _, round := range rounds {
			var points, players float64
			for _, e := range round.entries {
				if e.team == team {
					points += float64(e.points)
					players++
				}
			}
			tenths = append(tenths, int(10*points/max(players, 1)+0.5))
		}
		lines = append(lines, scoreLine(nameOfTeam(team), tenths, func(n int) string { return fmt.Sprintf("%d.%d", n/10, n%10) }))
	}
	return lines
}

// scoreLine is a name, the latest six rounds, and the total of all.
func scoreLine(name string, rounds []int, format func(int) string) string {
	cells, sum := []string{name}, 0
	for i, points := range rounds {
		if sum += points; i >= len(rounds)-6 {
			cells = append(cells, format(points))
		}
	}
	return strings.Join(append(cells, format(sum)), " ")
}
