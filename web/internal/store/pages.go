package store

import (
	"context"
	"database/sql"
	"iter"

	"numberbaseball/web/model/record"
)

const rowsPerPage = 256

// inPages yields a player's rows a page at a time, so that a slow download holds no connection, and
// stops after an error. The query takes the player, the size of a page, and the key of the row after
// which to start: at first that of start, which comes before all others.
func inPages[T any](
	ctx context.Context, s *Store, player record.PlayerID, scan func(*sql.Rows) (T, error), start T, key func(T) []any, query string,
) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for last := start; ; {
			page, err := readAllAs(ctx, s, player, scan, query, append([]any{rowsPerPage}, key(last)...)...)
			if err != nil {
				yield(*new(T), err)
				return
			}
			for _, last = range page {
				if !yield(last, nil) {
					return
				}
			}
			if len(page) < rowsPerPage {
				return
			}
		}
	}
}
