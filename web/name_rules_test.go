package web_test

import (
	"strings"
	"testing"

	"numberbaseball/web/internal/tests/webtest"
)

// nameForm is a form that takes a name, on a page that was opened before the admin made a rule.
type nameForm struct {
	page   *webtest.Reply
	button string
	fields []string          // what else is typed
	field  string            // where the name is typed
	keeps  map[string]string // the values that a refusal must show again, by selector

	amongFriends bool // so that the name is not screened
}

func openNameForms(t *testing.T, site *webtest.Site) map[string]nameForm {
	class, members := gatherClass(t, site, 2)
	challenge := sendChallenge(site.Player(t), "028")
	open := func(path string) *webtest.Reply { return site.Player(t).Get(path).Want(200) }
	return map[string]nameForm{
		"a room": {
			page: open("/rooms"), button: `[value=race]`, field: "#name",
			fields: []string{"length", "5"}, keeps: map[string]string{`[action="/rooms"] [name=length][checked]`: "5"},
		},
		"a room from the versus page": {page: open("/versus"), button: `[value=duel]`, field: "#name", amongFriends: true},
		"the queue":                   {page: open("/versus"), button: `[formaction="/queue"]`, field: "#name"},
		"the ladder":                  {page: open("/ladder"), button: `[action="/ladder"] button`, field: "[open] #name"},
		"joining":                     {page: open(class), button: `[action$="/join"] button`, field: "#name"},
		"one's own in a room":         {page: members[2].Get(class + "/details"), button: `[action$="/join"] button`, field: "#controls #name"},
		"a member's":                  {page: members[0].Get(class + "/details"), button: `#member-2 [action*="/rename"] button`, field: "[open] #name-2"},
		"a member's on the projector": {page: members[0].Get(class + "/screen"), button: `#member-2 [action*="/rename"] button`, field: "[open] #name-2"},
		"making a challenge": {
			page: open("/challenges"), button: `[action="/challenges"] .primary`, field: "#name",
			fields: []string{"secret", "914"}, keeps: map[string]string{"[name=secret]": "914"},
		},
		"a challenge's first guess": {
			page: open(challenge), button: "#entry", field: "#name",
			fields: []string{"guess", "123"}, keeps: map[string]string{"[name=guess]": "123"},
		},
	}
}

// refuse sends the form with a name, with scripts off, and wants its page again.
func (f nameForm) refuse(t *testing.T, what, name, why string) *webtest.Reply {
	t.Helper()
	refused := f.page.Submit(f.button, append(f.fields, "name", name)...).Want(422)
	equal(t, what+": the refusal", refused.Alert(), why)
	for selector, value := range f.keeps {
		equal(t, what+": "+selector, refused.Attr(selector, "value"), value)
	}
	return refused
}

func TestABlockedNameIsRefusedInPlaceInEveryForm(t *testing.T) {
	site := newSite(t)
	forms := openNameForms(t, site)
	signInAdmin(t, site).Post("/admin/names/replace", "shown", "Rude", "with", "Polite").Want(303)
	for what, form := range forms {
		refused := form.refuse(t, what, "R UDE", english().Names.NotAllowed)
		equal(t, what+": what was typed", refused.Attr(form.field, "value"), "R UDE")
		equal(t, what+": fields that hold it", refused.Find(`input[value="R UDE"]`).Length(), 1)
		equal(t, what+": with scripts", form.page.Send(form.button, append(form.fields, "name", "Rude")...).Want(422).Alert(), english().Names.NotAllowed)
		refused.Submit(form.button, "name", "Sorry").Want(200)
	}
}

func TestATypedNameIsRefusedInPlaceWhereOnlySuggestedOnesAreAllowed(t *testing.T) {
	site := newSite(t)
	forms := openNameForms(t, site)
	signInAdmin(t, site).Post("/admin/names/suggested-only").Want(303)
	for what, form := range forms {
		if strings.HasPrefix(what, "a member's") {
			equal(t, what+": what was typed", form.refuse(t, what, "Mine", english().Names.NoRenaming).Attr(form.field, "value"), "Mine")
			continue
		}
		refused := form.refuse(t, what, "Mine", english().Names.OnlySuggested)
		equal(t, what+": the field is fixed", refused.Has(form.field+"[readonly]"), true)
		lacks(t, what+": the page", refused.Body, "Mine")
		refused.Submit(form.button).Want(200)
	}
}

