package browser

import (
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
)

// project makes a race room, and opens its projector as a host who stays out.
func (s *site) project(d device) (screen *tab, room string) {
	s.t.Helper()
	screen = s.visit(d, "/rooms")
	room = screen.makeRoom("race", "Teacher")
	screen.open(room + "/screen")
	screen.listens()
	screen.tap("#roster > summary")
	screen.calmly(`[action*="/play"] [role=switch]`)
	screen.sees(`[action*="/play"] [aria-checked=false]`)
	screen.calmly("#roster > summary")
	return screen, room
}

// calmly waits out the guard against slips, which a control that has just moved would meet.
func (p *tab) calmly(target string) {
	p.t.Helper()
	p.sees(target)
	p.takeABreath()
	p.tap(target)
}

// pick taps radios of the round's settings, where a kind's is not inside its label.
func (p *tab) pick(choices ...string) {
	p.t.Helper()
	for _, choice := range choices {
		name, value, _ := strings.Cut(choice, "=")
		p.tap(fmt.Sprintf("#set-up [name=%s][value=%q]", name, value))
	}
}

func (p *tab) setUpRound(choices ...string) {
	p.t.Helper()
	p.calmly("#set-up > summary")
	p.pick(choices...)
	p.follow("#set-up .save")
	p.listens()
}

func (p *tab) endRound() {
	p.t.Helper()
	p.calmly("#quit summary")
	p.calmly("#quit .danger")
	p.sees("#set-up")
}

// solveRows works out the one answer that the rows on the page leave.
func (p *tab) solveRows(rows string) string {
	p.t.Helper()
	text := p.eval(`$$("` + rows + `").map((row) => row.querySelector(".code").textContent.replace(/\s/g, "") + ":" + row.dataset.balls + "B" + row.dataset.strikes + "S").join()`)
	clues, err := engine.Rules{}.ParseClues(text)
	if err != nil {
		p.t.Fatal(err)
	}
	return solver.Candidates(engine.Rules{}, clues)[0].String()
}

func TestAHostAndPupilsPlayARoundOfEachKind(t *testing.T) {
	const start = ".screen-dock .wide .primary"
	s := newSite(t)
	screen, room := s.project(device{desktop: true})
	ann, bob := s.visit(device{}, room), s.visit(device{korean: true}, room)
	ann.join("Ann")
	screen.calmly("#set-up > summary")
	screen.pick("teams=2")
	bob.join("Rude")
	screen.sees(".screen-head|2 players")
	screen.follow("#set-up .save") // with the choice that was made before the last one joined
	screen.listens()
	screen.calmly("#roster > summary")
	screen.tap("#member-3 > details > summary")
	screen.write("#name-3", strings.Repeat("x", 40))
	screen.tap(`#member-3 [action*="/rename"] button`)
	screen.sees("#roster[open] ~ #notice [role=alert]")
	screen.write("#name-3", "보브")
	screen.calmly(`#member-3 [action*="/rename"] button`)
	bob.sees(".racers .you|보브")
	screen.settle()
	screen.sees("#roster[open] #member-3|보브")
	screen.calmly("#roster > summary")

	screen.calmly(start)
	ann.bat("134")
	ann.bat(secret)
	screen.sees(".tiles .hit|Ann")
	ann.calmly("#pastime summary")
	ann.become(device{width: 740, height: 330})
	ann.holds(`$(".waiting").getBoundingClientRect().top >= $(".top").getBoundingClientRect().bottom - 1`)
	ann.become(device{})
	ann.write("#answer-1", ann.solveRows(".pastime .line"))
	ann.tap(".pastime button")
	ann.sees("#answer-2")
	ann.want(`$("#answer-2").value`, "")
	bob.bat("134")
	screen.endRound()
	screen.sees(".round-winner|Ann")

	screen.setUpRound("round=puzzle")
	screen.calmly(start)
	for puzzle := range 3 {
		bob.sees("#prompt|퍼즐 " + strconv.Itoa(puzzle+1))
		bob.enter(bob.solveRows("#clues li"))
	}
	screen.sees(".tiles .hit|보브")
	ann.sees("#clues")
	ann.enter(ann.solveRows("#clues li"))
	ann.sees(".drill-news.right")
	screen.endRound()
	screen.sees(".line-score|Eagles")

	const shown = `[".for-race", ".for-puzzle"].filter((part) => $(part).offsetHeight > 0).join()`
	screen.calmly("#set-up > summary")
	screen.want(shown, ".for-puzzle")
	screen.pick("round=race")
	screen.want(shown, ".for-race")
	screen.calmly("#set-up > summary")
	screen.want(`$("[name=round]:checked").value`, "puzzle")
	screen.calmly("#set-up > summary")
	screen.pick("round=together")
	screen.want(shown, "")
	screen.want(`getComputedStyle($("`+start+`")).visibility`, "hidden")
	screen.follow("#set-up .primary")
	screen.listens()
	ann.sees("#favourites")
	ann.enter("134")
	bob.calmly(".favourites button|134")
	screen.calmly(".favourites button|2 votes")
	ann.historyIs("134")
	screen.calmly(`[action*="/step"] button`)
	screen.sees(`.known [data-known="out"]|4`)
	screen.holds(`!$("#board .htmx-request")`) // the stream can show the step before its reply has freed the board
	screen.press("567")
	screen.want(`$("#throw-1").value`, "567")
	screen.calmly("#throw button")
	screen.want(`$("#throw-2")?.value`, "")
	screen.write("#throw-2", secret)
	screen.calmly("#throw button")
	bob.stateIs("won")

	screen.takeABreath()
	screen.follow(`a[href$="/report"]`)
	screen.want(`fetch(location.href + ".csv").then((reply) => reply.text()).then((csv) => csv.trim().split("\r\n").slice(1).map((row) => row.split(",").toSpliced(5, 1)).join(" "))`,
		"1,Ann,Tigers,won,2,2,race, 1,보브,Eagles,unsolved,1,0,race, 2,보브,Eagles,won,3,2,puzzle,3 "+
			"2,Ann,Tigers,solved,1,1,puzzle,1 3,Ann,Tigers,won,1,0,together, 3,보브,Eagles,won,1,0,together,")
	screen.want(`$$("[data-outcome]").map((row) => row.dataset.outcome)`, "won,unsolved,won,solved,won,won")
}

