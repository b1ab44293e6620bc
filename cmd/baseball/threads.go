package main

import (
	"os"
	"runtime"
)

// minThreads is one thread for the coach's searches, one for its scans, and one for other requests.
const minThreads = 3

// keepThreadFree keeps plain requests from waiting for the coach on a machine with few cores.
// While every thread computes, Go looks at the network only once in 10 ms, whereas
// the kernel wakes a thread that waits for it at once. GOMAXPROCS still overrules this.
func keepThreadFree() {
	if os.Getenv("GOMAXPROCS") == "" && runtime.GOMAXPROCS(0) < minThreads {
		runtime.GOMAXPROCS(minThreads)
	}
}
