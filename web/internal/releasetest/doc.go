// Package releasetest checks that what a release stored still opens and plays on.
//
// A folder under testdata, named after a release's commit, holds a data folder, a backup
// and cookies that its binary wrote. Its contents.json says what each holds. The files
// are never edited: a change of format adds a folder.
package releasetest
