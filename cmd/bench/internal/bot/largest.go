package bot

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
	"numberbaseball/templates"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/course"
	"numberbaseball/web/model/practice"
	"numberbaseball/web/model/room"
)

// Page is a page at its largest, and somebody who may open it.
type Page struct {
	Name   string
	Reader *Browser
	// Path gives new parameters each time, if the page takes any.
	Path func() string
}

func fixedPages(reader *Browser, name, prefix string, paths ...string) (pages []Page) {
	for _, path := range paths {
		pages = append(pages, Page{name + path, reader, func() string { return prefix + path }})
	}
	return pages
}

// LargestPages fills a site, with so many games in one record, and lists its pages.
func LargestPages(site Site, games int) ([]Page, error) {
	p := NewPlayer(site, 0)
	defer p.Close()
	pages := p.drawnPages()
	for _, fill := range []func() ([]Page, error){
		func() ([]Page, error) { return p.recordPages(games) }, p.classPages, p.clubPages, p.gradebookPages, p.challengePages,
	} {
		filled, err := fill()
		if err != nil {
			return nil, err
		}
		pages = append(pages, filled...)
	}
	return pages, nil
}

// Open asks for a page, and for the rest of it if it comes in instalments, as the coach's sums do.
func (p Page) Open(path string) (Reply, error) {
	for {
		reply, err := p.Reader.Get(path)
		if err != nil || !strings.Contains(reply.Text, `hx-get="`+path+`" hx-trigger="load delay:`) {
			return reply, err
		}
	}
}

// drawnPages are those that follow from their address alone.
func (p *Player) drawnPages() []Page {
	rules := raceRules()
	four, _ := engine.NewRules(4, engine.NoLeadingZero, 0) // they are valid, and have the fewest symmetries
	position := func(path string, rules engine.Rules, rows int) func() string {
		return func() string {
			query := rulesForm(rules)
			query.Set("clues", engine.FormatClues(p.badGame(rules, rows).Clues()[:rows-1]))
			if path == "/retry" {
				query.Set("guess", p.anyCode(rules).String())
				query.Set("played", p.anyCode(rules).String())
			}
			return path + "?" + query.Encode()
		}
	}
	review := func(rules engine.Rules, rows int) func() string {
		return func() string { return templates.ReviewPath(p.badGame(rules, rows)) }
	}
	seeded := func(path string) func() string {
		return func() string { return fmt.Sprint(path, "&seed=", p.random.Uint32()) }
	}
	linked := func(suffix string) func() string {
		return func() string {
			made, _ := puzzle.Make(rules, puzzle.MaxLevel, p.random.Uint64()) // the level is valid
			return "/puzzles/p/" + practice.Link(made) + suffix
		}
	}
	pages := []Page{
		{"/review/GAME, 720 rows", p.Browser, review(engine.Rules{}, engine.SoloCapacity)},
		{"/review/GAME, 100 rows of 5", p.Browser, review(rules, engine.Capacity)},
		{"/review/GAME, 8 rows of 5", p.Browser, review(rules, 8)},
		{"/review/GAME, 8 rows of 4", p.Browser, review(four, 8)},
		{"/solver, 2 clues of 4", p.Browser, position("/solver", four, 3)},
		{"/retry, 2 clues of 4", p.Browser, position("/retry", four, 3)},
		{"/solver, 2 clues of 5", p.Browser, position("/solver", rules, 3)},
		{"/solver, 4 clues of 5", p.Browser, position("/solver", rules, 5)},
		{"/solver, 99 clues of 5", p.Browser, position("/solver", rules, engine.Capacity)},
		{"/retry, 2 clues of 5", p.Browser, position("/retry", rules, 3)},
		{"/puzzles/sheet", p.Browser, seeded("/puzzles/sheet?length=5&level=5&count=60")},
		{"/puzzles, level 5", p.Browser, seeded("/puzzles?length=5&level=5")},
		{"/puzzles/p/LINK", p.Browser, linked("")},
	}
	for _, lesson := range course.All() {
		pages = append(pages, Page{"/learn/" + lesson.Name, p.Browser, seeded("/learn/" + lesson.Name + "?drill=3")})
	}
	return pages
}

// badGame is won by the last of so many guesses that ignore each other.
func (p *Player) badGame(rules engine.Rules, rows int) engine.Game {
	order := p.random.Perm(rules.Count())[:rows]
	game, _ := engine.NewSoloGame(rules, rules.CodeAt(order[rows-1])) // the codes are the rules' own, and differ
	for _, index := range order {
		game, _ = game.Guess(rules.CodeAt(index))
	}
	return game
}

// LongestReview is the path of a game that took every code to win.
func (p *Player) LongestReview() string {
	return templates.ReviewPath(p.badGame(engine.Rules{}, engine.SoloCapacity))
}

