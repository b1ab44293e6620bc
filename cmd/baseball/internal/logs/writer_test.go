package logs

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// batches hands each write to the test.
type batches chan string

func (b batches) Write(p []byte) (int, error) {
	b <- string(p)
	return len(p), nil
}

func (b batches) soFar() (all []string) {
	for len(b) > 0 {
		all = append(all, <-b)
	}
	return all
}

func TestLinesComeOutTogetherSoonAfterTheFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		out := make(batches, 10)
		w := NewWriter(out)
		for range 2 {
			time.Sleep(time.Minute)
			fmt.Fprintln(w, "one")
			time.Sleep(maxDelay / 2)
			fmt.Fprintln(w, "two")
			time.Sleep(maxDelay / 2)
			synctest.Wait()
			if got := out.soFar(); !slices.Equal(got, []string{"one\ntwo\n"}) {
				t.Errorf("got %q", got)
			}
		}
	})
}

func TestAFloodIsWrittenInWholeLinesAndFlushLosesNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		out, line := make(batches, 10), strings.Repeat("x", 99)+"\n"
		w := NewWriter(out)
		for range 1000 {
			fmt.Fprint(w, line)
		}
		w.Flush()
		got := out.soFar()
		if len(got) != 4 || strings.Join(got, "") != strings.Repeat(line, 1000) || len(got[0])%len(line) != 0 {
			t.Errorf("got %d batches, or lines were cut or lost", len(got))
		}
	})
}
