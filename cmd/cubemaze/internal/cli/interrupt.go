package cli

import (
	"context"
	"fmt"
)

// Interruptible waits for work that takes no context, such as reading a terminal or a pipe, until ctx ends.
// The work is then abandoned, so it must leave nothing to clean up.
func Interruptible[T any](ctx context.Context, work func() (T, error)) (none T, _ error) {
	var (
		result T
		err    error
		done   = make(chan struct{})
	)
	go func() {
		defer close(done)
		result, err = recovered(work)
	}()
	select {
	case <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// recovered does work, and returns its panic as an error.
func recovered[T any](work func() (T, error)) (_ T, err error) {
	defer RecoverInto(&err)
	return work()
}

// RecoverInto turns a panic into an error when it is deferred.
func RecoverInto(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("internal error, please report it: %v", cause)
	}
}
