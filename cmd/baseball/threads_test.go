package main

import (
	"runtime"
	"testing"
)

func TestASmallMachineGetsAFreeThreadUnlessTheHostSaysOtherwise(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, each := range []struct {
		variable    string
		cores, want int
	}{{"", 1, 3}, {"", 2, 3}, {"", 8, 8}, {"1", 1, 1}} {
		t.Setenv("GOMAXPROCS", each.variable)
		runtime.GOMAXPROCS(each.cores)
		keepThreadFree()
		if got := runtime.GOMAXPROCS(0); got != each.want {
			t.Errorf("%+v: got %d", each, got)
		}
	}
}
