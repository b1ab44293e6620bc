package store

import "context"

// read runs queries that see one moment of the database.
func read[T any](ctx context.Context, s *Store, queries func(*conn) (T, error)) (none T, err error) {
	if err := s.resume(ctx); err != nil {
		return none, err
	}
	defer func() { err = s.diagnose(err) }()
	// Before taking a connection: a new one would open whatever file is there now.
	if err := s.checkFiles(); err != nil {
		return none, err
	}
	reader, err := s.readers.Conn(ctx)
	if err != nil {
		return none, unavailable(err)
	}
	defer func() { _ = reader.Close() }() // returns it to the pool
	c := &conn{sql: reader}
	if err := c.exec(`BEGIN`); err != nil {
		return none, classifyError(err)
	}
	defer c.rollback()
	value, err := queries(c)
	return value, classifyError(err)
}
