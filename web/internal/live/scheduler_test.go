package live_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/room"
)

func TestTheSchedulerCallsWhenADeadlineFallsDue(t *testing.T) {
	type answer func() (time.Time, error)
	in := func(seconds int) time.Time { return time.Now().Add(time.Duration(seconds) * time.Second) }
	for name, c := range map[string]struct {
		set     []int
		answers []answer
		want    string
	}{
		"once":                      {set: []int{30}, want: "30s"},
		"at once when overdue":      {set: []int{-5}, want: "0s"},
		"at the earliest of three":  {set: []int{60, 30, 90}, want: "30s"},
		"never after closing":       {set: []int{7200}, want: ""},
		"again for a later turn":    {[]int{30}, []answer{func() (time.Time, error) { return in(20), nil }}, "30s 50s"},
		"again soon after an error": {[]int{30}, []answer{func() (time.Time, error) { return time.Time{}, errors.New("busy") }}, "30s report 31s"},
		"again soon after a panic":  {[]int{30}, []answer{func() (time.Time, error) { panic("bug") }}, "30s report 31s"},
	} {
		synctest.Test(t, func(t *testing.T) {
			var calls []string
			started := time.Now()
			s := live.NewScheduler(time.Now, func(_ context.Context, code room.Code) (time.Time, error) {
				equal(t, "room", code, here)
				calls = append(calls, fmt.Sprint(time.Since(started)))
				if len(calls) <= len(c.answers) {
					return c.answers[len(calls)-1]()
				}
				return time.Time{}, nil
			}, func(room.Code, error) { calls = append(calls, "report") })
			for _, seconds := range c.set {
				s.Set(here, in(seconds))
			}
			s.Set(elsewhere, time.Time{})
			time.Sleep(time.Hour)
			s.Close()
			s.Set(here, in(1))
			time.Sleep(2 * time.Hour)
			equal(t, name, strings.Join(calls, " "), c.want)
		})
	}
}