// bystander is a pupil with no browser, who only sends forms.
type bystander struct {
	site   *site
	room   string
	client *http.Client
}

func (s *site) bystander(room, name string) bystander {
	s.t.Helper()
	jar, _ := cookiejar.New(nil) // it cannot fail
	b := bystander{s, room, &http.Client{Jar: jar, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}}
	b.post("/join", "name", name)
	return b
}

func (b bystander) post(move, field, value string) {
	t := b.site.t
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, b.site.front.URL+b.room+move, strings.NewReader(url.Values{field: {value}}.Encode()))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	reply, err := b.client.Do(request)
	if err != nil || reply.Body.Close() != nil || reply.StatusCode != http.StatusSeeOther {
		t.Fatalf("%s: %v, %v", move, reply, err)
	}
}

// fitsEveryWall finds nothing scrolled, cut off or too small to read from the back.
func (p *tab) fitsEveryWall(state string) {
	p.t.Helper()
	for _, wall := range [][3]int64{{1024, 768, 21}, {1280, 720, 24}, {1920, 1080, 36}} {
		d := p.device
		d.width, d.height = wall[0], wall[1]
		p.become(d)
		faults := p.eval(fmt.Sprintf(`(() => {
			for (const code of $$(".field .way-in .big")) code.textContent = "WWWWWW"; // the widest that can be drawn
			const stage = $(".field").getBoundingClientRect();
			const outside = (e) => { const box = e.getBoundingClientRect(); return box.top < stage.top - 1 || box.bottom > stage.bottom + 1 || box.right > stage.right + 1 };
			return [
				...[document.documentElement, ...$$(".tiles li, .team-lists")].filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1),
				...$$(".field :is(li, tr, .qr, .way-in p)").filter(outside),
				...$$(".chip"),
				...$$(".field bdi").filter((e) => parseFloat(getComputedStyle(e).fontSize) < %d),
			].map((e) => e.outerHTML.slice(0, 100)).slice(0, 3).join("\n") })()`, wall[2]))
		if faults != "" {
			p.t.Errorf("%s at %d×%d:\n%s", state, wall[0], wall[1], faults)
		}
	}
}

