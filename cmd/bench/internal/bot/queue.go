package bot

import (
	"errors"
	"net/url"
	"strings"
)

// AskForRival joins the queue.
func (b *Browser) AskForRival() error {
	_, err := b.Post("/queue", url.Values{"name": {"도전자"}})
	return err
}

// PairedRoom opens the waiting page, and returns the room that it leads to, or "".
func (b *Browser) PairedRoom() (string, error) {
	page, err := b.Get("/queue")
	if page.Next != "" && !strings.HasPrefix(page.Next, "/rooms/") {
		return "", errors.New("the queue has lost a player")
	}
	return page.Next, err
}

// contender plays a quick match by what its page shows, against whoever the queue brings.
type contender struct {
	*Player
	room string
	done bool
}

// quickMatch brings a friend to the queue, so that nobody is left over. Their pages refresh, as without scripts.
func (p *Player) quickMatch() error {
	friend := p.friend()
	defer friend.Close()
	if err := errors.Join(p.AskForRival(), friend.AskForRival()); err != nil {
		return err
	}
	for a, b := (&contender{Player: p}), (&contender{Player: friend}); !a.done || !b.done; {
		if err := errors.Join(a.step(), b.step()); err != nil {
			return err
		}
	}
	_, err := p.Get("/ladder")
	return err
}

func (c *contender) step() (err error) {
	if c.done {
		return nil
	}
	if c.room == "" {
		c.room, err = c.PairedRoom()
		return err
	}
	page, err := c.Get(c.room)
	shows := func(mark string) bool { return strings.Contains(page.Text, mark) }
	switch {
	case err != nil:
	case !shows(`role="timer"`): // some clock runs for as long as a series does
		c.done = true
	case shows(`name="secret"`):
		_, err = c.Post(c.room+"/secret", url.Values{"secret": {secretOf(0).String()}})
	case shows(`/start"`):
		_, err = c.Post(c.room+"/start", nil)
	case shows(` mine"`):
		guess := secretOf(0)
		if c.random.IntN(2) == 0 {
			guess = missOf(0, len(history(page.Text)))
		}
		_, err = c.Post(c.room+"/guess", url.Values{"guess": {guess.String()}})
	}
	return err
}
