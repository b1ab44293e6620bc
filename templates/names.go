package templates

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"numberbaseball/templates/i18n"
	"numberbaseball/web/model/nickname"
)

// placeWording is how the pages speak of a kind of place.
type placeWording struct {
	kind  nickname.PlaceKind
	path  string                        // of its page, with * for the key
	pages *regexp.Regexp                // the paths that show its names; the first group is the key
	label func(t *i18n.Messages) string // for the admin
}

// placeWordings is searched in order. The lobby has no label, since its names are filed under their rooms.
var placeWordings = []placeWording{
	{nickname.InClass, "/rooms/*/report", regexp.MustCompile(`^/rooms/([^/]+)/report`), func(t *i18n.Messages) string { return t.Class.Report }},
	{nickname.InRoom, "/rooms/*", regexp.MustCompile(`^/rooms/([^/]+)`), func(t *i18n.Messages) string { return t.Names.InRoom }},
	{nickname.InLobby, "/versus", regexp.MustCompile(`^/versus()$`), nil},
	{nickname.InChallenge, "/c/*", regexp.MustCompile(`^/c/([^/]+)`), func(t *i18n.Messages) string { return t.Challenge.Name }},
	{nickname.InClub, "/clubs/*", regexp.MustCompile(`^/clubs/([^/]+)`), func(t *i18n.Messages) string { return t.Names.InClub }},
	{nickname.OnLadder, "/ladder", regexp.MustCompile(`^/ladder()`), func(t *i18n.Messages) string { return t.Rivals.Ladder }},
	{nickname.AmongRivals, "/stats", regexp.MustCompile(`^/(?:stats$|review/duel/)()`), func(t *i18n.Messages) string { return t.Names.AmongRivals }},
}

// placeOf says whose names the page at a path shows, if any.
func placeOf(path string) (nickname.Place, bool) {
	path, _, _ = strings.Cut(path, "?")
	for _, each := range placeWordings {
		if match := each.pages.FindStringSubmatch(path); match != nil {
			return nickname.Place{Kind: each.kind, Key: match[1]}, true
		}
	}
	return nickname.Place{}, false
}

func wordingOf(place nickname.Place) placeWording {
	return placeWordings[slices.IndexFunc(placeWordings, func(each placeWording) bool { return each.kind == place.Kind })]
}

func placeField(place nickname.Place) Field { return Field{"place", place.String()} }

func placePath(place nickname.Place) string {
	return strings.Replace(wordingOf(place).path, "*", place.Key, 1)
}

func placeLabel(p *Page, place nickname.Place) string {
	return strings.TrimSpace(wordingOf(place).label(p.T) + " " + place.Key)
}

// ComplaintPath is the page on which a player can complain of a place's names.
func ComplaintPath(place nickname.Place) string {
	return "/names?place=" + url.QueryEscape(place.String())
}

// nameLabel adds the reason why a field of a name is read-only, if it is.
func (p *Page) nameLabel(label string) string {
	if p.FixedNames {
		return label + " · " + p.T.Names.FixedNote
	}
	return label
}
