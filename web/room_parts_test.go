package web_test

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/internal/tests/webtest"
)

var (
	partMark  = regexp.MustCompile(`<([-+=])(\w+)>`)
	partPlace = regexp.MustCompile(`<@\w+>`)
)

// partsPage puts a page together from its stream, as static/js/parts.js does.
type partsPage struct {
	stream      *webtest.Stream
	shared, own map[string]string
	bytes       int
}

func openParts(p *webtest.Player, path string) *partsPage {
	return &partsPage{stream: p.Listen(path), shared: map[string]string{}, own: map[string]string{}}
}

func (p *partsPage) take(event webtest.Event) {
	p.bytes += len("event: \ndata: \n") + len(event.Name) + event.Size
	if event.Name == "whole" {
		clear(p.shared)
		clear(p.own)
	}
	texts := partMark.Split(strings.TrimSuffix(event.Body, "\n"), -1)
	for i, mark := range partMark.FindAllStringSubmatch(event.Body, -1) {
		switch mark[1] {
		case "=":
			p.shared[mark[2]] = texts[i+1]
		case "+":
			p.own[mark[2]] = texts[i+1]
		default:
			delete(p.own, mark[2])
		}
	}
}

func (p *partsPage) expand(name string) string {
	text, own := p.own[name]
	if !own {
		text = p.shared[name]
	}
	return partPlace.ReplaceAllStringFunc(text, func(place string) string { return p.expand(strings.Trim(place, "<@>")) })
}

// reach reads until the page has a version.
func (p *partsPage) reach(version string) {
	for p.shared["v"] != version {
		p.take(p.stream.Until(func(webtest.Event) bool { return true }))
	}
}

func TestPartsAddUpToTheWholeBoardAfterEveryMove(t *testing.T) {
	for _, kind := range []string{"race", "puzzle", "together"} {
		t.Run(kind, func(t *testing.T) { checkPartsOfRounds(t, kind) })
	}
}

func checkPartsOfRounds(t *testing.T, kind string) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		path, p := gatherRace(t, site, 5)
		p[0].Post(path+"/settings", "round", kind, "teams", "2").Want(303)
		p = append(p, site.Player(t).With("Accept-Language", "ko"))
		p[5].Get(path)
		p = append(p, p[0], p[1])
		layouts := []string{"screen", "", "", "", "", "", "", "screen"}
		var pages []*partsPage
		for i, each := range p {
			pages = append(pages, openParts(each, path+"/events?live=1&layout="+layouts[i]))
		}
		random := rand.New(rand.NewPCG(1, 2))
		p[0].Post(path + "/start")
		for step := range 70 {
			mover := p[1+random.IntN(5)]
			switch n := random.IntN(20); {
			case step == 50:
				p[0].Post(path+"/remove", "member", "3")
			case n < 5:
				mover.Post(path+[]string{"/resign", "/leave", "/join", "/join", "/join"}[n], "name", "N"+strconv.Itoa(step%3))
			case n < 8:
				p[0].Post(path + []string{"/start", "/start", "/end"}[n-5])
			case n < 12 && kind == "together":
				p[0].Post(path+[]string{"/guess", "/step"}[n%2], "guess", engine.Rules{}.CodeAt(step*7).String())
			case n < 16 && mover.Get(path).Has(".pastime"):
				mover.Post(path+"/pastime", "answer", answerTo(t, mover.Get(path), ".pastime .line"))
			case n < 16 && mover.Get(path).Has("#clues"):
				solvePuzzles(t, mover, path, 1)
			case n < 12 && kind == "race":
				mover.Post(path+"/guess", "guess", raceSecret(site, path).String())
			default:
				mover.Post(path+"/guess", "guess", engine.Rules{}.CodeAt(step).String())
			}
			synctest.Wait()
			for i, page := range pages {
				plain := p[i].Listen(path + "/events?layout=" + layouts[i])
				want := plain.Until(func(webtest.Event) bool { return true }).Body
				plain.Close()
				before, rest, _ := strings.Cut(want, ` data-version="`)
				version, after, _ := strings.Cut(rest, `"`)
				page.reach(version)
				if got := page.expand("page") + "\n"; got != before+after {
					t.Fatalf("step %d, viewer %d:\n got %s\nwant %s", step, i, got, before+after)
				}
			}
		}
	})
}

func TestAHitThatMovesEverybodyDownSendsAClassUnder40kB(t *testing.T) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		path, p := gatherRace(t, site, 40, "clock", "600")
		p[0].Post(path + "/start")
		for _, each := range p[1:39] {
			site.Advance(time.Second)
			hitAfter(each, path, 1)
		}
		var pages []*partsPage
		for _, each := range p {
			pages = append(pages, openParts(each.With("Accept-Language", "ko"), path+"/events?live=1"))
		}
		sent := func() (total int) {
			version := p[0].Get(path).Data("version")
			for _, page := range pages {
				page.bytes = 0
				page.reach(version)
				total += page.bytes
			}
			return total
		}
		sent()
		hitAfter(p[39], path, 0)
		if total := sent(); total > 40_000 {
			t.Errorf("the hit sent %d bytes", total)
		}
	})
}
