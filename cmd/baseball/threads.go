package main

import (
	"os"
	"runtime"
)

// leastThreads are one for each of the coach's two kinds of work, and one for all else.
const leastThreads = 3

// keepThreadFree lets plain requests pass the coach on a machine with few cores.
// While every thread computes, Go looks at the network only once in 10 ms, whereas
// the kernel wakes a thread that waits for it at once. GOMAXPROCS still overrules this.
func keepThreadFree() {
	if os.Getenv("GOMAXPROCS") == "" && runtime.GOMAXPROCS(0) < leastThreads {
		runtime.GOMAXPROCS(leastThreads)
	}
}
