package i18n

func enRun() Run {
	return Run{
		Title: "Timed run", Lead: "How many puzzles can you solve in three minutes?",
		Terms:    "They get harder as you go. Three outs end the run.",
		Invited:  "You get the same puzzles as your friend. Three outs end the run.",
		OwnFirst: "This is your own run. Open your friend’s link again after it.",
		Start:    "Start the clock", Again: "Run again", Stop: "End the run", StopAsk: "End the run here? What you solved counts.",
		Number: counted("Puzzle %d"), OnTo: counted("On to puzzle %d."),
		Hits:  some("hit"),
		Outs:  some("out"),
		Count: some("timed run"),
		Hit:   "A hit!", Out: named("Out! It was %s."),
		Best: "Best run", NewBest: "A personal best!", Repeated: "You have played these puzzles before, so this run sets no best.",
		Misses: "Your misses", YouSaid: "You said", Challenge: "Send a friend the same puzzles",
		ShareText: someIn("I solved %s in three minutes. Try the same ones!", "puzzle"),
	}
}
