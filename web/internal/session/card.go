package session

import (
	"math"
	"net/http"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/signin"
	"numberbaseball/web/model/wire"
)

// A card's player is never put in the player's cookie, which nothing could take back. It has two of its own:
//
//	nb_card   version, serial, whether it stays, player. It lasts, so that whoever comes next finds games to clear.
//	nb_awake  version, serial, Unix seconds of the latest use. The browser drops it when it closes.
const cardVersion = 1

func cardCookie() Cookie  { return Cookie{"nb_card", "/"} }
func awakeCookie() Cookie { return Cookie{"nb_awake", "/"} }

// Card is a sign-in by a pupil's card.
type Card struct {
	Player record.PlayerID
	Serial int64
	Stay   bool // the device is the pupil's own
}

// ReadCard makes the visitor the player of the card that the browser holds, if it holds one.
// A damaged card comes back as the zero value. The caller must check that the card is still good.
func (v *Visitor) ReadCard() (card Card, held bool) {
	if _, err := v.sent(v.Keys.nameOf(cardCookie())); err != nil {
		return Card{}, false
	}
	data, _ := v.read(cardCookie()) // no data is damaged data
	card = decodeCard(data)
	v.become(card.Player, true)
	return card, true
}

func encodeCard(card Card) []byte {
	return wire.AppendBytes(wire.AppendNumbers([]byte{cardVersion}, uint64(card.Serial), uint64(wire.Pack(card.Stay))), card.Player[:])
}

func decodeCard(data []byte) (card Card) {
	f := wire.NewReader(data, cardVersion)
	card.Serial = int64(f.UpTo(math.MaxUint64))
	f.Unpack(&card.Stay)
	f.Check(copy(card.Player[:], f.Bytes()) == len(card.Player))
	if f.Damaged() {
		return Card{}
	}
	return card
}

// ByCard reports whether the visitor is signed in by a card.
func (v *Visitor) ByCard() bool { return v.byCard }

// SetCard signs a card in over the browser's own player, whose games and nickname go.
func (v *Visitor) SetCard(card Card, now time.Time) error {
	v.clearTable()
	v.become(card.Player, true)
	if err := v.write(cardCookie(), encodeCard(card)); err != nil {
		return err
	}
	return v.KeepAwake(card, now)
}

// Idle returns how long a card has gone unused. One that the browser has closed on is idle for good.
func (j Jar) Idle(card Card, now time.Time) time.Duration {
	if card.Stay {
		return 0
	}
	data, _ := j.read(awakeCookie())
	f := wire.NewReader(data, cardVersion)
	f.Check(int64(f.UpTo(math.MaxUint64)) == card.Serial)
	used := time.Unix(int64(f.UpTo(math.MaxInt64)), 0)
	if f.Damaged() {
		return signin.CardIdle
	}
	return now.Sub(used)
}

// KeepAwake notes that a card is in use.
func (j Jar) KeepAwake(card Card, now time.Time) error {
	const untilClosed = 0
	return j.writeFor(awakeCookie(), wire.AppendNumbers([]byte{cardVersion}, uint64(card.Serial), uint64(now.Unix())), untilClosed)
}

// Suspend has a card's holder be nobody for this request, and leaves their cookies alone.
func (v *Visitor) Suspend() { v.become(record.PlayerID{}, true) }

// The wipe's cookie asks a page's script to clear what scripts have stored, and then the cookie itself.
// Clear-Site-Data would need HTTPS, and would also clear whatever else shares the origin.
const wipeCookie = "nb_wipe"

func (v *Visitor) askForWipe() {
	v.wiping = true
	http.SetCookie(v.Reply, &http.Cookie{Name: wipeCookie, Value: "1", Path: v.Keys.basePath + "/", Secure: v.HTTPS, SameSite: http.SameSiteLaxMode}) //nolint:gosec // a script must delete it
}

// NeedsWipe reports whether the browser may still hold the memo of an earlier player.
func (v *Visitor) NeedsWipe() bool {
	_, err := v.sent(wipeCookie)
	return v.wiping || err == nil
}
