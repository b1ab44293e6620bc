// Package live keeps open pages up to date.
//
// After a commit, the server tells the [Hub] that a topic changed. One of a few
// workers loads the topic once, renders it for each viewer, and leaves the bytes
// with that viewer's stream, in place of any it has not yet sent. A stream only
// writes, on a goroutine of its own, so its stack stays small and a slow reader
// delays nobody. A plain event holds the whole state, so a skipped one is never
// missed. A viewer that takes [Parts] gets the whole state once, and then only
// what has changed.
package live
