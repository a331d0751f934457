// Package race runs many dwarves through many mazes, on all cores, and sums up how they did.
package race

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

// A Course is a maze that is loaded, or made, only when its turn comes.
type Course struct {
	Name string
	// Load gets a random source that depends only on the seed and on the course's place in the list.
	Load func(context.Context, *rand.Rand) (*maze.Maze, error)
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
}

// A heat is the outcome on one course.
type heat struct {
	skipped  error
	shortest int
	walks    []walk // by entrant
}

type walk struct {
	moves int
	err   error // why it did not arrive
}

// Run lets every entrant walk every course, from tick 0 until it first arrives. A course that cannot
// be loaded or solved is listed in the report, and the rest go on. The error is that of ctx.
func Run(ctx context.Context, courses []Course, entrants []dwarf.Entrant, opts Options) (Report, error) {
	starters := make([]dwarf.Entrant, len(entrants))
	for i, e := range entrants {
		starters[i] = dwarf.Entrant{Name: e.Name, Kind: e.Kind, New: failAlone(e)}
	}
	heats := make([]heat, len(courses))
	var next, done atomic.Int64
	var workers errgroup.Group
	for range cmp.Or(max(opts.Threads, 0), runtime.GOMAXPROCS(0)) {
		workers.Go(func() error {
			for ctx.Err() == nil {
				i := next.Add(1) - 1
				if i >= int64(len(courses)) {
					break
				}
				heats[i] = runHeat(ctx, courses[i], starters, Source(opts.Seed, int(i)), opts.Strict)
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
	return newReport(heats, entrants), nil
}

func runHeat(ctx context.Context, course Course, entrants []dwarf.Entrant, random *rand.Rand, strict bool) heat {
	m, err := course.Load(ctx, random)
	if err != nil {
		return heat{skipped: err}
	}
	sim, err := dwarf.NewSimulation(m, entrants, dwarf.Options{Seed: random.Uint64(), Strict: strict, StopAtFinish: true})
	if err == nil {
		err = errors.Join(sim.Run(ctx, nil), sim.Close())
	}
	if err != nil {
		return heat{skipped: fmt.Errorf("%s: %w", course.Name, err)}
	}
	h := heat{shortest: sim.Shortest(), walks: make([]walk, len(entrants))}
	for i, d := range sim.Snapshot().Dwarves {
		h.walks[i].moves = d.Moves
		if d.Err != nil {
			h.walks[i].err = fmt.Errorf("%s: %w", course.Name, d.Err)
		}
	}
	return h
}

// failAlone turns an entrant's refusal of a maze into its own failure, so that the others still run.
func failAlone(e dwarf.Entrant) dwarf.Factory {
	return func(s dwarf.Setup) (dwarf.Strategy, error) {
		strategy, err := e.New(s)
		if err != nil {
			strategy = refusal{err}
		}
		return strategy, nil
	}
}

type refusal struct{ err error }

func (r refusal) Next(at maze.Point) (maze.Point, error) { return at, r.err }
