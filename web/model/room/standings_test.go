package room_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/room"
)

// class has Ann, who stays out, and pupils named P2, P3 and so on after their numbers.
func class(pupils int) room.Room {
	r := must(newRoom(match.Race, 0).SetPlaying(ann, false))
	for n := 2; n < 2+pupils; n++ {
		r = join(r, player(n), "P"+strconv.Itoa(n))
	}
	return r
}

// roundHitBy plays a round that these pupils hit, in this order.
func roundHitBy(r room.Room, numbers ...int) room.Room {
	r = start(r, ann)
	for _, n := range numbers {
		r = guess(r, player(n), "123")
	}
	return endRound(r)
}

func withTeams(r room.Room, teams int) room.Room {
	return must(r.SetUp(ann, room.SetupForm{Teams: strconv.Itoa(teams)}))
}

func readmit(r room.Room, number int) room.Room {
	return must(must(r.Remove(ann, number, noon)).Readmit(ann, number))
}

func lineScore(r room.Room) string { return fmt.Sprint(r.View(ann).Class.LineScore) }

func TestALineScoreKeepsTheRoundsOfOneWhoComesBack(t *testing.T) {
	r := roundHitBy(roundHitBy(class(28), 3, 2), 2)
	equal(t, "let back in", lineScore(join(readmit(r, 2), bo, "P2")), "{[1 2] [{0 P2 [27 28] 55} {0 P3 [28 0] 28}]}")
	away := roundHitBy(r.Leave(bo, noon))
	equal(t, "while away", lineScore(away), "{[1 2 3] [{0 P2 [27 28 0] 55} {0 P3 [28 0 0] 28}]}")
	equal(t, "back a round later", lineScore(join(away, bo, "P2")), lineScore(away))
}

func TestOneWhoIsLetBackInHasTheSameNameAndTeam(t *testing.T) {
	r := must(must(withTeams(class(4), 2).Rename(ann, 2, "민준")).SetTeam(ann, 2, 2))
	r = must(room.FromBytes(readmit(r, 2).Bytes()))
	you := join(r, bo, must(r.AllowedName(bo, "Rude", false))).View(bo).You
	equal(t, "name and team", fmt.Sprint(you.Name, you.Team), "민준2")
}

func TestOneWhoIsLetBackInIsToldApartFromWhoeverTookTheirName(t *testing.T) {
	r := join(must(roundHitBy(class(2), 2).Remove(ann, 2, noon)), eve, "P2")
	equal(t, "the standings", standings(must(r.Readmit(ann, 2))), "1. P2 (2) 2, 2. P3 0, 2. P2 0")
}

func TestATeamsMeanIsRoundedSoThatItsRowAddsUp(t *testing.T) {
	r := withTeams(class(14), 2)
	for range 2 {
		r = roundHitBy(r, 2, 4, 6, 3, 8, 5, 7, 9, 10) // the first team's seven score 14+13+12+10+6
	}
	equal(t, "the first team", fmt.Sprint(r.View(ann).Class.LineScore.Lines[0]), "{1  [79 79] 158}")
}

func TestTeamsDealtAgainStartAfreshInTheRoomAndTheReport(t *testing.T) {
	r := roundHitBy(withTeams(class(8), 8), 2)
	r = roundHitBy(withTeams(withTeams(r, 4), 8), 3)
	reported := (room.ReportView{Rounds: r.FinishedRounds()}).TeamScores()
	equal(t, "tables", len(reported), 2)
	equal(t, "the latest", fmt.Sprint(reported[1]), lineScore(r))
	equal(t, "its leader", reported[1].Lines[0].Team, 2)
}

func TestAllWhoTieForThirdStandOnThePodium(t *testing.T) {
	var podium []string
	for _, m := range slices.Concat(roundHitBy(roundHitBy(class(5), 2, 3, 4, 5), 2, 3, 5, 4).View(ann).Podium()...) {
		podium = append(podium, fmt.Sprint(m.Name, ":", m.Place))
	}
	equal(t, "the podium", strings.Join(podium, " "), "P2:1 P3:2 P4:3 P5:3")
}

func TestOneRemovedDuringARoundIsNotCountedAsBeaten(t *testing.T) {
	r := guess(start(class(27), ann), bo, "123")
	equal(t, "the winner's points", endRound(readmit(r, 3)).View(bo).You.Points, 26)
}

