package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

const (
	// gcPercent keeps a large heap to 1.4 times what is in use, where Go's default is twice.
	// At 30, `bench beside --tls` is at its limit, and at 50, `bench stall --tls` is.
	gcPercent = 40
	// heapFloor is ballast that puts off collections. It is never written, so it takes no memory, though GOMEMLIMIT counts it.
	heapFloor = 30 << 20
)

// tuneHeap suits the garbage collector to a small machine, until undo is called. Go has no setting for
// a floor, and without one would collect after every few hundred guesses. GOGC still overrules this.
func tuneHeap() (undo func()) {
	runtime.MemProfileRate = 0 // a dependency links the profiler, which nothing here reads
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	ballast := make([]byte, heapFloor)
	usual := debug.SetGCPercent(gcPercent)
	return func() {
		debug.SetGCPercent(usual)
		runtime.KeepAlive(ballast)
	}
}
