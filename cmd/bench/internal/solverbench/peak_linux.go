package solverbench

import (
	"fmt"
	"os"
	"syscall"
)

// peakMemory is the most that an ended process held. Linux counts what its
// parent held at the start too, so a small figure is only an upper bound.
func peakMemory(state *os.ProcessState) string {
	return fmt.Sprintf("%d MiB", (state.SysUsage().(*syscall.Rusage).Maxrss+1023)/1024)
}
