package admin

import (
	"context"
	"time"

	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
)

// Meter reads how a site is used.
type Meter struct {
	Store *store.Store
	Dir   datadir.Dir
	Zone  *time.Location
	Now   func() time.Time

	BackupFailing func() bool
}

// Usage returns the counts as they stand.
func (m Meter) Usage(ctx context.Context) (record.Usage, error) {
	usage, err := m.Store.Usage(ctx, m.Now().In(m.Zone))
	usage.LastBackup = m.Dir.TimeNote(datadir.BackupNote).In(m.Zone)
	usage.BackupFailing = m.BackupFailing()
	return usage, err
}
