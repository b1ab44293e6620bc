package admin

import (
	"context"
	"time"

	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/store"
)

// Meter reads how a site is used.
type Meter struct {
	Store *store.Store
	Dir   datadir.Dir
	Zone  *time.Location
	Now   func() time.Time
}

// Usage is what the host's page and the metrics both show.
type Usage struct {
	store.Usage
	LastBackup time.Time // zero if none is known
}

// Usage returns the counts as they stand.
func (m Meter) Usage(ctx context.Context) (Usage, error) {
	counted, err := m.Store.Usage(ctx, m.Now().In(m.Zone))
	return Usage{Usage: counted, LastBackup: m.Dir.TimeNote(datadir.BackupNote).In(m.Zone)}, err
}
