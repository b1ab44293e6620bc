package templates

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"numberbaseball/templates/i18n"
	"numberbaseball/web/model/nickname"
)

// The kinds are read from their source, since a list of them could be forgotten too.
func TestEveryKindOfPlaceHasItsWording(t *testing.T) {
	source, err := os.ReadFile("../web/model/nickname/place.go")
	if err != nil {
		t.Fatal(err)
	}
	kinds := regexp.MustCompile(`PlaceKind = "(.+?)"`).FindAllStringSubmatch(string(source), -1)
	if len(kinds) != len(placeWordings) {
		t.Errorf("%d kinds of place, and %d wordings", len(kinds), len(placeWordings))
	}
	for _, match := range kinds {
		place := nickname.Place{Kind: nickname.PlaceKind(match[1]), Key: "KEY"}
		if !slices.ContainsFunc(placeWordings, func(each placeWording) bool { return each.kind == place.Kind }) {
			t.Errorf("list %q in placeWordings", place.Kind)
			continue
		}
		if shown, _ := placeOf(placePath(place)); shown.Kind != place.Kind {
			t.Errorf("the page of %q is taken for that of %q", place.Kind, shown.Kind)
		}
		label := wordingOf(place).label
		for _, language := range i18n.NewCatalog().All() {
			if place.Kind != nickname.InLobby && (label == nil || label(language) == "") {
				t.Errorf("%q has no label", place.Kind)
			}
		}
	}
}

func TestEverySuggestedNamePassesTheScreen(t *testing.T) {
	for _, language := range i18n.NewCatalog().All() {
		for _, mood := range language.Room.Moods {
			for _, position := range language.Room.Positions {
				if err := nickname.Screen(mood + " " + position); err != nil {
					t.Errorf("%s %s: %v", mood, position, err)
				}
			}
		}
	}
}
