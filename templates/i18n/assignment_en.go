package i18n

func enAssignment() Assignment {
	return Assignment{
		Title: "Assignments", New: "New assignment", Set: "Set it",
		Lead: "Everyone gets the same puzzles in digits of their own, with two tries each and the solution afterwards. Late work counts, and is marked.",
		What: "What to set", DueDay: "Due day", ForPuzzles: "A lesson needs only the due day.",
		Puzzles: some("puzzle"), Lesson: named("Lesson · %s"), DueOn: named("Due %s"),
		DueToday: "Due today", DueTomorrow: "Due tomorrow", Overdue: "Overdue", Late: "Late",
		ToDo: "After that", NoneToDo: "You have no assignment to do.", Earlier: "Finished assignments",
		Begin: "Start", GoOn: "Go on", BackToClub: "Assignments",
		Number: paired("Puzzle %d of %d"), Score: paired("All done: %d of %d solved"),
		TwoTries: "You have two tries", LastTry: "One try left",
		NotBegun: "Not begun",
		FirstTry: "First try", SecondTry: "Second try", Missed: "Missed", Open: "Not answered",
		Results: "Everyone’s progress", All: "All assignments",
		Finished: paired("%d of %d finished"), Term: paired("Assignments finished: %d of %d"),
		ByPuzzle: "Puzzle by puzzle", TryIt: "Try it yourself", Waiting: "Not finished yet",
		Sitting: "Rounds", TookPart: "Played", Key: "A cell counts the puzzles solved. A name leads to all of that person’s work.",
		MissedMost: "Missed most", NthLesson: counted("Lesson %d"),
		Delete: "Delete the assignment", DeleteAsk: "Delete this assignment? Everyone’s answers go with it, and this cannot be undone.",

		Unknown: "There is no such assignment. An owner may have deleted it.", NotDate: "Write the due day as a date, such as 2027-03-15.",
		DueRange: "The due day must be today or later, and within a year.",
		TooMany:  counted("A club holds up to %d assignments. Delete an old one first."),
		BadCount: counted("An assignment holds 1 to %d puzzles."),
	}
}