func TestAChallengeIsNotGivenUpOrBegunUnderABlockedName(t *testing.T) {
	site := newSite(t)
	signInAdmin(t, site).Post("/admin/names/replace", "shown", "Rude", "with", "Polite").Want(303)
	challenge := sendChallenge(site.Player(t), "028")
	p := site.Player(t)
	p.Get(challenge)
	p.Post(challenge+"/give-up", "name", "Rude").Want(422)
	p.Post(challenge+"/guess", "guess", "123", "name", "Rude").Want(422)
	equal(t, "the game", p.Get(challenge).History(), "")
	p.Post(challenge+"/guess", "guess", "123").Want(303)
	p.Post(challenge+"/guess", "guess", "028", "name", "Rude").Want(303) // only the first move takes a name
	lacks(t, "the results", p.Get(challenge+"/results").Want(200).Text("main"), "Rude")
}

func TestARestrictedPlayerKeepsToSuggestedNamesAndOffTheLadder(t *testing.T) {
	s := newRudeScene(t, newSite(t))
	reportName(s.ann, s.race)
	s.rude.Post(s.race+"/join", "name", "Sly").Want(303) // too late
	begun := sendChallenge(s.ann, "914")
	s.rude.Post(begun+"/guess", "guess", "123", "name", "Slyer").Want(303)
	page := s.admin.Get("/admin/names")
	page.Submit(`#complaints [action$="/restrict"] button`).Want(200)
	equal(t, "a double tap", page.Submit(`#complaints [action$="/restrict"] button`).Want(200).Has("[data-unchanged]"), true)
	s.rude.Post(begun+"/guess", "guess", "914").Want(303)
	lacks(t, "a challenge begun before", s.ann.Get(begun).Text("main"), "Sly")
	equal(t, "their names are on", strings.Join(append(s.showing(rudeName), s.showing("Sly")...), " "), "")
	equal(t, "on the ladder", s.ann.Get("/ladder").Has("table.ladder"), false)

	merged := s.site.Player(t)
	merged.Get("/ladder")
	s.rude.Post(s.rude.PathOf(recoveryLink(merged))).Want(303)
	for _, p := range []*webtest.Player{s.rude, merged} {
		for _, path := range []string{"/rooms", s.race + "/join", "/queue", "/challenges"} {
			equal(t, path, p.Post(path, "name", "Worse", "secret", "028").Want(422).Alert(), english().Names.OnlySuggested)
		}
		equal(t, "the ladder", p.Post("/ladder", "on", "true").Want(422).Alert(), english().Names.OffLadder)
		p.Get("/rooms").Submit(`[action="/rooms"][method=post] .primary`).Want(200)
	}
	s.ann.Post(s.race+"/join", "name", "Annie").Want(303)

	s.act("", "lift")
	s.rude.Post("/ladder", "name", "Sorry", "on", "true").Want(303)
	contains(t, "the ladder", s.ann.Get("/ladder").Text("table.ladder"), "Sorry")
}

func TestTheWholeSiteCanBeKeptToSuggestedNames(t *testing.T) {
	s := newRudeScene(t, newSite(t))
	s.act("", "suggested-only").Want(200)
	s.site.Restart()
	s.site.Player(t).Post("/rooms", "name", "Mine").Want(422)
	for _, language := range []string{"en", "ko"} {
		p := s.rude.With("Accept-Language", language)
		for _, path := range []string{"/rooms", "/versus", "/ladder", "/challenges", s.race + "/details"} {
			page := p.Get(path)
			equal(t, path+" lets one type", page.Has("input[name=name]:not([readonly])"), false)
			p.Post("/rooms", "name", page.Attr("input[name=name]", "value")).Want(303)
		}
	}
	lacks(t, "a blank name", s.rude.Post("/rooms").Follow().Text("main"), rudeName)
	s.rude.Post("/queue").Want(303)
	lacks(t, "the lasting name", s.ann.Get("/ladder").Text("main"), rudeName)
	challenge := sendChallenge(s.ann, "914")
	s.rude.Post(challenge+"/guess", "guess", "914", "name", "Mine").Want(422)
	s.rude.Post(challenge+"/guess", "guess", "914").Want(303)
	lacks(t, "a challenge's results", s.ann.Get(challenge).Text("main"), "Mine")

	s.act("", "any-names")
	s.rude.Post("/rooms", "name", "Mine").Want(303)
}
