package comparetab

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// A state is how far a run is, in the status line's word.
type state string

const (
	running  state = "running"
	paused   state = "paused"
	stopped  state = "stopped"
	finished state = "done"
)

// A run is one comparison. Apart from its gate, it belongs to the update loop.
type run struct {
	state        state
	done, trials int
	moves        int64  // made so far by dwarves
	rows         []*row // those that take part

	job  job.Job
	gate chan struct{} // a lock that the update loop holds during a pause, and that can be waited for in a select
}

// isActive reports whether a run is under way, even if it is paused.
func (c *contest) isActive() bool {
	return c.run != nil && (c.run.state == running || c.run.state == paused)
}

// start begins a run of the ticked rows, in place of any other.
func (c *contest) start(ctx context.Context) tea.Cmd {
	c.stop()
	r := &run{state: running, trials: c.trials(), rows: c.ticked(), gate: make(chan struct{}, 1)}
	c.run = r
	c.example = 0
	for _, row := range c.list {
		row.outcome = outcome{}
		row.text = ""
	}
	input := runInput{draft: c.source, trials: c.trials(), seed: c.seed}
	for _, row := range r.rows {
		if row.origin == draftScript {
			row.text = c.source.Text
		}
		input.rows = append(input.rows, *row)
	}
	work := c.work(input)
	return r.job.StartReporting(ctx, func(ctx context.Context, report job.Report) job.Finish {
		work(ctx, func(soFar snapshot) {
			report(func() { r.show(soFar()) })
			select {
			case r.gate <- struct{}{}:
				<-r.gate
			case <-ctx.Done():
			}
		})
		return tab.Do(func() { r.state = finished })
	})
}

func (r *run) show(outcomes []outcome) {
	for i, o := range outcomes {
		r.rows[i].outcome = o
		r.done = max(r.done, o.passed+o.failed+o.skipped)
		r.moves = max(r.moves, o.moves)
	}
}

// stop ends the run, whose results stay as they are shown.
func (c *contest) stop() {
	if c.isActive() {
		c.run.state = stopped
		c.run.job.Stop()
	}
}

func (r *run) pauseOrResume() {
	if r.state == running {
		r.state = paused
		r.gate <- struct{}{}
	} else {
		r.state = running
		<-r.gate
	}
}