// FillBoard starts a solo game, and guesses every code but the secret.
func (p *Player) FillBoard() error {
	var rules engine.Rules
	board, err := p.Post("/new", rulesForm(rules))
	if err != nil {
		return err
	}
	var clues []engine.Clue
	for left := slices.Clone(rules.Codes()); len(left) > 1; {
		next := max(slices.IndexFunc(left, func(code engine.Code) bool { return engine.RuledOutBy(clues, code) >= 0 }), 0)
		reply, err := p.Post("/guess", guessForm(gameField(board.Text), len(clues), left[next]))
		if err != nil {
			return err
		}
		if reply.EndsGame() {
			return p.FillBoard() // one game in 720 is won by chance
		}
		clue, err := clueIn(reply.Text, rules, left[next])
		if err != nil {
			return err
		}
		clues = append(clues, clue)
		left = slices.Delete(left, next, next+1)
	}
	return nil
}

func (p *Player) recordPages(games int) ([]Page, error) {
	err := errors.Join(p.daily(), p.puzzles(), p.timedRun(), p.duelComputer())
	for i := 0; i < games && err == nil; i++ {
		err = p.Solo()
	}
	for i := 0; i < min(games, 20) && err == nil; i++ {
		err = p.solo(raceRules(), "normal") // the latest games are those that the coach sums up
	}
	if err == nil {
		err = p.FillBoard()
	}
	return fixedPages(p.Browser, "", "", "/", "/daily", "/daily/archive", "/computer", "/computer/duel", "/versus", "/rooms", "/ladder",
		"/challenges", "/clubs", "/learn", "/puzzles", "/puzzles/run", "/help", "/signin",
		"/stats", "/stats/progress", "/stats/record.json", "/stats/record.csv", "/stats/puzzles.csv"), err
}

// classPages follow five rounds of the hardest puzzles, all of which a full class missed.
func (p *Player) classPages() ([]Page, error) {
	class, err := NewRace(p.conn.site, room.MaxMembers-1)
	if err != nil {
		class.Close()
		return nil, err
	}
	defer class.Close()
	host := &Player{Browser: class.racers[0]}
	for range 5 {
		form := url.Values{"round": {"puzzle"}, "level": {"5"}}
		if _, err := host.postAll(move{class.path + "/end", nil}, move{class.path + "/start", form}); err != nil {
			return nil, err
		}
		for _, pupil := range class.racers[1:] {
			for range room.PuzzlesPerRound * room.TriesPerPuzzle {
				// A lucky or repeated guess only leaves fewer to make.
				_, err := pupil.Post(class.path+"/guess", url.Values{"guess": {p.anyCode(raceRules()).String()}})
				if errors.Is(err, ErrNoReply) {
					return nil, err
				}
			}
		}
	}
	_, err = host.Post(class.path+"/end", nil)
	return fixedPages(host.Browser, "/rooms/CODE", class.path, "", "/details", "/screen", "/qr.png", "/report", "/report.csv", "/replay"), err
}

// clubPages are those of a full club, all of whom have played the daily.
func (p *Player) clubPages() ([]Page, error) {
	path, err := p.fillClub(club.MaxMembers)
	if err != nil {
		return nil, err
	}
	page, err := p.Get(path)
	_, daily, _ := strings.Cut(page.Text, path+"/dailies/")
	daily, _, _ = strings.Cut(daily, `"`)
	return fixedPages(p.Browser, "/clubs/ID", path, "", "/details", "/reports", "/dailies/"+daily), err
}

// gradebookPages are those of a full class with all the assignments that it may have.
func (p *Player) gradebookPages() ([]Page, error) {
	path, err := p.makeClub("class")
	if err == nil {
		err = p.enrol(path, club.MaxMembers-1)
	}
	for i := 0; i < club.MaxAssignments && err == nil; i++ {
		_, err = p.assign(path, url.Values{"length": {"5"}, "level": {"5"}, "count": {strconv.Itoa(club.MaxPuzzles)}})
	}
	return fixedPages(p.Browser, "/clubs/CLASS", path, "", "/cards", "/progress.csv", "/members/2", "/assignments/1", "/assignments/1?puzzle=20"), err
}

func (p *Player) challengePages() ([]Page, error) {
	const takers = 200
	made, err := p.Post("/challenges", url.Values{"secret": {p.anyCode(engine.Rules{}).String()}})
	for i := 0; i < takers && err == nil; i++ {
		friend := p.friend()
		err = friend.openAndFinish(made.Next)
		friend.Close()
	}
	return fixedPages(p.Browser, "/challenges/ID", made.Next, "", "/results"), err
}
