package bot

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"
)

const homeworkPuzzles = 3

// Homework is a teacher who makes a class and sets an assignment, and a pupil who solves it. Any step can be sent again.
type Homework struct {
	steps
	teacher, pupil   *Browser
	club, assignment string // their paths
	solved           int    // puzzles, by the replies
}

// NewHomework returns homework that has sent nothing yet.
func NewHomework(site Site) *Homework { return newHomework(NewBrowser(site), NewBrowser(site)) }

func newHomework(teacher, pupil *Browser) *Homework {
	h := &Homework{teacher: teacher, pupil: pupil}
	// With their cookies from the start, both are the same players when a step is sent again.
	arrive := func(b *Browser) func() error {
		return func() error {
			_, err := b.Get("/clubs")
			return err
		}
	}
	h.steps = append(h.steps, arrive(teacher), arrive(pupil),
		func() (err error) {
			h.club, err = teacher.makeClub("class")
			return err
		},
		func() error { return teacher.enrol(h.club, 5) },
		func() error { return pupil.joinClub(h.club, "pupil") },
		func() (err error) {
			h.assignment, err = teacher.assign(h.club, url.Values{"count": {strconv.Itoa(homeworkPuzzles)}, "once": {"1"}})
			return err
		})
	for range homeworkPuzzles {
		h.steps = append(h.steps, h.solve)
	}
	return h
}

func (b *Browser) makeClub(kind string) (path string, err error) {
	made, err := b.Post("/clubs", url.Values{"title": {"bench"}, "kind": {kind}, "name": {"owner"}, "once": {"1"}})
	return made.Next, err
}

func (b *Browser) joinClub(path, name string) error {
	_, err := b.Post(path+"/join", url.Values{"name": {name}})
	return err
}

// enrol adds pupils from a roster, each with a card.
func (b *Browser) enrol(path string, pupils int) error {
	var names strings.Builder
	for i := range pupils {
		fmt.Fprintf(&names, "pupil %c%c\n", 'a'+i/26, 'a'+i%26)
	}
	_, err := b.Post(path+"/roster", url.Values{"names": {names.String()}, "confirm": {"true"}})
	return err
}

func (b *Browser) assign(path string, task url.Values) (assignment string, err error) {
	task.Set("due", time.Now().AddDate(0, 0, 7).Format(time.DateOnly))
	set, err := b.Post(path+"/assignments", task)
	return set.Next, err
}

// solve finds its puzzle won already if only the reply was lost.
func (h *Homework) solve() error {
	board, err := h.pupil.Get(fmt.Sprint(h.assignment, "?puzzle=", h.solved+1))
	if err == nil && !strings.Contains(board.Text, `data-state="won"`) {
		var form url.Values
		if form, err = answerForm(board.Text); err == nil {
			_, err = h.pupil.Post(h.assignment+"/guess", form)
		}
	}
	if err == nil {
		h.solved++
	}
	return err
}

// Acknowledged counts the answers that the server has taken.
func (h *Homework) Acknowledged() int { return h.solved }

// Audit checks that the teacher's file has the pupil, the assignment and every acknowledged answer. One more may be unanswered.
func (h *Homework) Audit() error {
	if h.assignment == "" {
		return nil
	}
	file, err := h.teacher.Get(h.club + "/progress.csv")
	has := func(solved int) bool {
		return strings.Contains(file.Text, fmt.Sprintf("\n1,pupil,%d,%d,", solved, homeworkPuzzles))
	}
	if err == nil && !has(h.solved) && !has(h.solved+1) {
		return fmt.Errorf("%s: %d answers were acknowledged, but the teacher has:\n%s", h.assignment, h.solved, file.Text)
	}
	return err
}

// Close hangs up both connections, and keeps the cookies.
func (h *Homework) Close() {
	h.teacher.Close()
	h.pupil.Close()
}

func (p *Player) setHomework() error {
	h := newHomework(p.Browser, p.friend().Browser)
	if err := playThrough(h); err != nil {
		return err
	}
	return p.expect(h.club, `data-assignment="1"`)
}

// meetFriends makes a club whose table has a friend's daily.
func (p *Player) meetFriends() error {
	path, err := p.fillClub(2)
	if err != nil {
		return err
	}
	return p.expect(path, "data-points=")
}

// fillClub makes a club of friends, each of whom joins and plays the daily.
func (p *Player) fillClub(members int) (path string, err error) {
	path, err = p.makeClub("friends")
	for i := 1; i < members && err == nil; i++ {
		friend := p.friend()
		if err = friend.joinClub(path, "member "+strconv.Itoa(i)); err == nil {
			err = friend.daily()
		}
		friend.Close()
	}
	return path, err
}
