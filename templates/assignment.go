package templates

import (
	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/course"
	"numberbaseball/web/model/practice"
)

// AssignmentPath is where a member does an assignment.
func AssignmentPath(a club.Assignment) string {
	return ClubPath(a.Club) + "/assignments/" + itoa(a.Number)
}

// ProblemPath is one of an assignment's puzzles, from 0.
func ProblemPath(a club.Assignment, index int) string {
	return AssignmentPath(a) + "?puzzle=" + itoa(index+1)
}

func assignmentResultsPath(a club.Assignment) string { return AssignmentPath(a) + "/results" }

func assignedLesson(task club.Task) course.Lesson {
	lesson, _ := course.Find(task.Lesson) // it was found when it was set
	return lesson
}

// TaskTitle says what an assignment asks for.
func TaskTitle(p *Page, task club.Task) string {
	if task.Lesson != "" {
		return p.T.Assignment.Lesson(p.T.Learn.Lessons[assignedLesson(task).Index].Name)
	}
	title := p.T.Assignment.Puzzles(task.Count) + " · " + p.T.Worksheet.Level(int(task.Level))
	if task.Rules != (engine.Rules{}) {
		title += " · " + p.T.Rules.Long(task.Rules.Length())
	}
	return title
}

func dueText(p *Page, due, today club.Date) string {
	switch due {
	case today:
		return p.T.Assignment.DueToday
	case today.Plus(1):
		return p.T.Assignment.DueTomorrow
	}
	return p.T.Assignment.DueOn(p.T.Record.Date(due.Time()))
}

// markSign returns a mark's sign, its words and its class. The signs differ without their colours.
func markSign(p *Page, mark club.Mark) (sign, words, class string) {
	t := &p.T.Assignment
	switch mark {
	case club.FirstTry:
		return "✓", t.FirstTry, "full"
	case club.SecondTry:
		return "△", t.SecondTry, "part"
	case club.Missed:
		return "✕", t.Missed, "missed"
	default:
		return "·", t.Open, "open"
	}
}

func nextDrillPath(w club.Work) string {
	lesson := assignedLesson(w.Task)
	if w.Begun() && !w.Finished() {
		return freshDrillPath(lesson, w.Next()+1)
	}
	return lessonPath(lesson)
}

func beginLabel(p *Page, w club.Work) string {
	if w.Begun() {
		return p.T.Assignment.GoOn
	}
	return p.T.Assignment.Begin
}

// AssignmentBoard is a member's puzzle on the usual board: open, at its verdict, or at a step of its solution.
func AssignmentBoard(p *Page, z club.Problem, step int) *Board {
	t := &p.T.Assignment
	head := Head{Title: TaskTitle(p, z.Task), Path: ProblemPath(z.Assignment, z.Index), Tab: "/versus", Private: true, NoNames: true}
	result := PuzzleResult{
		Question: practice.Question{Rules: z.Rules, Clues: z.Clues, Level: z.Level, Link: z.Label(z.Member, z.Index)},
		Answer:   z.Answer, Guess: z.Guess, Solution: z.Solution, Step: step,
		At: head.Path, Onward: Action{Label: p.T.Puzzle.Next, Path: ProblemPath(z.Assignment, z.Index+1)},
	}
	banner := puzzleBanner(p, t.Number(z.Index+1, z.Count), z.Level)
	chip := linkChip(p, t.Title, ClubPath(z.Club))
	if z.Answer.IsZero() {
		b := &Board{
			Head: head, Rules: z.Rules, State: match.Playing, Game: result.Link, Class: "puzzle", Chip: chip, Banner: banner, Intro: problemField(p, z, result),
			Entry: &Entry{Path: AssignmentPath(z.Assignment) + "/guess", Label: t.TwoTries, Send: p.T.Puzzle.Send},
		}
		if !z.Guess.IsZero() {
			b.Entry.Label, b.Spoken = t.LastTry, result.whyWrong(p)+" "+t.LastTry
		}
		return b
	}
	if z.Index == z.Count-1 {
		result.Onward = Action{Label: t.BackToClub, Path: ClubPath(z.Club)}
	}
	b := PuzzleResultBoard(p, result)
	head.Path = b.Head.Path
	b.Head, b.Chip = head, chip
	if b.Ending != nil {
		b.Banner, b.Intro = banner, problemField(p, z, result)
		b.Ending.Share, b.Ending.Detail = "", ""
		if z.Finished() {
			b.Ending.Detail = t.Score(z.Solved(), z.Count)
		}
		if z.Finished() && z.Late() {
			b.Ending.Detail += " · " + t.Late
		}
	}
	return b
}
