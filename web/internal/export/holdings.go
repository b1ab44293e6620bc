package export

import (
	"io"
	"iter"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

type challengeLine struct {
	ID      string `json:"id"`
	Created string `json:"created"`
	Name    string `json:"name,omitempty"`
	Secret  string `json:"secret"`
	Plays   int    `json:"plays"`
}

// Challenges is the challenges that a player made.
func Challenges(made iter.Seq2[record.Challenge, error]) Section {
	return listSection("challenges", made, func(c record.Challenge) challengeLine {
		return challengeLine{ID: c.ID.String(), Created: stamp(c.Created), Name: c.Name, Secret: c.Game.Secret().String(), Plays: c.Plays}
	})
}

type roundLine struct {
	Room     string      `json:"room"`
	Round    int         `json:"round"`
	Kind     string      `json:"kind"`
	Finished string      `json:"finished"`
	Board    []playLine  `json:"board,omitempty"`
	Players  []pupilLine `json:"players,omitempty"`
}

type pupilLine struct {
	Name     string     `json:"name"`
	Team     int        `json:"team,omitempty"`
	Outcome  string     `json:"outcome"`
	Attempts int        `json:"attempts"`
	Seconds  float64    `json:"seconds,omitempty"`
	Points   int        `json:"points"`
	Games    []playLine `json:"games,omitempty"`
}

type playLine struct {
	Secret  string  `json:"secret"`
	Given   int     `json:"given,omitempty"` // so many of the first guesses are a puzzle's clues
	Guesses []guess `json:"guesses,omitempty"`
}

// Reports is every round of a player's class reports.
func Reports(rounds iter.Seq2[room.FinishedRound, error]) Section {
	return listSection("reports", rounds, func(r room.FinishedRound) roundLine {
		line := roundLine{Room: string(r.Room), Round: r.Number, Kind: r.Kind.String(), Finished: stamp(r.Finished), Board: describePlays(r.Board)}
		for _, row := range r.Rows {
			line.Players = append(line.Players, pupilLine{
				Name: row.Name, Team: row.Team, Outcome: string(row.Outcome), Attempts: row.Attempts,
				Seconds: row.Took.Seconds(), Points: row.Points, Games: describePlays(row.Plays),
			})
		}
		return line
	})
}

func describePlays(plays []room.Play) (lines []playLine) {
	for _, play := range plays {
		lines = append(lines, playLine{Secret: play.Game.Secret().String(), Given: play.Given, Guesses: guessesOf(play.Game)})
	}
	return lines
}

// Seats is the codes of the rooms that a player is in.
func Seats[Room interface{ Code() room.Code }](rooms iter.Seq2[Room, error]) Section {
	return listSection("seats", rooms, Room.Code)
}

// PuzzleRating is the rating that a player's answers have led to.
func PuzzleRating(points int) Section {
	return func(out io.Writer) error { return writeValue(out, `,"puzzle_rating":`, points) }
}

type clubLine struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Kind  string `json:"kind"`
	Name  string `json:"name"`
	Owner bool   `json:"owner"`
}

// Clubs is the section for the clubs that a player is in. It names no other member.
func Clubs(memberships iter.Seq2[club.Membership, error]) Section {
	return listSection("clubs", memberships, func(m club.Membership) clubLine {
		return clubLine{ID: m.ID.String(), Title: m.Title, Kind: m.Kind.String(), Name: m.You.Name, Owner: m.You.Owner}
	})
}
