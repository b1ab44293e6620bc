package backup

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"
)

// shelved is one of the backups that the server made by itself. Its name says all this, as in
// baseball-000012-20261230-042700.tar.gz. Any other file in the folder is left alone.
type shelved struct {
	number int       // gives the order, which a clock that steps cannot upset
	made   time.Time // by the clock of the day
	schema int       // the version that an upgrade began from, or 0 for a daily backup
}

const nameTime = "20060102-150405"

var shelvedName = regexp.MustCompile(`^baseball-(\d+)-(\d{8}-\d{6})(?:-upgrade-from-(\d+))?\.tar\.gz$`)

func (s shelved) name() string {
	upgrade := ""
	if s.schema != 0 {
		upgrade = "-upgrade-from-" + strconv.Itoa(s.schema)
	}
	return fmt.Sprintf("baseball-%06d-%s%s.tar.gz", s.number, s.made.UTC().Format(nameTime), upgrade)
}

// readShelf lists a folder's backups, the newest first. One that cannot be read has none.
func readShelf(folder string) (shelf []shelved) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		parts := shelvedName.FindStringSubmatch(entry.Name())
		if parts == nil {
			continue
		}
		var found shelved
		found.number, _ = strconv.Atoi(parts[1])
		found.made, _ = time.Parse(nameTime, parts[2])
		found.schema, _ = strconv.Atoi(parts[3])
		if found.name() == entry.Name() {
			shelf = append(shelf, found)
		}
	}
	slices.SortFunc(shelf, func(a, b shelved) int { return cmp.Compare(b.number, a.number) })
	return shelf
}

// newestWhole returns the path of the newest backup whose checksum holds, or "".
func newestWhole(folder string) string {
	for _, each := range readShelf(folder) {
		if file := filepath.Join(folder, each.name()); isWhole(file) {
			return file
		}
	}
	return ""
}

func isWhole(file string) bool {
	in, err := os.Open(file)
	if err != nil {
		return false
	}
	defer in.Close()
	_, err = unpack(in, io.Discard)
	return err == nil
}
