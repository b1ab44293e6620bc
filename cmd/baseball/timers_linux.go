package main

import (
	"syscall"
	"time"
)

// relaxTimers lets the kernel end any sleep a millisecond late. While a request is served, Go's
// monitor thread otherwise wakes every 70 µs, which takes a twelfth of the CPU in `bench beside`.
func relaxTimers() {
	// A build with cgo refuses, and only goes without the saving.
	_, _, _ = syscall.AllThreadsSyscall(syscall.SYS_PRCTL, syscall.PR_SET_TIMERSLACK, uintptr(time.Millisecond), 0)
}
