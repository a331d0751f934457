// Package race runs many dwarves through many mazes, on all cores, and sums up how they did.
//
// A [Course] is a maze that is loaded when its turn comes, and a [Heat] is what happened in it. [Run] adds
// each heat to a [Tally], which gives a [Report] at any time. The command line prints the last report,
// and the Compare tab draws one at every frame.
package race

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strconv"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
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

// A Heat is what happened on one course.
type Heat struct {
	Course   int        // its index
	Name     string     // of the course
	Maze     *maze.Maze // nil if it is skipped, or without Options.KeepMazes
	Notes    []string   // on how its file was read
	Skipped  error      // why it could not be loaded or solved; then there are no walks
	Shortest int
	Seed     uint64 // with which a dwarf.Simulation of the same entrants repeats it
	Walks    []Walk // in the order of the entrants
}

// A Walk is how one dwarf ended on one course.
type Walk struct {
	dwarf.State

	Stats   *mms.Stats // nil unless it is a mouse that could run there
	BestRun int        // the squares of a mouse's best run; 0 for any other dwarf
}

// Ratio returns how many times longer than the shortest path an entrant's way was, if it arrived.
// A mouse explores first, so it is judged by its best run.
func (h *Heat) Ratio(entrant int) float64 {
	walk := h.Walks[entrant]
	// With S on F, no moves at all are as good as the shortest path.
	return float64(cmp.Or(walk.BestRun, walk.Moves, 1)) / float64(max(h.Shortest, 1))
}

// Options are the settings of a race. The result does not depend on Threads.
type Options struct {
	Seed      uint64
	Strict    bool // see dwarf.Setup
	Threads   int  // 0 means one for each core
	KeepMazes bool // in the heats, for a caller that will show them

	// These may be nil. They are called from several goroutines, and hold up the race while they run.
	Each     func(*Heat)  // is called as each course ends
	Progress func(*Tally) // is called at the start, after each course, and now and then during a long one
}

// Run lets every entrant walk every course from tick 0: a mouse until its program ends, so that its speed
// runs count, and any other until it first arrives. A course that cannot be loaded or solved is listed in
// the report, and the rest go on. The error is that of ctx.
func Run(ctx context.Context, courses []Course, entrants []dwarf.Entrant, opts Options) (Report, error) {
	threads := cmp.Or(max(opts.Threads, 0), runtime.GOMAXPROCS(0))
	r := runner{opts: opts, entrants: entrants, tally: newTally(entrants), mice: semaphore.NewWeighted(int64(threads))}
	r.showProgress()
	queue := make(chan int, len(courses))
	for i := range courses {
		queue <- i
	}
	close(queue)
	var workers sync.WaitGroup
	for range threads {
		workers.Go(func() {
			for i := range queue {
				heat := r.runHeat(ctx, courses[i], i)
				if ctx.Err() != nil {
					return
				}
				r.record(heat)
			}
		})
	}
	workers.Wait()
	if err := context.Cause(ctx); err != nil {
		return Report{}, err
	}
	return r.tally.Report(), nil
}

// A runner is what the workers of one race share.
type runner struct {
	opts     Options
	entrants []dwarf.Entrant
	tally    *Tally
	mice     *semaphore.Weighted // keeps a class's mice from running all at once, and so from looking silent
}

func (r *runner) record(heat *Heat) {
	r.tally.add(heat)
	if r.opts.Each != nil {
		r.opts.Each(heat)
	}
	r.showProgress()
}

func (r *runner) showProgress() {
	if r.opts.Progress != nil {
		r.opts.Progress(r.tally)
	}
}

// runHeat runs each mouse on its own, so that none waits for another, and the rest together.
func (r *runner) runHeat(ctx context.Context, course Course, index int) *Heat {
	heat := &Heat{Course: index, Name: course.Name}
	random := Source(r.opts.Seed, index)
	m, err := course.Load(ctx, random)
	if err != nil {
		heat.Skipped = err
		return heat
	}
	heat.Notes = m.Notes()
	heat.Seed = random.Uint64()
	together := make([]dwarf.Entrant, len(r.entrants))
	for i, e := range r.entrants {
		together[i] = forRace(e)
		if e.Kind == dwarf.Mouse { // it sits out but keeps its place, on which the others' random sources depend
			together[i].Err = errors.ErrUnsupported
		}
	}
	heat.Walks, heat.Shortest, err = r.walk(ctx, m, together, dwarf.Options{Seed: heat.Seed, Strict: r.opts.Strict, StopAtFinish: true})
	if err != nil {
		heat.Skipped = fmt.Errorf("%s: %w", course.Name, err)
		return heat
	}
	var mice sync.WaitGroup
	for i, e := range r.entrants {
		if e.Kind == dwarf.Mouse {
			mice.Go(func() { heat.Walks[i] = r.runMouse(ctx, m, e, heat.Seed) })
		}
	}
	mice.Wait()
	if r.opts.KeepMazes {
		heat.Maze = m
	}
	return heat
}

// runMouse waits for its turn. The maze has a path, so all that can go wrong is that ctx ends, and then no walk counts.
func (r *runner) runMouse(ctx context.Context, m *maze.Maze, mouse dwarf.Entrant, seed uint64) Walk {
	if err := r.mice.Acquire(ctx, 1); err != nil {
		return Walk{}
	}
	defer r.mice.Release(1)
	walks, _, err := r.walk(ctx, m, []dwarf.Entrant{forRace(mouse)}, dwarf.Options{Seed: seed, Unattended: true})
	if err != nil {
		return Walk{}
	}
	return walks[0]
}

// walk runs one simulation to its end.
func (r *runner) walk(ctx context.Context, m *maze.Maze, entrants []dwarf.Entrant, opts dwarf.Options) (walks []Walk, shortest int, _ error) {
	const movesPerProgress = 1024
	sim, err := dwarf.NewSimulation(m, entrants, opts)
	if err != nil {
		return nil, 0, err
	}
	var uncounted int64
	err = sim.Run(ctx, func(moves []dwarf.Move) {
		uncounted += int64(len(moves))
		if uncounted >= movesPerProgress {
			r.tally.moves.Add(uncounted)
			uncounted = 0
			r.showProgress()
		}
	})
	r.tally.moves.Add(uncounted)
	if err := errors.Join(err, sim.Close()); err != nil {
		return nil, 0, err
	}
	for i, state := range sim.Snapshot().Dwarves {
		walks = append(walks, Walk{State: state})
		if mouse, ok := sim.Strategy(i).(*mms.Mouse); ok {
			status := mouse.Status()
			walks[i].Stats = &status.Stats
			walks[i].BestRun = status.BestRun
		}
	}
	return walks, sim.Shortest(), nil
}

// forRace returns an entrant that starts at tick 0, and whose refusal of a maze is its own failure, so that
// the others still run.
func forRace(e dwarf.Entrant) dwarf.Entrant {
	newStrategy := e.New
	e.Spawn = 0
	e.New = func(s dwarf.Setup) (dwarf.Strategy, error) {
		strategy, err := newStrategy(s)
		if err != nil {
			strategy = refusal{err}
		}
		return strategy, nil
	}
	return e
}

// A refusal is a strategy that fails at its first move.
type refusal struct{ err error }

func (r refusal) Next(at maze.Point) (maze.Point, error) { return at, r.err }
