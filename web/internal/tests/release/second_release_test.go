package release_test

import (
	"encoding/csv"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"numberbaseball/web/internal/tests/webtest"
)

// upgradedSecond is the server on the second release's data, with that release's contents.json.
type upgradedSecond struct {
	*server

	Classes []class
	Series  struct {
		Page               string
		AtBat              string            `json:"at_bat"`
		Histories, Targets map[string]string // by browser
	}
	MatchRating string `json:"match_rating"`
	Games       []game
	Challenge   struct {
		Page, Secret string
		Players      []string
	}
	Recovery struct{ Page string }
	Run      struct{ Clues, Answer, Solved, Outs string }
	Puzzle   struct {
		Clues, Answer, Rating string
		RatingAfter           string `json:"rating_after"`
	}
	PuzzleLink struct{ Page, Clues string } `json:"puzzle_link"`
	Admin      struct {
		Actions          []string // the latest first
		GamesToday       string   `json:"games_today"`
		ClosedRoom       string   `json:"closed_room"`
		DeletedChallenge string   `json:"deleted_challenge"`
		UsedLink         string   `json:"used_link"`
	}
}

func afterSecond(t *testing.T, down time.Duration, test func(*testing.T, *upgradedSecond)) {
	second.open(t, down, func(t *testing.T, s *server) {
		u := &upgradedSecond{server: s}
		readJSON(t, second.file("contents.json"), u)
		test(t, u)
	})
}

// download is record.json with the fields that the second release gave it.
type download struct {
	Games       []result
	MatchRating struct {
		Rating, Deviation, Series int
		Provisional, Listed       bool
		Nickname                  string
	} `json:"match_rating"`
	Rivals []struct {
		Name          string
		Games, Series struct{ Won, Drawn, Lost int }
	}
	Series []struct {
		Finished       time.Time
		Rival, Outcome string
		Rated          bool
		Rating         int
	}
	Puzzles []struct {
		Finished             time.Time
		Level, Rating        int
		Clues, Answer, Guess string
		Solved, Helped       bool
	}
	Runs []struct {
		Started      time.Time
		Seed         uint32
		Solved, Outs int
		Repeated     bool
	}
	Lessons []struct {
		Updated time.Time
		Lesson  string
		Drills  int
		Done    bool
	}
}

func downloadOf(t *testing.T, player *webtest.Player) download {
	t.Helper()
	var d download
	check(t, json.Unmarshal([]byte(player.Get("/stats/record.json").Want(200).Body), &d))
	return d
}

func releasedDownload(t *testing.T, browser string) download {
	t.Helper()
	var d download
	readJSON(t, second.file(browser+".json"), &d)
	return d
}

func parseCSV(t *testing.T, text string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	check(t, err)
	return rows
}

// columns reads a CSV with only the named columns, since a later release may add others.
func columns(t *testing.T, text string, names []string) [][]string {
	t.Helper()
	rows := parseCSV(t, text)
	kept := make([][]string, len(rows))
	for _, name := range names {
		column := slices.Index(rows[0], name)
		if column < 0 {
			t.Fatalf("the CSV has no column %q", name)
		}
		for i, row := range rows {
			kept[i] = append(kept[i], row[column])
		}
	}
	return kept
}

// cluesOf is a puzzle's clues, written as a history is.
func cluesOf(page *webtest.Reply) string {
	return strings.Join(page.Find("#clues li[data-guess]").Map(func(_ int, row *goquery.Selection) string {
		return row.AttrOr("data-guess", "") + ":" + row.AttrOr("data-balls", "") + "B" + row.AttrOr("data-strikes", "") + "S"
	}), " ")
}

func values(page *webtest.Reply, selector, attribute string) []string {
	return page.Find(selector).Map(func(_ int, each *goquery.Selection) string { return each.AttrOr(attribute, "") })
}

func shows(page *webtest.Reply, text string) bool { return strings.Contains(page.Text("body"), text) }
