package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// The header of the file says "NBBL", which tells it from other SQLite files.
const (
	applicationID    = 0x4e42424c
	setApplicationID = `PRAGMA application_id = 0x4e42424c`
)

func newMigrator(db *sql.DB) (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectSQLite3, db, files, goose.WithDisableGlobalRegistry(true))
}

// migrate brings an empty or older database up to date.
func migrate(ctx context.Context, db *sql.DB, backups Backups) error {
	var tables int
	if err := db.QueryRowContext(ctx, `SELECT count(*) FROM sqlite_schema`).Scan(&tables); err != nil {
		return err
	}
	if tables == 0 {
		if _, err := db.ExecContext(ctx, setApplicationID); err != nil {
			return err
		}
	} else if err := prepareUpgrade(ctx, db, backups); err != nil {
		return err
	}
	if _, err := db.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil {
		return err
	}
	migrator, err := newMigrator(db)
	if err != nil {
		return err
	}
	applied, err := migrator.Up(ctx)
	if err != nil || len(applied) == 0 {
		return err
	}
	// A fresh connection takes over, or an idle server would keep the pages and statements of migrating.
	db.SetMaxIdleConns(0)
	db.SetMaxIdleConns(1)
	return db.QueryRowContext(ctx, `SELECT count(*) FROM sqlite_schema`).Scan(&tables)
}

// ErrNoBackup means that the tables were left as they were, for want of a backup.
var ErrNoBackup = errors.New("the database is not upgraded, since it could not be backed up first")

func prepareUpgrade(ctx context.Context, db *sql.DB, backups Backups) error {
	version, known, err := checkSchema(ctx, db)
	if err != nil || version == known || version == 0 { // at 0, a first start was cut short
		return err
	}
	if err := backups.BeforeUpgrade(ctx, int(version)); err != nil {
		return fmt.Errorf("%w: %w", ErrNoBackup, err)
	}
	return nil
}

// checkSchema refuses a database that this release cannot use. It only reads.
// It returns the database's version, and the latest that this release knows.
func checkSchema(ctx context.Context, db *sql.DB) (version, known int64, err error) {
	var id int64
	if err := db.QueryRowContext(ctx, `PRAGMA application_id`).Scan(&id); err != nil {
		return 0, 0, err
	}
	if id != applicationID {
		return 0, 0, ErrForeign
	}
	// Not the migrator's own method, which creates its table when that is missing.
	if err := db.QueryRowContext(ctx, `SELECT max(version_id) FROM goose_db_version`).Scan(&version); err != nil {
		return 0, 0, fmt.Errorf("read the schema version: %w", err)
	}
	migrator, err := newMigrator(db)
	if err != nil {
		return 0, 0, err
	}
	sources := migrator.ListSources()
	if known = sources[len(sources)-1].Version; version > known {
		return 0, 0, fmt.Errorf("%w: its schema is version %d, and this release knows up to %d", ErrNewer, version, known)
	}
	return version, known, nil
}
