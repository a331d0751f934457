// Package compare runs several ways of solving on the same cubes, and
// counts their moves.
//
// Each cube comes from the seed and its own number, and results are only ever
// added up, so the report is the same for any number of threads and takes no
// more memory for more cubes.
package compare

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

// Entry is one way of solving: a Program or a Solver.
type Entry struct {
	Name    string
	Program *rublan.Program
	// Solver is called from several goroutines at once.
	Solver cube.Plan
}

// searches reports whether a cube may take the entry long.
func (e Entry) searches() bool { return e.Solver != nil || e.Program != nil && e.Program.Searches() }

// firstMacro names the stage of the moves that are made outside any other.
func (e Entry) firstMacro() string {
	if e.Program == nil {
		return ""
	}
	return e.Program.Entry()
}

// Options describe a comparison.
type Options struct {
	// Puzzle deals the cubes. It should be the one that the programs were compiled for.
	Puzzle cube.Puzzle
	Cubes  int
	Seed   uint64
	// Starts, if there are any, are the cubes, and Cubes and Seed are not used.
	// The puzzle must be able to reach each. One that is Colored keeps its colours, whatever a program was compiled for.
	Starts []cube.State
	// Goal, if not nil, says whether a cube counts as solved.
	Goal func(cube.Cube) bool
	// Cases asks for [Result.Cases], and KeepFailed for [Report.Failed]. Both cost time and memory.
	Cases, KeepFailed bool
	// Threads is the number of goroutines, or 0 for one on each core.
	Threads int
	// MaxSteps is the most steps of a script on one cube, or 0 for no limit.
	MaxSteps int64
	// Progress, if not nil, gets the report so far, often and one call at a time.
	// The work waits for it.
	Progress func(Report)
}

// Run gives every entry the same cubes. If ctx ends first, it returns that
// error with the report on the cubes that all entries have finished.
func Run(ctx context.Context, entries []Entry, options Options) (Report, error) {
	if len(options.Starts) > 0 {
		options.Cubes = len(options.Starts)
	}
	for i, start := range options.Starts {
		if err := start.Cube.Validate(cmp.Or(start.Scheme, cube.Western)); err != nil {
			return Report{}, fmt.Errorf("cube %d: %w", i+1, err)
		}
	}
	c := comparison{options: options, tallies: make([]tally, len(entries)), batch: scriptBatch}
	for i, entry := range entries {
		c.tallies[i].result.Name = entry.Name
	}
	if slices.ContainsFunc(entries, Entry.searches) {
		c.batch = 1
	}
	threads := options.Threads
	if threads < 1 {
		threads = runtime.GOMAXPROCS(0)
	}
	group, ctx := errgroup.WithContext(ctx)
	for range min(threads, options.Cubes) {
		group.Go(func() error { return c.work(ctx, entries) })
	}
	err := group.Wait()
	report := c.report()
	for i := range report.Methods {
		report.Methods[i].Cases = c.tallies[i].cases.list()
	}
	deck := newDeck(options)
	for _, number := range slices.Compact(slices.Sorted(slices.Values(c.failed))) {
		report.Failed = append(report.Failed, deck.cube(number))
	}
	return report, err
}

// scriptBatch is how many cubes a worker takes at a time. A script that does not search is
// so quick that workers would otherwise wait for each other to add their results.
const scriptBatch = 64

// A comparison is what the workers of one [Run] share.
type comparison struct {
	options Options
	batch   int
	dealt   atomic.Int64

	mutex    sync.Mutex
	finished int
	tallies  []tally
	failed   []int // the numbers of the cubes, if they are kept
}

// work takes batches of cubes until none is left.
func (c *comparison) work(ctx context.Context, entries []Entry) error {
	w, err := newWorker(entries, c.options)
	if err != nil {
		return err
	}
	for {
		first := int(c.dealt.Add(int64(c.batch))) - c.batch
		count := min(c.batch, c.options.Cubes-first)
		if count <= 0 {
			return nil
		}
		attempts, err := w.runBatch(ctx, first, count)
		if err != nil {
			return err
		}
		if err := c.add(count, attempts); err != nil {
			return err
		}
	}
}

// add tallies the attempts of one batch.
func (c *comparison) add(cubes int, attempts []attempt) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for i := range attempts {
		a := &attempts[i]
		t := &c.tallies[a.entry]
		t.add(a)
		if len(t.cases) > maxCases {
			return fmt.Errorf("%s prints more than the limit of 10,000 different texts", t.result.Name)
		}
		if a.failure != nil && c.options.KeepFailed {
			c.failed = append(c.failed, a.number)
		}
	}
	c.finished += cubes
	if c.options.Progress != nil {
		c.options.Progress(c.report())
	}
	return nil
}

func (c *comparison) report() Report {
	report := Report{Cubes: c.finished, Methods: make([]Result, len(c.tallies))}
	for i := range c.tallies {
		report.Methods[i] = c.tallies[i].snapshot()
	}
	return report
}