func TestTheProjectorFitsAnyClassOnAnyWall(t *testing.T) {
	s := newSite(t)
	screen, room := s.project(device{desktop: true, korean: true, dark: true, noMotion: true})
	names := strings.Split("최서윤,전설의 유격수,장지호,Alexandra,오지유,침착한 마무리,권유준,가나다라마바사아자차카타파하가나", ",")
	var pupils []bystander
	gather := func(size int) {
		for len(pupils) < size {
			pupils = append(pupils, s.bystander(room, names[len(pupils)%len(names)]))
		}
	}
	for _, size := range []int{2, 28, 40} {
		if size > 2 {
			screen, room = s.project(screen.device)
			screen.setUpRound("teams=8", "clock=180")
			pupils = nil
		}
		gather(size)
		screen.want(`$$(".screen-lobby li").length`, strconv.Itoa(size))
		screen.fitsEveryWall(fmt.Sprint("lobby", size))
		screen.calmly(".screen-dock .wide .primary")
		screen.sees("#quit")
		for i, pupil := range pupils {
			for _, guess := range append(misses(i%4), secret)[:i%4+1-i%2] {
				pupil.post("/guess", "guess", guess)
			}
		}
		screen.want(`$$(".tiles .hit").length`, strconv.Itoa(size/2))
		screen.fitsEveryWall(fmt.Sprint("round", size))
		screen.endRound()
		screen.fitsEveryWall(fmt.Sprint("result", size))
	}
}

func TestARacerSeesTheirOwnPlaceAndAPupilNeverWhoIsLast(t *testing.T) {
	s := newSite(t)
	screen, room := s.project(device{desktop: true, noMotion: true})
	var others []bystander
	for i := range 9 {
		others = append(others, s.bystander(room, fmt.Sprint("Pupil ", i)))
	}
	phone := s.visit(device{}, room)
	phone.join("Ann")
	screen.calmly(".screen-dock .wide .primary")
	screen.sees("#quit")
	for _, other := range others[1:] {
		other.post("/guess", "guess", secret)
	}
	phone.bat(secret)
	screen.endRound()
	const places = `$$(".racers li").filter(shown).map((row) => row.querySelector(".place")?.innerText ?? "last").join(" ")`
	phone.want(places, "#1 #2 #3 #4 #5 #6 #7 #8 #9 last")
	phone.holds(`inView($(".racers .you bdi"))`)
	screen.calmly("#roster summary")
	screen.calmly(`[action*="/freeze"] button`)
	phone.want(places, "#1 #2 #3 #9")
}

func TestFavouritesOfFiveDigitsFitTheWall(t *testing.T) {
	s := newSite(t)
	screen, room := s.project(device{desktop: true, noMotion: true})
	screen.setUpRound("round=together", "length=5")
	screen.calmly(".screen-dock .wide .primary")
	screen.sees("#quit")
	for _, guess := range []string{"90123", "80123"} {
		s.bystander(room, "Ann").post("/guess", "guess", guess)
	}
	screen.want(`$$(".favourites button").length`, "2")
	screen.resize(1280, 720)
	screen.want(`String($(".chalk-side").scrollWidth - $(".chalk-side").clientWidth)`, "0")
}

func TestTourOfALesson(t *testing.T) {
	eachTour(t, "/rooms", func(o tour) {
		room := o.makeRoom("race", "Teacher")
		pupil := o.with(o.site.visit(o.device, room))
		pupil.join("Ann")
		o.open(room + "/screen")
		o.inspectOpen("#roster")
		o.inspectOpen("#set-up")
		o.setUpRound("round=puzzle", "teams=2")
		o.calmly(".screen-dock .wide .primary")
		pupil.sees("#clues")
		pupil.inspect("a puzzle")
		pupil.quit()
		pupil.calmly("#pastime summary")
		pupil.inspect("a pastime")
		o.endRound()
		o.inspect("the line score")
		o.setUpRound("round=together")
		o.calmly(".screen-dock .wide .primary")
		pupil.sees("#favourites")
		pupil.enter("134")
		o.calmly(".favourites button")
		o.calmly(`[action*="/step"] button`)
		o.sees(".deduction")
		o.inspect("the class's board")
		pupil.enter("135")
		pupil.sees(".favourites button")
		pupil.inspect("a proposal")
		o.endRound()
		o.inspectPages(room+"/replay?steps=1", room+"/report")
	})
}
