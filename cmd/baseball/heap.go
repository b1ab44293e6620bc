package main

import "runtime"

// heapFloor is never written, so it takes no memory itself.
const heapFloor = 4 << 20

// collectLessOften lets that much more garbage gather, until release is called. With the few megabytes
// that a server holds, Go would collect after every few hundred guesses, and has no setting for a floor.
func collectLessOften() (release func()) {
	ballast := make([]byte, heapFloor)
	return func() { runtime.KeepAlive(ballast) }
}
