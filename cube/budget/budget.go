// Package budget limits work by counting it, where a time-out would make the outcome depend on the
// machine and its load. It knows no puzzle.
//
// A budget travels in a context, as a deadline does, and cancels that context when it is spent.
// Its unit is about one node of a search, of which a core visits some fifty million a second.
package budget

import (
	"context"
	"errors"
	"sync/atomic"
)

// ErrSpent is the [context.Cause] of a context whose budget is spent.
var ErrSpent = errors.New("the budget of work is spent")

// A Budget counts work. A nil Budget has no limit. Any number of goroutines may use one.
type Budget struct {
	limit  int64
	spent  atomic.Int64
	cancel context.CancelCauseFunc
}

type contextKey struct{}

// With returns a context that is cancelled once so much work has been spent under it. Call stop when the work is over.
func With(ctx context.Context, limit int64) (_ context.Context, stop func()) {
	b := &Budget{limit: limit}
	ctx, b.cancel = context.WithCancelCause(ctx)
	return context.WithValue(ctx, contextKey{}, b), func() { b.cancel(nil) }
}

// Of returns the budget of a context, or nil.
func Of(ctx context.Context) *Budget {
	b, _ := ctx.Value(contextKey{}).(*Budget)
	return b
}

// Spend counts work that has been done, or is about to be.
func (b *Budget) Spend(work int) {
	if b != nil && b.spent.Add(int64(work)) > b.limit {
		b.cancel(ErrSpent)
	}
}

// Spent returns the work so far.
func (b *Budget) Spent() int64 {
	if b == nil {
		return 0
	}
	return b.spent.Load()
}
