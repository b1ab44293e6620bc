// Package panics turns a panic into an error, so that one fault does not stop the server.
package panics

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
)

// ErrPanic is wrapped by every error that was a panic.
var ErrPanic = errors.New("panic")

// Catch returns the call's error, or its panic as one.
func Catch(call func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v%s", ErrPanic, cause, callers())
		}
	}()
	return call()
}

// callers is a stack trace without the arguments that debug.Stack prints, where a secret could be.
func callers() string {
	var counters [32]uintptr
	var trace strings.Builder
	frames := runtime.CallersFrames(counters[:runtime.Callers(3, counters[:])])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		fmt.Fprintf(&trace, " < %s:%d", frame.Function, frame.Line)
	}
	return trace.String()
}
