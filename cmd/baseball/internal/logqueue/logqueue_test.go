package logqueue

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAStalledLogLosesWholeLinesAndSaysHowMany(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, output := io.Pipe()
		q := New()
		go q.Drain(output, func(dropped int) { fmt.Fprintln(q, "dropped", dropped) })
		line := strings.Repeat("x", 1023) + "\n"
		fmt.Fprint(q, "first\n")
		time.Sleep(time.Second)
		for range capacity/len(line) + 7 {
			fmt.Fprint(q, line)
		}
		go func() {
			time.Sleep(time.Second)
			fmt.Fprint(q, "last\n")
			q.Close()
			_ = output.Close()
		}()
		got, _ := io.ReadAll(reader)
		if want := "first\n" + strings.Repeat(line, capacity/len(line)) + "dropped 7\nlast\n"; string(got) != want {
			t.Errorf("got %d bytes that end in %q", len(got), got[len(got)-30:])
		}
	})
}

func TestAStopDoesNotWaitForAStalledLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, output := io.Pipe()
		defer reader.Close()
		q := New()
		go q.Drain(output, func(int) {})
		fmt.Fprintln(q, "unread")
		start := time.Now()
		q.Close()
		if took := time.Since(start); took != closeWait {
			t.Errorf("it took %s", took)
		}
	})
}
