package store

import (
	"context"
	"errors"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
)

// removeMembers gives each club its present owners, and keeps out those whom they removed.
func (r restoring) removeMembers(ctx context.Context) error {
	ids, err := readAll(ctx, r.backup, column[club.ID], `SELECT id FROM clubs`)
	for _, id := range ids {
		later, err := read(ctx, r.present, func(c *conn) (club.Club, error) { return c.club(id) })
		if errors.Is(err, club.ErrUnknown) {
			continue
		} else if err != nil {
			return err
		}
		_, err = r.backup.ChangeClub(ctx, record.PlayerID{}, id, lastWeek, r.now, func(found *club.Club, _ record.PlayerID) error {
			found.KeepRevoked(later)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return err
}
