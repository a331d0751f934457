package cli

import (
	"context"
	"fmt"
	"iter"
)

// Interruptible waits for work that takes no context, such as reading a terminal or a pipe, until ctx ends.
// The work is then abandoned, so it must leave nothing to clean up.
func Interruptible[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var result T
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		result, err = recovered(work)
	}()
	select {
	case <-done:
		return result, err
	case <-ctx.Done():
		var zero T
		return zero, ctx.Err()
	}
}

// recovered does work, and returns its panic as an error.
func recovered[T any](work func() (T, error)) (_ T, err error) {
	defer RecoverInto(&err)
	return work()
}

// RecoverInto turns a panic into an error, so that no user sees a stack trace. It must be deferred.
func RecoverInto(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("internal error, please report it: %v", cause)
	}
}

// backlog is how many finished results may queue up behind one slow job.
const backlog = 256

// InOrder does jobs on several threads, and hands each result to emit as soon as all earlier ones have been.
// It takes jobs only as it needs them. Its error is the context's, or that of a job's panic.
func InOrder[Job, Result any](ctx context.Context, threads int, jobs iter.Seq[Job], do func(Job) Result, emit func(Result)) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	// Each job has a channel for its result, and those channels queue up in the order of the jobs.
	pending := make(chan chan Result, threads+backlog)
	go func() {
		defer close(pending)
		semaphore := make(chan struct{}, threads)
		for job := range jobs {
			result := make(chan Result, 1)
			select {
			case pending <- result:
			case <-ctx.Done():
				return
			}
			semaphore <- struct{}{}
			go func() {
				answer, err := recovered(func() (Result, error) { return do(job), nil })
				if err != nil {
					fail(err)
				}
				result <- answer
				<-semaphore
			}()
		}
	}()
	for {
		select {
		case next, more := <-pending:
			if !more {
				return context.Cause(ctx)
			}
			result := <-next
			if ctx.Err() == nil {
				emit(result)
			}
		case <-ctx.Done(): // jobs may be waiting for input that never comes
			return context.Cause(ctx)
		}
	}
}
