package browser

import "testing"

func TestEveryStateOfTheSoloGameIsAccessibleAndFits(t *testing.T) {
	eachTour(t, "/", func(o tour) {
		o.inspect("a first visit")
		o.inspectOpen(".menu")
		o.set("warn=true")
		o.guess("134", "238")
		o.tapKeys("567")
		o.sees(".warning")
		o.inspect("a warning")
		o.inspectOpen(".chip")
		o.inspectOpen("#quit")
		o.tap("#hint summary")
		o.tap(`#hint [value="3"]`)
		o.tap("[data-hint] button")
		o.inspectOpen("#hint")
		o.tap(pencil)
		o.tapKeys("122")
		o.tap(".scopes button:last-child")
		o.tapKeys("488")
		o.inspect("the memo")

		o.open("/")
		o.guess(secret)
		o.takeABreath()
		o.inspect("a win")
		o.inspectOpen(".share")
		o.follow(".result a")
		o.eval(`$$("main details").forEach((fold) => (fold.open = true))`)
		o.inspect("a review")

		o.open("/")
		o.newGame("length=5", "mode=evasive", "innings=9", "digits=no-leading-zero")
		o.guess("12345", "67890")
		o.enter("12345")
		o.inspect("a refusal under the longest rules")
		o.quit()
		o.inspect("a loss")
	})
}

func TestEveryPageToReadIsAccessibleAndFits(t *testing.T) {
	eachTour(t, "/computer", func(o tour) {
		o.inspectOpen(".fold")
		o.inspectPages(
			"/help", "/nowhere",
			"/solver", "/solver?length=5&clues=12345:1B1S,67890:2B1S", "/solver?clues=134:0B0S,135:2B0S",
			"/solver?clues=543:1B0S,861:1B1S,389:0B1S", "/solver?clues=1234+2B",
			"/computer?length=4&clues=0123:1B1S", "/computer?clues=134:0B0S,135:2B0S",
			"/computer?clues=134:0B0S,135:2B0S&number=280", "/computer?clues=280:3S",
		)
	})
}

func TestEveryStateOfADuelWithTheComputerIsAccessibleAndFits(t *testing.T) {
	eachTour(t, "/computer", func(o tour) {
		o.tap(".fold summary")
		o.choose("length=5")
		o.follow(`[action="/computer/duel"] .primary`)
		o.inspect("picking a secret")
		o.enter("98765")
		o.inspectOpen("#peek")
		o.follow(".chip")
		o.seesNo(".danger") // abandoning the duel asks first
		o.inspectOpen(".confirm")
		o.follow(`a[href="/computer/duel"]`)
		o.guess("01684") // what the loaded dice draw for five digits
		o.sees(".result")
		o.inspect("the ending")
	})
}

func TestEveryStateOfTheDailyAndTheRecordIsAccessibleAndFits(t *testing.T) {
	eachTour(t, "/stats", func(o tour) {
		o.inspect("an empty record")
		o.open("/")
		o.guess("134", secret)
		o.inspectPages("/daily")
		o.guess(o.site.dailySecret())
		o.inspect("a daily won")
		o.takeABreath()
		o.follow(".result a")
		o.inspect("its review")
		o.inspectPages("/daily/archive")
		o.open("/stats")
		o.tap(ownData)
		o.inspectOpen(".confirm")
		o.follow(`[action="/stats/recovery"] button`)
		o.inspectOpen(".share")
		o.with(o.site.visit(o.device, o.eval(`words($("[data-link]"))`))).inspect("the offer of a record")
	})
}

func TestEveryStateOfAChallengeIsAccessibleAndFits(t *testing.T) {
	eachTour(t, "/challenges", func(o tour) {
		o.inspect("the form")
		friend := o.with(o.site.visit(o.device, o.challenge("914")))
		friend.inspect("the friend's board")
		friend.guess("134", "914")
		friend.inspect("the friend's win")
		o.reload()
		o.inspectOpen(".fold")
		o.inspectPages("/challenges")
	})
}

// widestName is as long as a nickname can be, in wide characters.
const widestName = "뷁뷁뷁뷁뷁뷁뷁뷁뷁뷁뷁뷁뷁뷁뷁⚾"

func TestEveryStateOfADuelInARoomIsAccessibleAndFits(t *testing.T) {
	eachTour(t, "/rooms", func(o tour) {
		o.inspectOpen(`form[action="/rooms"] .fold`)
		room := o.makeRoom("duel", widestName, "duel-clock=120")
		o.inspect("an invitation")
		o.inspectOpen(".share")
		guest := o.with(o.site.visit(o.device, room))
		guest.inspect("the way in")
		guest.join(widestName)
		guest.enter(secret)
		guest.sees(".waiting")
		guest.inspect("waiting for a secret")
		o.tap(slot(1))
		o.enter(secret)
		o.bat(secret)
		guest.sees(".call-line.last")
		guest.inspect("the last at-bat")
		o.with(o.site.visit(o.device, room)).inspect("a watcher")
		guest.bat("134")
		o.stateIs("won")
		o.inspect("the ending")
		o.open(room + "/details")
		o.inspectOpen(".members .confirm")
		o.inspectPages("/rooms")
	})
}

func TestEveryStateOfARaceIsAccessibleAndFits(t *testing.T) {
	eachTour(t, "/rooms", func(o tour) {
		room := o.makeRoom("race", "Ann", "race-clock=600")
		guest := o.with(o.site.visit(o.device, room))
		guest.join(widestName)
		o.sees("#dock .primary")
		o.inspect("the lobby")
		screen := o.with(o.another(room + "/screen"))
		screen.inspect("the projector's way in")
		o.tap("#dock .primary")
		guest.guess(misses(7)...)
		o.guess("134")
		o.sees(`[data-attempts="7"]`)
		o.inspect("a round")
		o.guess(secret)
		o.inspectOpen("#quit")
		screen.inspect("the projector's round")
		guest.quit()
		o.stateIs("won")
		o.inspect("the standings")
		screen.sees("[data-points]")
		screen.inspect("the projector's standings")
		o.inspectPages(room + "/details")
	})
}
