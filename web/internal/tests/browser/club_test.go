package browser

import "testing"

func TestEveryPageOfAClubOfFriendsIsAccessibleAndFits(t *testing.T) {
	eachTour(t, "/clubs", func(o tour) {
		o.inspect("the form")
		o.eval(`$("[name=title]").value = $("#name").value = "` + widestName + `"`)
		o.follow("main .primary")
		o.inspect("a club of one")
		path := o.eval(`location.pathname`)
		friend := o.with(o.site.visit(o.device, path))
		friend.inspect("the door")
		friend.follow(`[action$="/join"] button`)
		friend.open("/daily")
		friend.guess(o.site.dailySecret())
		friend.inspect("the club's line on a daily")
		friend.takeABreath()
		friend.follow(".leads a")
		friend.inspect("the table")
		friend.follow(`[action="/rooms"] button`)
		friend.open(path)
		friend.follow(".todays")
		friend.inspect("the games")
		o.reload()
		o.inspect("an open room")
		o.open(path + "/details")
		o.inspectOpen(".club-members .fold")
	})
}
