package room_test

import (
	"reflect"
	"slices"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/room"
)

func TestAViewHasNoPlaceForAnIDOrARunningGame(t *testing.T) {
	barred := []reflect.Type{reflect.TypeFor[room.PlayerID](), reflect.TypeFor[engine.Game]()}
	seen := map[reflect.Type]bool{reflect.TypeFor[room.Ended](): true} // the next test holds it to its name
	var walk func(reflect.Type)
	walk = func(kind reflect.Type) {
		walked := seen[kind]
		seen[kind] = true
		switch {
		case walked: // a step of deduction holds steps
		case slices.Contains(barred, kind):
			t.Errorf("a view holds a %v", kind)
		case kind.Kind() == reflect.Slice, kind.Kind() == reflect.Array, kind.Kind() == reflect.Pointer:
			walk(kind.Elem())
		case kind.Kind() == reflect.Struct:
			for field := range kind.Fields() {
				walk(field.Type)
			}
		}
	}
	walk(reflect.TypeFor[room.View]())
}

func TestAViewHoldsWholeGamesOnlyOnceTheRoundIsOver(t *testing.T) {
	check := func(r room.Room) {
		for _, viewer := range []room.PlayerID{nobody, ann, bo, cy} {
			if v := r.View(viewer); v.Match.Phase != match.Over && !reflect.ValueOf(v.Ended).IsZero() {
				t.Errorf("before the end, a view holds %+v", v.Ended)
			}
		}
	}
	everyMove(t, func(_, r room.Room, _ move, _ error) { check(r) })
	for _, r := range classFixtures() {
		check(r)
	}
}
