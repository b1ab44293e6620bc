package rig

import (
	"testing"
	"time"
)

const (
	stat   = "42 (base) ball) S 1 42 42 0 -1 4194304 900 0 0 0 120 30 7 7 20 0 6 0"
	status = "Name:\tbaseball\nVmHWM:\t    3072 kB\nVmRSS:\t    2048 kB\nRssAnon:\t    1024 kB\nThreads:\t6\n"
)

func TestUsageIsUserAndSystemTimeAndResidentMemory(t *testing.T) {
	want := Usage{CPU: 1500 * time.Millisecond, Memory: 2 * MiB, Peak: 3 * MiB, Private: MiB, Threads: 6}
	if got, err := parseUsage(stat, status); got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAServerThatHasEndedDoesNotPassForASmallOne(t *testing.T) {
	if got, err := parseUsage(stat, "Name:\tbaseball\nState:\tZ (zombie)\nThreads:\t1\n"); err == nil {
		t.Errorf("got %+v", got)
	}
}

func FuzzUsage(f *testing.F) {
	f.Add(stat, status)
	f.Fuzz(func(t *testing.T, stat, status string) {
		if _, err := parseUsage(stat, status); err == nil && (stat == "" || status == "") {
			t.Error("read a usage from nothing")
		}
	})
}
