package store

import (
	"context"
	"database/sql/driver"
	"errors"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// keptStatements is for each connection. Parsing a statement costs more than running most, as `bench guess` shows.
const keptStatements = 64

// preparing makes connections that keep their latest statements prepared.
type preparing struct{ driver.Connector }

// sqliteConn is what database/sql uses of the driver's connection.
type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.SessionResetter
	driver.Validator
}

type statement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// preparedConn cannot run a query again while it reads that query's rows.
type preparedConn struct {
	sqliteConn
	statements *simplelru.LRU[string, statement]
}

func (p preparing) Connect(ctx context.Context) (driver.Conn, error) {
	opened, err := p.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	statements, err := simplelru.NewLRU(keptStatements, func(_ string, old statement) { _ = old.Close() })
	whole, ok := opened.(sqliteConn)
	if !ok {
		return nil, errors.Join(errors.ErrUnsupported, opened.Close())
	}
	return preparedConn{whole, statements}, err
}

func (c preparedConn) statement(ctx context.Context, query string) (statement, error) {
	if kept, ok := c.statements.Get(query); ok {
		return kept, nil
	}
	prepared, err := c.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	whole, ok := prepared.(statement)
	if !ok {
		return nil, errors.Join(errors.ErrUnsupported, prepared.Close())
	}
	c.statements.Add(query, whole)
	return whole, nil
}

func (c preparedConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	prepared, err := c.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return prepared.ExecContext(ctx, args)
}

func (c preparedConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	prepared, err := c.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return prepared.QueryContext(ctx, args)
}

func (c preparedConn) Close() error {
	c.statements.Purge() // or SQLite would keep the file open for them
	return c.sqliteConn.Close()
}
