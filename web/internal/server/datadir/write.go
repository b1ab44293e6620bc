package datadir

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// WriteFile makes a file that only its owner can read. Even after a power cut, path holds
// either what it held before or all that fill wrote.
func WriteFile(path string, fill func(io.Writer) error) error {
	return writeFile(path, fill, func(string) error { return nil })
}

// WriteFile replaces a file in one step, and gives it to the folder's owner.
func (d Dir) WriteFile(path string, fill func(io.Writer) error) error {
	return writeFile(path, fill, d.Chown)
}

func writeFile(path string, fill func(io.Writer) error, chown func(path string) error) error {
	folder := filepath.Dir(path)
	draft, err := os.CreateTemp(folder, "."+filepath.Base(path)+"-")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(fill(draft), chown(draft.Name()), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), path); err != nil {
		return err
	}
	Sync(folder)
	return nil
}

// Sync makes the renames in a folder durable, on the systems that can.
func Sync(folder string) {
	if opened, err := os.Open(folder); err == nil {
		_ = opened.Sync()
		_ = opened.Close()
	}
}
