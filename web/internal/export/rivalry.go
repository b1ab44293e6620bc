package export

import (
	"io"
	"iter"
	"math"

	"numberbaseball/web/model/record"
)

// Rivalry is a player's match rating, rivals and series.
type Rivalry struct {
	Rating record.MatchRating
	Rivals iter.Seq2[record.Rival, error]
	Series iter.Seq2[record.Series, error]
}

type matchRating struct {
	Rating      int    `json:"rating"`
	Deviation   int    `json:"deviation"`
	Series      int    `json:"series"`
	Provisional bool   `json:"provisional"`
	Nickname    string `json:"nickname,omitempty"`
	Listed      bool   `json:"listed"`
}

type rivalLine struct {
	Name   string `json:"name,omitempty"`
	Games  score  `json:"games"`
	Series score  `json:"series"`
}

type score struct {
	Wins   int `json:"won"`
	Draws  int `json:"drawn"`
	Losses int `json:"lost"`
}

type seriesLine struct {
	Finished string `json:"finished"`
	Rival    string `json:"rival,omitempty"`
	Outcome  string `json:"outcome"`
	Rated    bool   `json:"rated"`
	Rating   int    `json:"rating,omitempty"`
}

// Sections returns what the JSON file says of other people.
func (r Rivalry) Sections() []Section {
	return []Section{
		r.writeRating,
		listSection("rivals", r.Rivals, describeRival),
		listSection("series", r.Series, describeSeries),
	}
}

func (r Rivalry) writeRating(out io.Writer) error {
	s := r.Rating
	if s.Series == 0 && s.Name == "" {
		return nil
	}
	return writeValue(out, `,"match_rating":`, matchRating{
		Rating: s.Points(), Deviation: int(math.Round(s.Deviation())), Series: s.Series, Provisional: s.Provisional(),
		Nickname: s.Name, Listed: s.Listed,
	})
}

func describeRival(r record.Rival) rivalLine {
	return rivalLine{Name: r.Name, Games: score(r.Games), Series: score(r.Series)}
}

func describeSeries(s record.Series) seriesLine {
	return seriesLine{Finished: stamp(s.Finished), Rival: s.Rival, Outcome: s.Outcome.String(), Rated: s.Rated, Rating: s.Points}
}
