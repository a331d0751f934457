package tuitest

import (
	"context"

	"github.com/cubemaze/cubemaze/cube/tablestore"
)

// HalfBuiltTables stands for a store whose tables are for ever half built.
type HalfBuiltTables struct{}

// Load implements tablestore.Loader.
func (HalfBuiltTables) Load(ctx context.Context, _ tablestore.Table, observer tablestore.Observer) ([]uint64, error) {
	observer.Progress(1, 2)
	<-ctx.Done()
	return nil, ctx.Err()
}

// Has implements tablestore.Loader.
func (HalfBuiltTables) Has(tablestore.Table) bool { return false }
