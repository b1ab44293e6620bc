package datadir

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A note is a one-line file, by which the commands and a running server tell each other
// something without sharing the database. The line is the format's version, a space and the text.
const noteVersion = "1 "

// The names of the notes.
const (
	AddressNote = "address"     // where the server last listened
	BackupNote  = "last-backup" // when the latest backup was made
	UpNote      = "last-up"     // when the server was last up, in Unix milliseconds, and how many nanoseconds of that it doubts
)

// SetNote writes a note.
func (d Dir) SetNote(name, text string) error {
	return d.WriteFile(filepath.Join(string(d), name), func(out io.Writer) error {
		_, err := io.WriteString(out, noteVersion+text+"\n")
		return err
	})
}

// Note returns a note's text, or "" if it cannot be read.
func (d Dir) Note(name string) string {
	line, _ := os.ReadFile(filepath.Join(string(d), name))
	if text, known := strings.CutPrefix(string(line), noteVersion); known {
		return strings.TrimSpace(text)
	}
	return ""
}

// SetTimeNote writes a note that holds an instant.
func (d Dir) SetTimeNote(name string, at time.Time) error {
	return d.SetNote(name, at.UTC().Format(time.RFC3339))
}

// TimeNote returns the instant in a note, or the zero time.
func (d Dir) TimeNote(name string) time.Time {
	at, _ := time.Parse(time.RFC3339, d.Note(name))
	return at
}

// RemoveNote deletes a note. If several callers race to delete it, exactly one succeeds.
func (d Dir) RemoveNote(name string) error { return os.Remove(filepath.Join(string(d), name)) }

// Notes lists the notes whose names start with a prefix.
func (d Dir) Notes(prefix string) (names []string) {
	entries, _ := os.ReadDir(string(d))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			names = append(names, entry.Name())
		}
	}
	return names
}
