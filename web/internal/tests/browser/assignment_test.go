package browser

import (
	"slices"
	"strings"
	"testing"

	"numberbaseball/engine"
)

// setUpClass makes a class from the form at /clubs, and returns its path and its cards' codes.
func (p *tab) setUpClass(names string, inspect func(state string)) (path string, codes []string) {
	p.eval(`($("[name=kind][value=class]").checked = true, $("[name=title]").value = "5-3", $("#name").value = "Teacher")`)
	p.follow("main .primary")
	path = p.eval(`location.pathname`)
	inspect("an empty class")
	p.follow("main .primary")
	p.eval(`$("textarea").value = "` + names + `"`)
	inspect("the roster")
	p.follow("main .primary")
	inspect("the roster as read")
	p.follow("main .primary")
	inspect("the cards")
	codes = strings.Fields(p.eval(`[...document.querySelectorAll("[data-signin-code]")].map((card) => card.dataset.signinCode).join(" ")`))
	p.open(path + "/assignments")
	p.eval(`$("[name=count]").value = "2"`)
	inspect("a new assignment")
	p.follow("main .primary")
	return path, codes
}

// workOut returns the answer to the puzzle on the board, and two wrong ones.
func (p *tab) workOut() (right string, wrong []string) {
	var rules engine.Rules
	shown := p.eval(`[...$("#clues").children].map(({dataset: d}) => d.guess + ":" + d.balls + "B" + d.strikes + "S").join(" ")`)
	clues, err := rules.ParseClues(shown)
	if err != nil {
		p.t.Fatal(err)
	}
	for _, code := range rules.Codes() {
		if !slices.ContainsFunc(clues, func(c engine.Clue) bool { return code.Score(c.Guess) != c.Score }) {
			right = code.String()
		} else if len(wrong) < 2 && !strings.Contains(shown, code.String()) {
			wrong = append(wrong, code.String())
		}
	}
	return right, wrong
}

func (p *tab) answerLast(code, state string) {
	p.focusIsOn(field)
	p.loads(func() { p.press(code + "\r") })
	p.stateIs(state)
}

func (p *tab) signInByCard(code string) {
	p.open("/signin/" + code)
	p.follow("main form .primary")
}

func TestTwoPupilsShareATabletAndTheTeacherSeesWhatEachDid(t *testing.T) {
	for name, d := range map[string]device{"with scripts": {}, "without": {noScripts: true}} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			teacher, tablet := s.visit(d, "/clubs"), s.visit(d, "/signin")
			path, codes := teacher.setUpClass(`1. Ash\n2. Wren\n3. Robin`, func(string) {})

			tablet.signInByCard(codes[0])
			tablet.follow(".task .primary")
			right, wrong := tablet.workOut()
			tablet.enter(wrong[0])
			tablet.sees(".why-wrong")
			tablet.want(`$("#guess").value`, "")
			tablet.answerLast(right, "won")
			tablet.follow("#dock .primary")
			_, wrong = tablet.workOut()
			tablet.enter(wrong[0])
			tablet.answerLast(wrong[1], "lost")
			tablet.follow("[data-card-holder]")
			tablet.follow(`[action="/signout"] button`)

			tablet.signInByCard(codes[1])
			tablet.want(`String(document.body.textContent.includes("Ash"))`, "false")
			tablet.follow(".task .primary")
			right, _ = tablet.workOut()
			tablet.answerLast(right, "won")

			const rows = `[...document.querySelectorAll("tr[data-member]")].map((row) => row.textContent.replace(/\s/g, "")).join(" ")`
			teacher.open(path)
			teacher.want(rows, "Ash1/2 WrenBegun Robin–")
			teacher.follow("a.task")
			teacher.want(rows, "Ash△✕1/2 Wren✓·Begun Robin–")
			teacher.sees("[data-missed]")
		})
	}
}

func TestEveryPageOfAClassThatLastsIsAccessibleAndFits(t *testing.T) {
	eachTour(t, "/clubs", func(o tour) {
		path, codes := o.setUpClass(`Ash\n`+widestName, o.inspect)
		pupil := o.with(o.site.visit(o.device, "/signin"))
		pupil.signInByCard(codes[1])
		pupil.inspect("what is due")
		pupil.follow(".task .primary")
		right, wrong := pupil.workOut()
		pupil.enter(wrong[0])
		pupil.inspect("a wrong try")
		pupil.answerLast(right, "won")
		pupil.inspect("the verdict")
		o.inspectPages(path, path+"/assignments/1", path+"/members/3")
	})
}
