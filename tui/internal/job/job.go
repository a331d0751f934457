// Package job is the one way to do work off the update loop.
//
// A [Job] runs one function at a time in a goroutine. That work gets a context, and must touch nothing that the update
// loop uses. It hands its progress and its result to the loop as closures, which are called there whichever tab is
// shown. None of them is called once the work has been stopped or replaced, so a stale result is never seen.
package job

import (
	"context"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// reportInterval is the least time between two reports on the screen.
const reportInterval = 80 * time.Millisecond

// Finish is what to do on the update loop when work has ended. The job is idle again by then. Nil does nothing.
type Finish func() tea.Cmd

// Report has show called on the update loop. Reports are throttled and a later one replaces an earlier, so each must
// tell the whole progress. The last is always shown before the work's [Finish]. It never blocks, and any goroutine may call it.
type Report func(show func())

// A Job does one piece of work at a time. The zero value is idle. Its methods belong to the update loop.
type Job struct {
	cancel    context.CancelFunc // nil while idle
	semaphore chan struct{}      // held while work runs, even work that was stopped and has yet to notice
}

// Running reports whether work has been started, and has neither finished nor been stopped.
func (j *Job) Running() bool { return j.cancel != nil }

// Stop cancels the work's context and drops its pending reports and result.
func (j *Job) Stop() {
	if j.cancel != nil {
		j.cancel()
		j.cancel = nil
	}
}

// Start stops any earlier work, and returns the command that does this one. It begins when the earlier work has
// returned, and not at all if it is stopped by then. So quick restarts do not pile up, and may share their data.
func (j *Job) Start(ctx context.Context, work func(context.Context) Finish) tea.Cmd {
	return j.run(j.renew(ctx), work)
}

// StartReporting is [Job.Start] for work that tells of its progress.
func (j *Job) StartReporting(ctx context.Context, work func(context.Context, Report) Finish) tea.Cmd {
	ctx = j.renew(ctx)
	box := &mailbox{posted: make(chan struct{}, 1)}
	return tea.Batch(box.listen(ctx), j.run(ctx, func(ctx context.Context) Finish {
		finish := work(ctx, box.post)
		return func() tea.Cmd {
			box.show()
			return finish.call()
		}
	}))
}

// renew stops the earlier work, and returns the context of the next.
func (j *Job) renew(ctx context.Context) context.Context {
	j.Stop()
	if j.semaphore == nil {
		j.semaphore = make(chan struct{}, 1)
	}
	ctx, j.cancel = context.WithCancel(ctx)
	return ctx
}

func (j *Job) run(ctx context.Context, work func(context.Context) Finish) tea.Cmd {
	semaphore := j.semaphore
	return func() tea.Msg {
		select {
		case semaphore <- struct{}{}:
			defer func() { <-semaphore }()
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			return nil
		}
		finish := work(ctx)
		return unlessStopped(ctx, func() tea.Cmd {
			j.Stop()
			return finish.call()
		})
	}
}

func (f Finish) call() tea.Cmd {
	if f == nil {
		return nil
	}
	return f()
}

// unlessStopped returns the message that calls do on the update loop. The context is checked there, since Stop runs
// there too and so cannot come between the check and the call.
func unlessStopped(ctx context.Context, do func() tea.Cmd) tea.Msg {
	return tab.CallMsg(func() tea.Cmd {
		if ctx.Err() != nil {
			return nil
		}
		return do()
	})
}

// A mailbox holds the latest report that has not been shown.
type mailbox struct {
	latest atomic.Pointer[func()]
	posted chan struct{}
}

func (b *mailbox) post(show func()) {
	b.latest.Store(&show)
	select {
	case b.posted <- struct{}{}:
	default:
	}
}

func (b *mailbox) show() {
	if show := b.latest.Swap(nil); show != nil {
		(*show)()
	}
}

// listen waits for a report, shows it, and listens again. Work that reports nothing causes no redraw.
func (b *mailbox) listen(ctx context.Context) tea.Cmd {
	return func() tea.Msg {
		select {
		case <-time.After(reportInterval):
		case <-ctx.Done():
		}
		select {
		case <-b.posted:
		case <-ctx.Done():
			return nil
		}
		return unlessStopped(ctx, func() tea.Cmd {
			b.show()
			return b.listen(ctx)
		})
	}
}
