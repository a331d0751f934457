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
	start         cube.Cube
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

func (d *deck) cube(number int) cube.Cube {
	if len(d.options.Starts) > 0 {
		return d.options.Starts[number]
	}
	const scatter = 0x9e3779b97f4a7c15 // keeps neighbouring numbers from being neighbouring seeds
	d.source.Seed(d.options.Seed, uint64(number+1)*scatter)
	return d.options.Puzzle.Random(d.rng)
}

// worker has all that one goroutine needs, and reuses it from cube to cube.
type worker struct {
	entries  []Entry
	machines []*rublan.Machine // by entry; nil for a solver
	starts   []rublan.State    // of each machine, before its first line
	options  Options
	deck     *deck
	meter    meter
	attempts []attempt
}

func newWorker(entries []Entry, options Options) (*worker, error) {
	w := &worker{entries: entries, options: options, deck: newDeck(options)}
	w.machines, w.starts = make([]*rublan.Machine, len(entries)), make([]rublan.State, len(entries))
	for i, entry := range entries {
		switch {
		case entry.Program != nil:
			m := rublan.NewMachine(entry.Program)
			m.Sink, m.Mute, m.MaxSteps = &w.meter, !options.Cases, options.MaxSteps
			// One start serves every cube: those that are dealt need no checking.
			if err := m.Start(cube.Solved(), ""); err != nil {
				return nil, err
			}
			w.machines[i], w.starts[i] = m, m.Save()
		case entry.Solver == nil:
			return nil, fmt.Errorf("entry %q has neither a program nor a solver", entry.Name)
		}
	}
	return w, nil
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
			w.meter.start(a)
			a.failure = w.solve(ctx, entry, start)
			w.meter.finish(a)
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
	}
	return w.attempts, nil
}

func (w *worker) solve(ctx context.Context, entry int, c cube.Cube) (err error) {
	if m := w.machines[entry]; m != nil {
		m.Restore(w.starts[entry])
		m.SetCube(c)
		err = m.Run(ctx)
		c = m.Cube()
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
