// Package browser plays the game in a real Chromium, by touch and by keyboard.
// It holds tests alone. They need axe-core from `npm ci --prefix .ci`, and on PATH
// chromium-headless-shell or, at more cost, chromium.
//
// A failed test leaves a screenshot of each tab, which `go test -artifacts` keeps.
package browser
