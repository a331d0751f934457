package compare

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

var (
	errUnsolved    = errors.New("it ends with the cube unsolved")
	errShortOfGoal = errors.New("it ends without reaching the goal")
)

// attempt is one entry's run on one cube.
type attempt struct {
	entry, number int
	start         cube.State
	failure       error
	counts        cube.Counts
	stages        []stageMoves
	cases         cases
}

// deck has a comparison's cubes, by their numbers.
type deck struct {
	options Options
	source  rand.PCG
	rng     *rand.Rand
}

func newDeck(options Options) *deck {
	d := &deck{options: options}
	d.rng = rand.New(&d.source)
	return d
}

func (d *deck) cube(number int) cube.State {
	if len(d.options.Starts) > 0 {
		return d.options.Starts[number]
	}
	const scatter = 0x9e3779b97f4a7c15 // keeps neighbouring numbers from being neighbouring seeds
	d.source.Seed(d.options.Seed, uint64(number+1)*scatter)
	return cube.State{Cube: d.options.Puzzle.Random(d.rng)}
}

// worker has all that one goroutine needs, and reuses it from cube to cube.
type worker struct {
	entries  []Entry
	runners  []runner // by entry; empty for a solver
	colored  map[coloredEntry]runner
	options  Options
	deck     *deck
	meter    meter
	attempts []attempt
}

// runner is a machine with its state before the first line. One start serves every cube, because
// those that are dealt need no checking.
type runner struct {
	machine *rublan.Machine
	start   rublan.State
}

// coloredEntry is an entry whose script is compiled for the colours of a real cube.
type coloredEntry struct {
	entry  int
	scheme cube.Scheme
}

func newWorker(entries []Entry, options Options) (*worker, error) {
	w := &worker{entries: entries, options: options, deck: newDeck(options), colored: map[coloredEntry]runner{}}
	w.runners = make([]runner, len(entries))
	for i, entry := range entries {
		switch {
		case entry.Program != nil:
			var err error
			if w.runners[i], err = w.newRunner(entry.Program); err != nil {
				return nil, err
			}
		case entry.Solver == nil:
			return nil, fmt.Errorf("entry %q has neither a program nor a solver", entry.Name)
		}
	}
	return w, nil
}

func (w *worker) newRunner(program *rublan.Program) (runner, error) {
	m := rublan.NewMachine(program)
	m.Sink = &w.meter
	m.Mute = !w.options.Cases
	m.MaxSteps = w.options.MaxSteps
	if err := m.Start(cube.Solved(), ""); err != nil {
		return runner{}, err
	}
	return runner{m, m.Save()}, nil
}

// runnerFor returns the runner of an entry that sees a cube in the colours that it was given in.
func (w *worker) runnerFor(entry int, start cube.State) (runner, error) {
	if !start.Colored {
		return w.runners[entry], nil
	}
	key := coloredEntry{entry, start.Scheme}
	if r, ok := w.colored[key]; ok {
		return r, nil
	}
	program, err := w.entries[entry].Program.WithScheme(start.Scheme)
	if err != nil {
		return runner{}, err
	}
	r, err := w.newRunner(program)
	if err == nil {
		w.colored[key] = r
	}
	return r, err
}

// attempt runs every entry on some cubes. The result holds until the next call.
func (w *worker) attempt(ctx context.Context, first, count int) ([]attempt, error) {
	w.attempts = slices.Grow(w.attempts[:0], count*len(w.entries))[:count*len(w.entries)]
	for i := range count {
		start := w.deck.cube(first + i)
		for entry := range w.entries {
			a := &w.attempts[i*len(w.entries)+entry]
			a.entry, a.number, a.start = entry, first+i, start
			if w.options.Cases && a.cases == nil {
				a.cases = cases{}
			}
			w.meter.start(a, w.entries[entry].firstMacro())
			a.failure = w.solve(ctx, entry, start)
			w.meter.finish(a)
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
	}
	return w.attempts, nil
}

func (w *worker) solve(ctx context.Context, entry int, start cube.State) (err error) {
	c := start.Cube
	if w.entries[entry].Program != nil {
		var r runner
		if r, err = w.runnerFor(entry, start); err != nil {
			return err
		}
		r.machine.Restore(r.start)
		r.machine.SetCube(c)
		err = r.machine.Run(ctx)
		c = r.machine.Cube()
	} else {
		var moves cube.Sequence
		moves, err = w.entries[entry].Solver(c)
		if err == nil {
			w.meter.Moves(moves)
			c, err = w.options.Puzzle.Apply(c, moves)
		}
	}
	switch goal := w.options.Goal; {
	case err != nil:
		return err
	case goal != nil && !goal(c):
		return errShortOfGoal
	case goal == nil && !c.IsSolved():
		return errUnsolved
	}
	return nil
}
