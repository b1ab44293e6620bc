package rig

import (
	"os"
	"syscall"
)

// peakMemory is the most that an ended process held. Linux counts what its
// parent held at the start too, so a small figure is only an upper bound.
func peakMemory(state *os.ProcessState) Bytes {
	return Bytes(state.SysUsage().(*syscall.Rusage).Maxrss) << 10
}
