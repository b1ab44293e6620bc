package templates

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/practice"
	"numberbaseball/web/model/record"
)

const puzzlesPath = "/puzzles"

// PuzzlePath is the page of the puzzle in a link.
func PuzzlePath(link string) string { return puzzlesPath + "/p/" + link }

// PuzzleResultPath is the verdict on a guess, which is empty after giving up. From says where the puzzle was played.
func PuzzleResultPath(link, guess string, from practice.Source) string {
	query := url.Values{"guess": {guess}}
	if from != practice.Linked {
		query.Set("from", string(from))
	}
	return PuzzlePath(link) + "/result?" + query.Encode()
}

// Puzzle is the page of a question.
type Puzzle struct {
	practice.Question
	Dealt    bool // it is shown at /puzzles, and not at its link
	HintOpen bool
	Line     int // inside the latest hint, counted from 1
}

func (z Puzzle) hint(p *Page) stepPage {
	if len(z.Hints) == 0 {
		return stepPage{}
	}
	return newStepPage(p, z.Clues, z.Hints, z.Line)
}

func (z Puzzle) path() string {
	if z.Dealt {
		return puzzlesPath
	}
	return PuzzlePath(z.Link)
}

// address finds the puzzle again, with its hints.
func (z Puzzle) address(p *Page) string {
	if len(z.Hints) == 0 {
		return z.path()
	}
	address := z.path() + "?hint=" + itoa(len(z.Hints)) + lineQuery(z.hint(p).line)
	if z.Source == practice.Offline {
		address += "&from=offline"
	}
	return address
}

func (z Puzzle) lead(p *Page) string {
	if z.Returned {
		return p.T.Puzzle.Returned
	}
	return p.T.Puzzle.OneAnswer
}

func (z Puzzle) label(p *Page) string {
	switch {
	case z.Source == practice.Offline:
		return p.T.Puzzle.Offline
	case z.Rated():
		return p.T.Puzzle.OneChance
	case z.Source == practice.Own:
		return p.T.Puzzle.Hinted
	}
	return p.T.Puzzle.Unrated
}

func (z Puzzle) head(p *Page) Head {
	head := Head{Title: p.T.Puzzle.Title, Preview: p.T.Puzzle.Preview, Path: z.address(p), Tab: puzzlesPath, Private: !z.Dealt}
	if !z.Dealt {
		head.shared = puzzlePreview(int(z.Level))
	}
	return head
}

// PuzzleBoard is a puzzle on the usual board.
func PuzzleBoard(p *Page, z Puzzle) *Board {
	t := &p.T.Puzzle
	b := &Board{
		Head: z.head(p), Rules: z.Rules, State: match.Playing, Game: z.Link, Class: "puzzle",
		Chip: ratingChip(p, z.Question, 0), Banner: puzzleBanner(p, z.lead(p), z.Level), Intro: puzzleField(p, z),
		Entry: &Entry{
			Path: z.path() + "/guess", Label: z.label(p), Send: t.Send, Tool: puzzleHints(p, z),
			Quit: &Quit{Label: t.GiveUp, Question: t.GiveUpAsk, Path: z.path() + "/give-up"},
		},
	}
	if z.Rated() {
		b.Entry.Quit.Question = t.GiveUpRatedAsk
	}
	if len(z.Hints) > 0 {
		b.Class += " stepped"
		b.Spoken = z.hint(p).spoken(p, z.Clues)
	}
	return b
}

// PuzzleResult is an answered puzzle, at its verdict or at a step of its solution.
type PuzzleResult struct {
	practice.Question
	Answer, Guess engine.Code // the guess is zero after giving up
	Solution      []deduce.Step
	Step, Line    int                  // counted from 1
	Attempt       record.PuzzleAttempt // zero unless the puzzle was the player's own
	Struggling    bool                 // so the lessons are offered

	// In an assignment: the page of the verdict, and the way on.
	At     string
	Onward Action
}

