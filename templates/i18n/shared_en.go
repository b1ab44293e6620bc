package i18n

func enShared() Shared {
	return Shared{
		Room: named("%s: you’re invited"), Club: named("Join “%s”"),
		Challenge: "A challenge for you", ChallengeFrom: named("%s challenges you"),
		Puzzle: counted("A level %d puzzle"),
		Result: named("Shared with you: %s"),
		Play:   "Can you do better? Open the link to play.", PlayTodays: "Play today’s, and see how you compare.",
	}
}
