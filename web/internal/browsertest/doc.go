// Package browsertest plays the game in a real Chromium, by touch and by keyboard.
// It holds tests alone. They need chromium on PATH, and axe-core from `npm ci --prefix .ci`.
//
// A failed test leaves a screenshot of each tab, which `go test -artifacts` keeps.
package browsertest