func (r PuzzleResult) stepPath(step, line int) string {
	path := cmp.Or(r.At, PuzzleResultPath(r.Link, r.Guess.String(), r.Source))
	if step < 1 || step > len(r.Solution) {
		return path
	}
	return path + "&step=" + itoa(step) + lineQuery(line)
}

// broken is the first row that a wrong guess does not fit.
func (r PuzzleResult) broken() []int {
	if r.Guess.IsZero() || r.Guess == r.Answer {
		return nil
	}
	return []int{engine.RuledOutBy(r.Clues, r.Guess)}
}

func (r PuzzleResult) headline(p *Page) string {
	switch {
	case r.Guess == r.Answer:
		return p.T.Puzzle.Right
	case r.Guess.IsZero():
		return p.T.Puzzle.GaveUp
	}
	return p.T.Puzzle.Wrong
}

// whyWrong says what the broken row would have scored.
func (r PuzzleResult) whyWrong(p *Page) string {
	row := r.broken()[0]
	clue := r.Clues[row]
	length := r.Rules.Length()
	return p.T.Puzzle.Breaks(r.Guess.String(), row+1, r.Guess.Score(clue.Guess).Short(length), clue.Score.Short(length))
}

// consequence says what the answer did to the record.
func (r PuzzleResult) consequence(p *Page) string {
	t := &p.T.Puzzle
	switch {
	case r.Source == practice.Offline:
		return t.Offline
	case r.Attempt.Helped:
		return t.Hinted
	case r.Source == practice.Own:
		return t.RatingNow(r.Rating, withSign(r.Attempt.Change))
	}
	return t.Unrated
}

// withSign writes a rating's change: "+12" or "−12".
func withSign(n int) string { return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1) }

func (r PuzzleResult) next(p *Page) Action {
	if r.At != "" {
		return r.Onward
	}
	if r.Source == practice.FromRun {
		return Action{Label: p.T.Puzzle.BackToRun, Path: RunPath}
	}
	return Action{Label: p.T.Puzzle.Next, Path: puzzlesPath}
}

// PuzzleResultBoard shows the verdict, or one step of the solution.
func PuzzleResultBoard(p *Page, r PuzzleResult) *Board {
	b := &Board{Head: Puzzle{Question: r.Question}.head(p), Rules: r.Rules, State: match.Lost, Game: r.Link, Class: "puzzle", Chip: ratingChip(p, r.Question, r.Attempt.Change)}
	b.Head.Path = r.stepPath(r.Step, r.Line)
	if r.Guess == r.Answer {
		b.State = match.Won
	}
	if r.Step >= 1 && r.Step <= len(r.Solution) {
		b.Class += " stepped solution"
		b.Game = "solution" // the player's own marks would only confuse
		page := newStepPage(p, r.Clues, r.Solution[:r.Step], r.Line)
		b.Banner = stepBanner(p, page, len(r.Solution))
		b.Intro = steppedField(p, r.Question, page)
		b.Dock = solutionStep(p, r, page)
		b.Spoken = page.spoken(p, r.Clues)
		return b
	}
	b.Banner = puzzleBanner(p, p.T.Puzzle.OneAnswer, r.Level)
	b.Intro = verdictField(p, r)
	b.Ending = &Ending{
		Secret: r.Answer, Headline: r.headline(p), Detail: r.consequence(p), Next: r.next(p),
		Links: []Action{{Label: p.T.Puzzle.Solution, Path: r.stepPath(1, 1)}},
		Share: p.shareText(p.T.Puzzle.ShareText(int(r.Level)), PuzzlePath(r.Link)),
	}
	if r.Attempt.Due > 0 || r.Struggling {
		b.Ending.More = afterMiss(p, r)
	}
	if r.Struggling {
		b.Ending.Next = Action{Label: p.T.Learn.Begin, Path: coursePath}
		b.Ending.Links = append(b.Ending.Links, r.next(p))
	}
	return b
}
