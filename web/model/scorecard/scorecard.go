// Package scorecard is a finished game as it is shown to friends: its lamps, and no digit of any code.
//
// A card travels in a shared link, so that a chat app's preview needs no cookie and no row.
// Anyone can write one, and so it counts for nothing.
package scorecard

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"numberbaseball/engine"
)

// ErrBadCard says that a text is no card.
var ErrBadCard = errors.New("not a scorecard")

// Kind is the mode of a card's game. Its letters are stored in links.
type Kind byte

// The kinds of card.
const (
	Solo      Kind = 's'
	Evasive   Kind = 'e'
	Daily     Kind = 'd'
	Challenge Kind = 'c'
	Race      Kind = 'r'
)

// mostRows is how many scores a card keeps: a longer game's first nine, and its last.
const mostRows = 10

// Card is the lamps of a finished game. The zero value is no card.
type Card struct {
	Kind     Kind
	Number   int // of a daily
	Helped   bool
	Length   int
	Attempts int
	Scores   []engine.Score
}

// Of returns the card of a finished game.
func Of(kind Kind, game engine.Game) Card {
	card := Card{Kind: kind, Length: game.Rules().Length(), Attempts: game.Attempts()}
	for _, clue := range game.Clues() {
		card.Scores = append(card.Scores, clue.Score)
	}
	if card.Attempts > mostRows {
		card.Scores = slices.Delete(card.Scores, mostRows-1, card.Attempts-1)
	}
	return card
}

// IsZero reports whether there is no card.
func (c Card) IsZero() bool { return c.Kind == 0 }

// Won reports whether the game ended in a hit.
func (c Card) Won() bool { return len(c.Scores) > 0 && c.Scores[len(c.Scores)-1].Strikes == c.Length }

// layout is version 1, in which the letters a to j stand for 0 to 9, so that nothing reads as a code:
// the kind, the length, 1 if helped, each row's balls and strikes, x, the attempts, x, and a daily's number.
// A later version begins with another letter.
var layout = regexp.MustCompile(`^([sedcr])([d-f])([ab])((?:[a-f]{2}){0,10})x([a-j]{1,5})x([a-j]{1,6})$`)

// String is the card as a link holds it.
func (c Card) String() string {
	helped := 0
	if c.Helped {
		helped = 1
	}
	var rows strings.Builder
	for _, score := range c.Scores {
		rows.WriteString(spell(score.Balls) + spell(score.Strikes))
	}
	return string(c.Kind) + spell(c.Length) + spell(helped) + rows.String() + "x" + spell(c.Attempts) + "x" + spell(c.Number)
}

// Parse reads what [Card.String] wrote.
func Parse(text string) (Card, error) {
	parts := layout.FindStringSubmatch(text)
	if parts == nil {
		return Card{}, ErrBadCard
	}
	card := Card{Kind: Kind(text[0]), Length: read(parts[2]), Helped: read(parts[3]) == 1, Attempts: read(parts[5]), Number: read(parts[6])}
	for rows := parts[4]; rows != ""; rows = rows[2:] {
		score := engine.Score{Balls: read(rows[:1]), Strikes: read(rows[1:2])}
		if card.Won() || score.Balls+score.Strikes > card.Length {
			return Card{}, ErrBadCard
		}
		card.Scores = append(card.Scores, score)
	}
	if len(card.Scores) != min(card.Attempts, mostRows) {
		return Card{}, ErrBadCard
	}
	return card, nil
}

func spell(n int) string {
	return strings.Map(func(digit rune) rune { return digit - '0' + 'a' }, strconv.Itoa(n))
}

func read(letters string) (n int) {
	for _, letter := range letters {
		n = 10*n + int(letter-'a')
	}
	return n
}
