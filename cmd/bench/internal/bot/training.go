package bot

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"numberbaseball/engine"
)

// answerForm solves the puzzle on a board by trying every code.
func answerForm(html string) (url.Values, error) {
	_, list, _ := strings.Cut(html, `id="clues"`)
	list, _, _ = strings.Cut(list, "</ol>")
	rules, err := engine.NewRules(len(quoted(list, "data-guess=")), engine.ZeroToNine, 0)
	if err != nil {
		return nil, errors.New("the page has no puzzle")
	}
	var texts []string
	for _, row := range strings.Split(list, "<li")[1:] {
		texts = append(texts, quoted(row, "data-guess=")+":"+quoted(row, "data-balls=")+"B"+quoted(row, "data-strikes=")+"S")
	}
	clues, err := rules.ParseClues(strings.Join(texts, ","))
	if err != nil {
		return nil, err
	}
	codes := rules.Codes()
	fits := slices.IndexFunc(codes, func(code engine.Code) bool { return engine.RuledOutBy(clues, code) < 0 })
	if fits < 0 {
		return nil, fmt.Errorf("no code fits %s", texts)
	}
	return guessForm(gameField(html), 0, codes[fits]), nil
}

// SolvePuzzle answers the player's next rated puzzle.
func (p *Player) SolvePuzzle() (Reply, error) {
	board, err := p.Get("/puzzles")
	if err != nil {
		return board, err
	}
	form, err := answerForm(board.Text)
	if err != nil {
		return board, err
	}
	return p.Post("/puzzles/guess", form)
}

// PuzzlesPlayed reads from the record how many rated puzzles have been answered.
func (p *Player) PuzzlesPlayed() (int, error) {
	page, err := p.Get("/stats")
	played, _ := strconv.Atoi(quoted(page.Text, "data-puzzles=")) // an empty record has no such hook
	return played, err
}

func (p *Player) puzzles() error {
	for range 3 {
		answered, err := p.SolvePuzzle()
		if err == nil {
			err = p.expect(answered.Next, `data-state="won"`)
		}
		if err != nil {
			return err
		}
	}
	_, err := p.postAll(move{"/puzzles/hint", nil}, move{"/puzzles/give-up", nil})
	return err
}

func (p *Player) timedRun() error {
	const path = "/puzzles/run"
	if _, err := p.Get(path); err != nil {
		return err
	}
	if _, err := p.Post(path, nil); err != nil {
		return err
	}
	board, err := p.Get(path)
	for solved := 0; solved < 4 && err == nil; solved++ {
		var form url.Values
		if form, err = answerForm(board.Text); err == nil {
			board, err = p.Post(path+"/guess", form)
		}
	}
	if err == nil {
		_, err = p.Post(path+"/give-up", nil)
	}
	if err != nil {
		return err
	}
	return p.expect(path, `data-best-run="4"`)
}

// lesson does the first drill, whose one row is an out.
func (p *Player) lesson() error {
	const path = "/learn/outs"
	page, err := p.Get(fmt.Sprint(path, "?drill=1&seed=", p.random.Uint32()))
	if err != nil {
		return err
	}
	for _, digit := range quoted(page.Text, "data-guess=") {
		page, err = p.Post(path, url.Values{
			"drill": {"1"}, "seed": {quoted(page.Text, `name="seed" value=`)},
			"marked": {quoted(page.Text, `name="marked" value=`)}, "tap": {string(digit) + " out"},
		})
		if err != nil {
			return err
		}
	}
	return p.expect("/learn", path+"?drill=2")
}

func (p *Player) worksheet() error {
	return p.expect(fmt.Sprintf("/puzzles/sheet?level=%d&seed=%d", 1+p.random.IntN(5), p.random.Uint32()), `data-puzzle="6"`)
}
