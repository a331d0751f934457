package cli

import (
	"context"
	"iter"
)

// backlog is how many results may wait for a slow job before them.
const backlog = 256

// InOrder does jobs on several threads, and hands each result to emit as soon as all earlier ones have been.
// It takes jobs only as it needs them. Its error is the context's, or that of a job's panic.
func InOrder[Job, Result any](ctx context.Context, threads int, jobs iter.Seq[Job], do func(Job) Result, emit func(Result)) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	pending := make(chan chan Result, threads+backlog)
	go func() {
		defer close(pending)
		working := make(chan struct{}, threads)
		for job := range jobs {
			result := make(chan Result, 1)
			select {
			case pending <- result:
			case <-ctx.Done():
				return
			}
			working <- struct{}{}
			go func() {
				answer, err := recovered(func() (Result, error) { return do(job), nil })
				if err != nil {
					fail(err)
				}
				result <- answer
				<-working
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
