package store

import (
	"fmt"
	"os"
)

const privateMode = 0o600

// createPrivate makes an empty file, because SQLite would make it world-readable.
// It never opens one that exists: closing that would drop this process's locks on it.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, privateMode)
	if err != nil {
		return err
	}
	return file.Close()
}

// openFile is a file that SQLite holds open.
type openFile struct {
	path string
	info os.FileInfo
}

// trackFiles makes the database's files private and notes their identity for checkFiles.
func trackFiles(path, target string) ([]openFile, error) {
	var files []openFile
	for _, name := range []string{path, target + "-wal", target + "-shm"} {
		info, err := os.Stat(name)
		if err != nil {
			return nil, err
		}
		if info.Mode().Perm() != privateMode {
			_ = os.Chmod(name, privateMode) // some mounts have no modes, and still work
		}
		files = append(files, openFile{path: name, info: info})
	}
	return files, nil
}

// checkFiles fails while a file is deleted, replaced or overwritten. SQLite would go on
// writing to the old one, and all of that would be lost at the next start.
func (s *Store) checkFiles() error {
	for _, file := range s.files {
		info, err := os.Stat(file.path)
		if err != nil {
			return unavailable(fmt.Errorf("%w: %s", err, adviceChanged+s.adviceDamaged()))
		}
		if !os.SameFile(info, file.info) {
			return unavailable(fmt.Errorf("%s was replaced: %s", file.path, adviceChanged+s.adviceDamaged()))
		}
	}
	if s.overwritten() {
		return unavailable(fmt.Errorf("%s was overwritten: %s", s.path, s.adviceDamaged()))
	}
	return nil
}
