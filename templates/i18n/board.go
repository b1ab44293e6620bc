package i18n

import "numberbaseball/engine"

// Board is the wording of a game in play.
type Board struct {
	Goal                           func(length int) string
	Dealt                          string
	Ball, Strike, Out, HomeRun     string
	BallMeans, StrikeMeans         string
	OutMeans                       string
	Score                          func(balls, strikes int) string
	Attempt                        func(n int) string
	LastInning                     string
	History, Keypad, Erase, Send   string
	NewGame, Abandon, AbandonAsk   string
	GiveUp, GiveUpAsk, KeepPlaying string

	Memo, Anywhere                    string
	MemoHow, MemoPlaceHow             string
	Place                             func(place int) string // counted from 1
	MarkOut, MarkIn, NotHere, Certain string
	Shortcuts, KeyType, KeyMove       string

	Won                   func(attempts int) string
	GaveUp, OutOfInnings  string
	Full                  func(attempts int) string
	Secret                func(code string) string
	PerfectMean           func(mean string) string
	Outcome               func(won bool, attempts int) string
	Helped                string
	Review, PlayAgain     string
	StaleGame, LostCookie string
}

// Spoken puts a score into words, for those who do not see the lamps.
func (b Board) Spoken(clue engine.Clue) string {
	switch {
	case clue.Score.IsOut():
		return b.Out
	case clue.IsHit():
		return b.HomeRun
	}
	return b.Score(clue.Score.Balls, clue.Score.Strikes)
}

// Ending says in a line how a finished game ended.
func (b Board) Ending(state engine.State, attempts int) string {
	switch state {
	case engine.Won:
		return b.Won(attempts)
	case engine.OutOfInnings:
		return b.OutOfInnings
	case engine.Full:
		return b.Full(attempts)
	default:
		return b.GaveUp
	}
}
