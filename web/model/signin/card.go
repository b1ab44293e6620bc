package signin

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"time"

	"numberbaseball/web/model/record"
)

// CardIdle is how long a card stays signed in with no sign of its holder, on a device that is not their own.
const CardIdle = time.Hour

// Card is what is stored of a pupil's card. Its code follows from the serial and the [Key],
// so the teacher can print it again, and the database alone does not give it away.
type Card struct {
	Player record.PlayerID
	Serial int64 // a replacement has another
	Hash   []byte
}

// NewCard draws a card for a player: a new pupil's fresh id, or that of one who lost their card.
func (k Key) NewCard(player record.PlayerID, random io.Reader) (Card, error) {
	card := Card{Player: player}
	if err := binary.Read(random, binary.BigEndian, &card.Serial); err != nil {
		return Card{}, fmt.Errorf("draw a card: %w", err)
	}
	code, _ := k.CodeOf(card)
	card.Hash = k.Hash(code)
	return card, nil
}

// CodeOf returns a card's code. It is not valid if the card was made under a key since lost, and must be replaced.
func (k Key) CodeOf(card Card) (code Secret, valid bool) {
	code = spell(k.Sign(fmt.Sprintf("card %x %d", card.Player, card.Serial)), CardLength)
	return code, bytes.Equal(k.Hash(code), card.Hash)
}
