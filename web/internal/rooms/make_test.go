package rooms

import (
	"errors"
	"testing"
	"time"

	"numberbaseball/web/internal/server/limit"
)

func TestOneAddressMakesThreeRoomsForEachOfAThousandPupilsAndIsThenRefusedAtOnce(t *testing.T) {
	noon := time.Date(2027, time.March, 3, 12, 0, 0, 0, time.UTC)
	const school = "192.0.2.1"
	s := New(Config{Now: func() time.Time { return noon }}) // with no store, which a refusal must not need
	for made := range 3000 {
		if s.made.Take(limit.ParseClient(school), noon) > 0 {
			t.Fatalf("refused after %d rooms", made)
		}
	}
	_, err := s.Make(t.Context(), Caller{Address: school}, Order{})
	if refusal, _ := errors.AsType[limit.Error](err); !errors.Is(err, ErrTooManyMade) || refusal.Wait != makeEvery {
		t.Errorf("one more: %v, %+v", err, refusal)
	}
}
