// Package release checks that what a release stored still opens and plays on.
//
// A folder under testdata, named after a release's commit, holds a data folder, a backup
// and cookies that its binary wrote. Its contents.json says what each holds. The files
// are never edited: a change of format adds a folder.
//
// The folder 0581b82 was made by playing that binary over HTTP, a cookie jar to each browser,
// then running its backup command and stopping it. The other CSV and JSON files are downloads
// that it served. What contents.json expects after a move is what the same binary answered
// when it played on from a copy of the folder.
package release
