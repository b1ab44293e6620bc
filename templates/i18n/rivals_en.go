package i18n

import "fmt"

func enRivals() Rivals {
	return Rivals{
		Find: "Find a rival", BackToSeries: "Back to your series",
		Rating: "Rating", Provisional: "Provisional", Ladder: "Ladder", Terms: "3 digits · a minute a turn · first to two wins",
		ToSettle:   "A rating settles after about twenty rated series, and turns provisional again after a long break.",
		WaitingNow: someIn("%s waiting now", "player"),

		Searching: "Looking for a rival", Alone: "Nobody else is waiting right now.", StopWaiting: "Stop waiting",
		First:     "Your match was called off, so you are first in line.",
		Others:    someIn("%s waiting.", "other player"),
		Playing:   someIn("%s in a series.", "player"),
		Meanwhile: "While it is quiet", Computer: "Play the computer", ComputerNote: "Unrated, and you stop waiting.",
		Puzzle: "Solve a puzzle", PuzzleNote: "You stay in the queue.", PuzzleGoal: "One number fits every row.",
		Misfit: counted("That does not fit row %d. Try again."),

		Rated: "Rated series", Unrated: "Unrated series", Score: "Series",
		Capped: "Unrated: you two have had three rated series in a day.",
		Game:   counted("Game %d"), AwaitArrival: "Waiting for your rival to arrive", NextGame: "Next game", IfAbsent: "If they do not come, no rating changes.",
		AgreeInTime: "Continue within a minute, or forfeit.", AwaitNext: "Waiting for your rival to continue.",
		ClockRuns: "The clock of your series is running. Your record keeps this review.",
		Won:       "You won the series!", Lost: "You lost the series", Drawn: "The series is drawn",
		YouWalked: "You did not continue in time.", BothWalked: "Neither side continued, so the score stands.",
		Walked: named("%s walked out."), Offers: "Your rival offers a rated series.",
		Off: "Called off", RivalAbsent: "Your rival never came.", YouAbsent: "You were not ready in time.",
		NoSecret: "Your rival hid no secret in time.", YouLeft: "You left the room.", Merged: "Both players’ records were merged into one.",
		NoChange: "No rating has changed.", Unplayed: "One side never guessed, so your rating stays.",
		OtherSeries: "One of you is in another series. Try again when it is over.",
		Requeued:    "You are first in line again.", NewRival: "New rival", BackToQueue: "Back to the queue",
		Offer: "Offer a rated series", Accept: "Accept the rated series", Offered: "You have offered a rated series.", Retract: "Take the offer back",
		OfferTerms: "Walking out loses it.", LeaveAsk: "Leave the room? You will lose the whole series.",
		ResignAsk:    "Resign this game? It counts as a win for your rival in the series.",
		ClockSettles: "In a series the clock decides: a rival who stays away loses on time.",

		LadderLead: "Settled ratings of players who chose to be listed and played in the last 30 days.",
		NobodyYet:  "Nobody is listed yet. First place is open.", Player: "Player", Place: "Place",
		OwnPlace: paired("You are number %d of %d."), WouldBe: paired("You would be number %d of %d."),
		NoSeriesYet: "You have not played a rated series yet.", Unlisted: "Only you can see this.", Inactive: "Play a rated series to be listed again.",
		Listed: "You chose to be listed", ListMe: "List me", Unlist: "Take me off the ladder",
		ListNote:     "The ladder is public. Once your rating has settled, anyone can see it with this nickname, search engines too.",
		SeriesColumn: "Series", LadderPreview: "The best players on this site, by their rating in duels. Find a rival and climb.",

		Heading: "Rivals", Erased: "Former players", Curve: "Match rating over time",
		Against: named("vs %s"), SeriesScore: named("Series: %s"),
		Survives: paired("Both have a match rating. %d stays and %d is dropped: the one with more rated series survives, or if they are level, the one being brought here."),

		Review: "Duel review", Preview: "Both sides of a duel, inning by inning.", Innings: "Inning by inning",
		BySkill:  named("Skill decided it, in %s."),
		ByLuck:   named("Luck decided it, in %s."),
		LuckDrew: named("Luck made it a draw, in %s."),
		Even:     "Neither skill nor luck set the two apart.", ByForfeit: "Neither skill nor luck decided it: it ended in a forfeit.",
		Half: func(inning int, bottom bool) string {
			if bottom {
				return fmt.Sprintf("the bottom of inning %d", inning)
			}
			return fmt.Sprintf("the top of inning %d", inning)
		},
		Mistake: func(name, guess, better string) string {
			return fmt.Sprintf("%s played %s, where %s was better.", name, guess, better)
		},
		LuckyHit: func(name, guess string, candidates int) string {
			return fmt.Sprintf("%s hit with %s, one of %d candidates.", name, guess, candidates)
		},
		Lucky: func(name, guess string, before, after int) string {
			return fmt.Sprintf("%s played %s, and a lucky score left only %d of %d candidates.", name, guess, after, before)
		},
		Unlucky: func(name, guess string, before, after int) string {
			return fmt.Sprintf("%s played %s, and an unlucky score left %d of %d candidates.", name, guess, after, before)
		},
		Turned: "Key play", Cost: "Lost by choices", Luck: "Saved by luck", GoodLuck: "Lucky", BadLuck: "Unlucky",
		Measures: "In attempts, on average, compared with perfect play.",
		Sought:   "Target", Candidates: "Candidates left", CoachsReview: "Review my guesses in detail",
	}
}