func TestAWinnerWhoIsLetBackInIsTheWinnerAgain(t *testing.T) {
	r := roundHitBy(class(3), 2, 3)
	_, shown := must(r.Remove(ann, 2, noon)).View(ann).Winner()
	equal(t, "shown while removed", shown, false)
	winner, _ := join(readmit(r, 2), bo, "P2").View(ann).Winner()
	equal(t, "the winner", winner.Name, "P2")
}

func TestARoomForgetsOnlyThoseWithTheFewestPointsOnceItsListIsFull(t *testing.T) {
	r := roundHitBy(withTeams(class(2), 2), 2).Leave(bo, noon)
	for n := 10; n < 500; n++ {
		r = join(r, player(n), strconv.Itoa(n)).Leave(player(n), noon)
	}
	r = must(room.FromBytes(r.Bytes()))
	equal(t, "known", len(r.Known()), 400)
	equal(t, "the leader", r.View(ann).Podium()[0][0].Name, "P2")
}

// lesson is a room, and its finished rounds as a report keeps them.
type lesson struct {
	room.Room

	rounds []room.FinishedRound
}

// replace changes an id in the report, as a merge and an erasure do.
func (l *lesson) replace(from, to room.PlayerID) {
	for _, round := range l.rounds {
		for i, row := range round.Rows {
			if row.Player == from {
				round.Rows[i].Player = to
			}
		}
	}
}

// step makes any move, and a refused one changes nothing.
func (l *lesson) step(random *rand.Rand) {
	number := 2 + random.IntN(8)
	pupil, other := player(number), player(2+random.IntN(8))
	var from, to room.PlayerID
	switch n := random.IntN(100); {
	case n < 20:
		l.Room, _ = l.Join(pupil, "P"+strconv.Itoa(number), noon)
	case n < 24:
		l.Room = l.Leave(pupil, noon)
	case n < 27:
		l.Room, _ = l.Remove(ann, number, noon)
	case n < 34:
		l.Room, _ = l.Readmit(ann, number)
	case n < 35:
		from, to = pupil, other
		l.Room = l.Replace(from, to, noon)
	case n < 36:
		from = pupil
		l.Room = l.Erase(from, noon)
	case n < 40:
		l.Room, _ = l.SetUp(ann, room.SetupForm{Teams: strconv.Itoa(random.IntN(4)), Round: []string{"race", "race", "together"}[random.IntN(3)]})
	case n < 44:
		l.Room, _ = l.SetTeam(ann, number, 1+random.IntN(3))
	case n < 60:
		l.Room, _ = l.Start(ann, anyRound, code("123"), noon)
	case n < 70:
		l.Room = endRound(l.Room)
	default:
		l.Room, _ = l.Guess(pupil, anyRound, room.AnyPuzzle, code("123"), noon)
	}
	l.rounds = append(l.rounds, l.FinishedRounds()...)
	l.replace(from, to)
	l.Room = must(room.FromBytes(l.Bytes()))
}

func TestTheRoomAndItsReportAgreeWithAPlainLedgerInAnyLesson(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 0))
		l := lesson{Room: class(8)}
		for step := 0; step < 300 && !t.Failed(); step++ {
			l.step(random)
			where := fmt.Sprintf("seed %d, step %d", seed, step)
			ledger := map[room.PlayerID]int{}
			for _, round := range l.rounds {
				for _, row := range round.Rows {
					ledger[row.Player] += row.Points
				}
			}
			var reported, shown []int
			for _, each := range room.Standings(l.rounds) {
				equal(t, where+": the report's total", each.Points, ledger[each.Player])
				if v := l.View(each.Player); each.Points > 0 && v.JoinBarred == nil {
					reported = append(reported, each.Points)
					equal(t, where+": their own total", v.Watching() || v.You.Points == each.Points, true)
				}
			}
			view := l.View(ann)
			for _, m := range view.Standings {
				shown = append(shown, m.Points)
			}
			equal(t, where+": the standings", fmt.Sprint(slices.DeleteFunc(shown, func(points int) bool { return points == 0 })), fmt.Sprint(reported))
			if tables := (room.ReportView{Rounds: l.rounds}).TeamScores(); view.Class.Next.Teams > 0 && len(view.Class.LineScore.Rounds) > 0 {
				equal(t, where+": the teams", lineScore(l.Room), fmt.Sprint(tables[len(tables)-1]))
			}
		}
		equal(t, "enough rounds", len(l.rounds) > 10, true)
	}
}
