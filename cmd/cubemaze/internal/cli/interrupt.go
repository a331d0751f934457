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
		defer RecoverInto(&err)
		result, err = work()
	}()
	select {
	case <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// RecoverInto turns a panic into an error when it is deferred.
func RecoverInto(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("internal error, please report it: %v", cause)
	}
}
