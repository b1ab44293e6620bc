// Package backup copies a data folder into one file, and back.
//
// A backup is a gzipped tar of manifest.json, keys.json and baseball.db, in that order,
// so ordinary tools can open it. Gzip's checksum covers all three.
package backup

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"numberbaseball/web/internal/server/keys"
)

const (
	formatName    = "numberbaseball-backup"
	formatVersion = 1

	manifestEntry = "manifest.json"
	keysEntry     = "keys.json"
	databaseEntry = "baseball.db"

	maxSmallEntry = 1 << 20
)

// Why a file cannot be restored.
var (
	ErrForeign = errors.New("not a Number Baseball backup")
	ErrDamaged = errors.New("the backup is cut short or damaged")
	ErrNewer   = errors.New("the backup is from a newer release")
)

type manifest struct {
	Format  string    `json:"format"`
	Version int       `json:"version"`
	Made    time.Time `json:"made"`
}

type entry struct {
	name string
	size int64
	body io.Reader
}

func pack(out io.Writer, made time.Time, ring keys.Ring, database io.Reader, size int64) error {
	var head, keyFile bytes.Buffer
	if err := json.NewEncoder(&head).Encode(manifest{Format: formatName, Version: formatVersion, Made: made.UTC()}); err != nil {
		return err
	}
	if err := ring.Encode(&keyFile); err != nil {
		return err
	}
	return packEntries(out, made,
		entry{manifestEntry, int64(head.Len()), &head},
		entry{keysEntry, int64(keyFile.Len()), &keyFile},
		entry{databaseEntry, size, database})
}

func packEntries(out io.Writer, made time.Time, entries ...entry) error {
	zipped, _ := gzip.NewWriterLevel(out, gzip.BestSpeed) // an upgrade waits for it; it fails only for a bad level
	archive := tar.NewWriter(zipped)
	for _, each := range entries {
		if err := archive.WriteHeader(&tar.Header{Name: each.name, Size: each.size, Mode: 0o600, ModTime: made}); err != nil {
			return err
		}
		if _, err := io.Copy(archive, each.body); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), zipped.Close())
}

// reader is a backup whose manifest has been read.
type reader struct {
	zipped  *gzip.Reader
	archive *tar.Reader
}

func newReader(in io.Reader) (reader, error) {
	zipped, err := gzip.NewReader(in)
	if err != nil {
		return reader{}, ErrForeign
	}
	r := reader{zipped: zipped, archive: tar.NewReader(zipped)}
	data, err := r.smallEntry(manifestEntry)
	var head manifest
	if err != nil || json.Unmarshal(data, &head) != nil || head.Format != formatName || head.Version < 1 {
		return reader{}, ErrForeign
	}
	if head.Version > formatVersion {
		return reader{}, ErrNewer
	}
	return r, nil
}

func (r reader) next(name string) error {
	header, err := r.archive.Next()
	if err != nil || header.Name != name || header.Typeflag != tar.TypeReg {
		return fmt.Errorf("%w: it has no %s", ErrDamaged, name)
	}
	return nil
}

func (r reader) smallEntry(name string) ([]byte, error) {
	if err := r.next(name); err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(damagedReader{r.archive}, maxSmallEntry))
}

// unpack reads a whole backup. What it wrote to database counts only if the error is nil.
func unpack(in io.Reader, database io.Writer) (keys.Ring, error) {
	r, err := newReader(in)
	if err != nil {
		return keys.Ring{}, err
	}
	keyFile, err := r.smallEntry(keysEntry)
	if err != nil {
		return keys.Ring{}, err
	}
	if err := r.next(databaseEntry); err != nil {
		return keys.Ring{}, err
	}
	if _, err := io.Copy(database, damagedReader{r.archive}); err != nil {
		return keys.Ring{}, err
	}
	if _, err := r.archive.Next(); !errors.Is(err, io.EOF) {
		return keys.Ring{}, fmt.Errorf("%w: it does not end where it should", ErrDamaged)
	}
	// Gzip compares its checksum only at the very end of the stream.
	if _, err := io.Copy(io.Discard, damagedReader{r.zipped}); err != nil {
		return keys.Ring{}, err
	}
	return keys.Parse(keyFile)
}

// damagedReader wraps read errors in ErrDamaged, to tell a bad backup from a full disk on the writing side.
type damagedReader struct{ io.Reader }

func (d damagedReader) Read(p []byte) (int, error) {
	n, err := d.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	return n, err
}
