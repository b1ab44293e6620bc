package i18n

import "time"

// Record is the wording of the player's record, and of what they can do with it.
type Record struct {
	Behind, Unavailable                 string
	Waiting                             func(games int) string
	SaveNow                             string
	Empty, EmptyLead                    string
	Games, Wins, Mean, Best             string
	Streak, BestStreak                  string
	Plain, Helped, Perfect              string
	BestWin                             func(length, attempts int) string
	AtBat                               func(games int) string
	MeanOf                              func(attempts string) string
	HomeRuns, MatchesWon, PuzzlesSolved string
	Histogram                           string
	Matches                             string
	Tally                               func(wins, draws, losses int) string
	Recent                              string
	Won, Lost, Drawn                    string
	Attempts                            func(n int) string
	Date                                func(time.Time) string

	Download                       func(format string) string
	Yours, WhatIsStored            string
	Link, LinkLead, MakeLink       string
	ReplaceLink, ReplaceLead       string
	LinkReady, LinkPrivate, SendIt string
	QR                             string
	BadLink, LostPlayer            string
	Erase, EraseAsk, Erased        string
	EraseHere, EraseNote           string
	EraseClassNote                 string
	ErasedElsewhere                string

	FillingUp, Crowded, OverQuota string
	Overlaps                      func(games int) string
	Kept, Dropped                 string
	Replaced                      func(daily string) string
	PuzzleStays                   func(kept, dropped int) string
	NameStays                     func(name string) string
	Between, Doubled              func(held string) string
	StreakFalls                   func(from, to int) string
}

// Daily is the wording of the daily game.
type Daily struct {
	Number                   func(number int) string
	Lead, Preview            string
	Streak                   func(days int) string
	Others                   func(players int) string
	Next, Today, Archive     string
	PreviousMonth, NextMonth string
	ArchiveLead              string
	Future, Played           string
	Everyone, Unranked       string
	PerfectGame              string

	Yesterday, PastDay           func(date string) string
	Unfinished, FinishYesterday  string
	DayOver, NewDay              string
	Revealed, GiveUpAsk          string
	CountingLead, IsToday, Begun string
}

// Challenge is the wording of challenge links.
type Challenge struct {
	Name, Lead, Reuse, Secret string
	YourName, Make, Yours     string
	FromAnonymous             string
	Preview, Anonymous        string
	From                      func(name string) string
	Ready, Send, Invitation   string
	Plays                     func(friends int) string
	Results, NoPlays, Author  string
	SendOwn, Another          string
	BadLink, Own, TooMany     string

	ReuseHelped, ReuseEvasive, ReuseSecret string
	SeeResults, MoreResults, Back          string
}
