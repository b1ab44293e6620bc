package templates

import (
	"numberbaseball/web/model/room"
)

func reportHead(p *Page, r room.ReportView) Head {
	head := Head{Title: p.T.Class.Report, Path: RoomPath(r.Code) + "/report", Tab: "/rooms", Private: true}
	if r.Open {
		head.Stream = roomStream(r.Code, PresenceLayout)
	}
	return head
}

func outcomeName(p *Page, outcome room.Outcome) string {
	t := &p.T.Class
	return map[room.Outcome]string{
		room.Won:      t.First,
		room.Solved:   t.Solved,
		room.Unsolved: t.Unsolved,
		room.Resigned: p.T.Room.Resigned,
		room.Absent:   t.Absent,
	}[outcome]
}

// puzzleMark is a puzzle's sign in the report, and the same in words.
func puzzleMark(p *Page, play room.Play) (sign, words string) {
	switch {
	case play.Solved():
		return "○", p.T.Class.Solved
	case play.Game.Attempts() > play.Given:
		return "×", p.T.Class.Unsolved
	}
	return "–", p.T.Class.Absent
}
