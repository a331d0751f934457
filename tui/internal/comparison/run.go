package comparison

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

type state string

const (
	running  state = "running"
	paused   state = "paused"
	stopped  state = "stopped"
	finished state = "done"
)

// run is one comparison. Apart from its gate, it belongs to the update loop.
type run struct {
	state       state
	done, cubes int
	puzzle      cube.Puzzle // with the scheme that it had at the start
	methods     []*method   // that take part

	job  job.Job
	gate chan struct{} // while it is full, the work waits
}

// outcome is how a method has done so far, or why it could not start.
type outcome struct {
	result compare.Result
	err    error
}

// order is all that the work needs, so that it touches nothing of the tab's.
type order struct {
	methods []method
	draft   rublan.Source
	solve   func(context.Context, cube.Cube) (cube.Sequence, error)
	options compare.Options
}

// active reports whether a run is under way, even if it is paused.
func (c *contest) active() bool {
	return c.run != nil && (c.run.state == running || c.run.state == paused)
}

// start begins a run of the chosen methods, in place of any other.
func (c *contest) start(ctx context.Context, maxSteps int64) tea.Cmd {
	c.stop()
	r := &run{state: running, cubes: c.cubes, puzzle: c.draft.Puzzle, methods: c.chosen(), gate: make(chan struct{}, 1)}
	c.run, c.specimen = r, 0
	for _, m := range c.methods {
		m.outcome, m.text = outcome{}, ""
	}
	o := order{draft: c.draft.Source, solve: c.puzzle.Solve}
	o.options = compare.Options{Puzzle: r.puzzle, Cubes: c.cubes, Seed: c.seed, MaxSteps: maxSteps}
	for _, m := range r.methods {
		if m.origin == drafted {
			m.text = c.draft.Source.Text
		}
		o.methods = append(o.methods, *m)
	}
	return r.job.StartReporting(ctx, func(ctx context.Context, report job.Report) job.Finish {
		r.work(ctx, o, report)
		return tab.Do(func() { r.state = finished })
	})
}

// stop ends the run, whose results stay as they are shown.
func (c *contest) stop() {
	if c.active() {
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

// work compiles and compares, off the update loop. A script with errors sits the run out.
func (r *run) work(ctx context.Context, o order, report job.Report) {
	var entries []compare.Entry
	errs := make([]error, len(o.methods))
	for i, m := range o.methods {
		entry, err := o.entry(ctx, m)
		if err == nil {
			entries = append(entries, entry)
		}
		errs[i] = err
	}
	o.options.Progress = func(sofar compare.Report) {
		report(func() { r.show(errs, sofar.Methods) })
		select {
		case r.gate <- struct{}{}:
			<-r.gate
		case <-ctx.Done():
		}
	}
	report(func() { r.show(errs, make([]compare.Result, len(entries))) })
	if len(entries) > 0 {
		_, _ = compare.Run(ctx, entries, o.options) // Progress has had the report, and the only error is a stop
	}
}

// show takes each method's error, and the results of those that have none.
func (r *run) show(errs []error, results []compare.Result) {
	for i, m := range r.methods {
		m.err = errs[i]
		if m.err == nil {
			m.result, results = results[0], results[1:]
			r.done = max(r.done, m.result.Solved+m.result.Failed)
		}
	}
}

func (o order) entry(ctx context.Context, m method) (entry compare.Entry, err error) {
	switch m.origin {
	case solver:
		entry.Solver = func(c cube.Cube) (cube.Sequence, error) { return o.solve(ctx, c) }
	case drafted:
		entry.Program, err = compile(o.draft, o.options.Puzzle)
	case stored:
		entry.Program, err = compileStored(m.script, o.options.Puzzle)
	}
	return entry, err
}

func compileStored(script string, puzzle cube.Puzzle) (*rublan.Program, error) {
	source, err := userfile.ReadScript(script)
	if err != nil {
		return nil, err
	}
	return compile(source, puzzle)
}

func compile(source rublan.Source, puzzle cube.Puzzle) (*rublan.Program, error) {
	program, diagnostics := rublan.Compile(source, userfile.ScriptOptions(puzzle))
	return program, diagnostics.Err()
}
