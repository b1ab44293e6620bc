package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"numberbaseball/web/internal/server/datadir"
)

// SQLite replays a write-ahead log onto whatever file has the database's name, which corrupts any
// but its own. So each run writes a random stamp both into the database's header and into a file
// beside the log. While the two differ, the log is another database's.

// StampSuffix ends the name of the file that holds a line of the format's version and the stamp, in decimal.
const StampSuffix = "-stamp"

const stampVersion = "1 "

// Where SQLite's header says that a file uses a log, and keeps its user_version.
const (
	journalOffset = 18
	journalIsWAL  = 2
	stampOffset   = 60
)

// readStamp reads the header itself, as SQLite would answer from the log.
// A backup's database, like an empty file, uses no log.
func readStamp(database *os.File) (stamp uint32, usesLog bool) {
	var header [stampOffset + 4]byte
	if _, err := database.ReadAt(header[:], 0); err != nil || header[journalOffset] != journalIsWAL {
		return 0, false
	}
	return binary.BigEndian.Uint32(header[stampOffset:]), true
}

// setAsideStrayLog renames a log that is not the database's, and returns its new name, or "".
func setAsideStrayLog(database *os.File) (string, error) {
	log := database.Name() + "-wal"
	info, err := os.Stat(log)
	if err != nil || info.Size() == 0 || ownsLog(database) {
		return "", nil //nolint:nilerr // there is no log to replay
	}
	aside := log + info.ModTime().UTC().Format(".stray-20060102-150405")
	return aside, os.Rename(log, aside)
}

// HasStrayLog reports whether the log beside a database is another's. No store may have the file open.
func HasStrayLog(path string) bool {
	database, err := os.Open(path)
	if err != nil {
		return false
	}
	defer database.Close()
	log, err := os.Stat(path + "-wal")
	return err == nil && log.Size() > 0 && !ownsLog(database)
}

func ownsLog(database *os.File) bool {
	stamp, usesLog := readStamp(database)
	noted, _ := os.ReadFile(database.Name() + StampSuffix) // an earlier release noted none
	return usesLog && (!strings.HasPrefix(string(noted), stampVersion) || string(noted) == formatStamp(stamp))
}

func formatStamp(stamp uint32) string { return fmt.Sprintf("%s%d\n", stampVersion, stamp) }

// writeStamp gives the database a new stamp and returns it, or 0 if a reader kept it from the header.
func writeStamp(c *conn, database *os.File) (uint32, error) {
	if err := removeStamp(database); err != nil {
		return 0, err
	}
	stamp := 1 + rand.Uint32N(math.MaxInt32)
	if err := c.execEach([]string{fmt.Sprintf(`PRAGMA user_version = %d`, stamp), `PRAGMA wal_checkpoint(TRUNCATE)`}); err != nil {
		return 0, err
	}
	if written, _ := readStamp(database); written != stamp {
		return 0, nil
	}
	return stamp, os.WriteFile(database.Name()+StampSuffix, []byte(formatStamp(stamp)), privateMode)
}

func removeStamp(database *os.File) error {
	err := os.Remove(database.Name() + StampSuffix)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	datadir.Sync(filepath.Dir(database.Name())) // or a power cut could bring it back, and disown a sound log
	return err
}

// overwritten reports whether other contents were copied into the open file.
func (s *Store) overwritten() bool {
	stamp, _ := readStamp(s.file)
	return s.stamp != 0 && stamp != s.stamp
}
