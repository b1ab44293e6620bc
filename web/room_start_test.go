package web_test

import (
	"testing"

	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// startFromSettings posts the settings to where their start button sends them.
func startFromSettings(page *webtest.Reply, choices ...string) *webtest.Reply {
	form := page.Find("form.setup")
	form.SetAttr("action", form.Find(".primary").AttrOr("formaction", ""))
	return page.Submit("form.setup", choices...)
}

func TestTheSettingsStartWhatIsChosenInThem(t *testing.T) {
	site := newSite(t)
	for page, lands := range map[string]string{"/screen": "/screen", "/details": ""} {
		path, p := gatherRace(t, site, 3)
		settings := p[0].Get(path + page)
		equal(t, "where the host lands", startFromSettings(settings, "round", "together").Want(200).Path, path+lands)
		equal(t, "the round", storedRoom(site, path).View(record.PlayerID{}).Class.Played, room.TogetherRound)

		startFromSettings(settings, "round", "puzzle").Want(200)
		p[0].Post(path + "/end").Want(303)
		startFromSettings(settings, "round", "puzzle").Want(200)
		equal(t, "after a second tap and an old tab", storedRoom(site, path).Setup().Round, room.TogetherRound)
		equal(t, "from a pupil", p[1].Post(path+"/start", "round", "puzzle").Want(422).Alert(), english().Class.HostSetsUp)
	}
}

func TestTheProjectorSeatsTheHostOnlyByChoice(t *testing.T) {
	const withoutHost, withHost = `.screen-dock .wide form:has(.primary)`, `.screen-dock .wide form:not(:has(.primary))`
	site := newSite(t)
	for form, seats := range map[string]int{withoutHost: 2, withHost: 3, "": 3} {
		path, p := gatherRace(t, site, 3)
		screen := p[0].Get(path + "/screen")
		if form == "" {
			p[0].Post(path + "/start").Want(303)
		} else {
			screen.Submit(form).Want(200)
		}
		equal(t, "tiles after "+form, p[0].Get(path+"/screen").Find(".tiles li").Length(), seats)
		p[0].Post(path + "/end").Want(303)
		ended := p[0].Get(path + "/screen")
		equal(t, "the summary", ended.Text(".screen-head > p:not(.secret)"), english().Class.NobodyHit)
		equal(t, "tiles in the next round", ended.Submit(".screen-dock .wide form").Find(".tiles li").Length(), seats)
	}
}

func TestAStartThatLeavesTooFewKeepsTheHostIn(t *testing.T) {
	path, p := gatherRace(t, newSite(t), 2)
	equal(t, "the refusal", p[0].Post(path+"/start", "play", "false").Want(422).Alert(), english().Room.TooFew)
	screen := p[0].Get(path + "/screen")
	equal(t, "the start on offer", screen.Find(".screen-dock .wide button").Text(), english().Class.StartPlaying)
	screen.Submit(".screen-dock .wide form").Want(200)
	equal(t, "the host", p[0].Get(path).State(), "playing")
}

func TestAQuickMatchHasNoInvitationAndNoHost(t *testing.T) {
	withRivals(t, func(t *testing.T, _ *webtest.Site, ann, bo *webtest.Player) {
		path := quickMatch(t, ann, bo)
		for _, player := range []*webtest.Player{ann, bo} {
			details := player.Get(path + "/details").Want(200)
			equal(t, "members", details.Find("#members li").Length(), 2)
			equal(t, "a friend's controls", details.Has("#invite, .qr, #members .badge, [action$='/lock']"), false)
		}
	})
}
