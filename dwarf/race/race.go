// Package race runs many dwarves through many mazes, on all cores, and sums up how they did.
package race

import (
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"
	"strconv"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
)

// A Course is a maze that is loaded, or made, only when its turn comes.
type Course struct {
	Name string
	// Load gets a random source that depends only on the seed and on the course's place in the list.
	Load func(context.Context, *rand.Rand) (*maze.Maze, error)
}

// Generated returns courses that are made as opts say, named "maze 1" and so on.
func Generated(opts generate.Options, count int) []Course {
	load := func(ctx context.Context, random *rand.Rand) (*maze.Maze, error) {
		return generate.New(ctx, opts, random)
	}
	courses := make([]Course, count)
	for i := range courses {
		courses[i] = Course{Name: "maze " + strconv.Itoa(i+1), Load: load}
	}
	return courses
}

// Source returns the random source that a race with this seed gives to its course at an index.
func Source(seed uint64, index int) *rand.Rand { return rand.New(rand.NewPCG(seed, uint64(index))) }

// Options are the settings of a race. The result does not depend on Threads.
type Options struct {
	Seed    uint64
	Strict  bool // see dwarf.Setup
	Threads int  // 0 means one for each core
	// Progress, if set, is told how many courses are done. It is called from several goroutines.
	Progress func(done int)
	// Each, if set, is told of each course as it ends, with its index. It is called from several goroutines,
	// and holds up the race while it runs.
	Each func(course int, heat Heat)
}

// Run lets every entrant walk every course from tick 0: a mouse until its program ends, so that its speed
// runs count, and any other until it first arrives. A course that cannot be loaded or solved is listed in
// the report, and the rest go on. The error is that of ctx.
func Run(ctx context.Context, courses []Course, entrants []dwarf.Entrant, opts Options) (Report, error) {
	threads := cmp.Or(max(opts.Threads, 0), runtime.GOMAXPROCS(0))
	r := runner{entrants, opts.Strict, semaphore.NewWeighted(int64(threads))}
	sums := newTotals(entrants)
	var next, done atomic.Int64
	var workers errgroup.Group
	for range threads {
		workers.Go(func() error {
			for i := int(next.Add(1) - 1); i < len(courses) && ctx.Err() == nil; i = int(next.Add(1) - 1) {
				heat := r.runHeat(ctx, courses[i], Source(opts.Seed, i))
				if ctx.Err() != nil {
					break
				}
				sums.add(i, heat)
				if opts.Each != nil {
					opts.Each(i, heat)
				}
				if opts.Progress != nil {
					opts.Progress(int(done.Add(1)))
				}
			}
			return context.Cause(ctx)
		})
	}
	if err := workers.Wait(); err != nil {
		return Report{}, err
	}
	return sums.report(), nil
}
