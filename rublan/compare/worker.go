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

var errUnsolved = errors.New("it ends with the cube unsolved")

// attempt is one entry's run on one cube.
type attempt struct {
	entry, number int
	start         cube.Cube
	failure       error
	counts        cube.Counts
	stages        []stageMoves
}

type stageMoves struct {
	name string
	htm  int
}

// worker has all that one goroutine needs, and reuses it from cube to cube.
type worker struct {
	entries  []Entry
	machines []*rublan.Machine // by entry; nil for a solver
	starts   []rublan.State    // of each machine, before its first line
	options  Options
	source   rand.PCG
	meter    meter
	attempts []attempt
}

func newWorker(entries []Entry, options Options) (*worker, error) {
	w := &worker{entries: entries, options: options}
	w.machines, w.starts = make([]*rublan.Machine, len(entries)), make([]rublan.State, len(entries))
	for i, entry := range entries {
		switch {
		case entry.Program != nil:
			m := rublan.NewMachine(entry.Program)
			m.Sink, m.MaxSteps = &w.meter, options.MaxSteps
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
	rng := rand.New(&w.source)
	for i := range count {
		const scatter = 0x9e3779b97f4a7c15 // keeps neighbouring numbers from being neighbouring seeds
		w.source.Seed(w.options.Seed, uint64(first+i+1)*scatter)
		start := w.options.Puzzle.Random(rng)
		for entry := range w.entries {
			a := &w.attempts[i*len(w.entries)+entry]
			a.entry, a.number, a.start = entry, first+i, start
			w.meter.reset(a.stages)
			a.failure = w.solve(ctx, entry, start)
			a.counts, a.stages = w.meter.counter.Counts(), w.meter.finish()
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
	if err == nil && !c.IsSolved() {
		return errUnsolved
	}
	return err
}

// meter counts a run's moves, in all and by stage. A stage pays for what it
// adds to the merged count, so the stages add up to the whole.
type meter struct {
	counter cube.Counter
	// stages starts with the first macro's own moves, whose name comes later.
	stages  []stageMoves
	current int
	charged int
}

func (m *meter) reset(buffer []stageMoves) {
	m.counter.Reset()
	m.stages, m.current, m.charged = buffer[:0], 0, 0
	m.stages = append(m.stages, stageMoves{})
}

// Moves implements [rublan.Sink].
func (m *meter) Moves(moves cube.Sequence) { m.counter.Add(moves) }

// Print implements [rublan.Sink].
func (m *meter) Print(string) {}

// Stage implements [rublan.Sink].
func (m *meter) Stage(name string) {
	m.finish()
	if m.current != 0 { // calls and returns take turns
		m.stages[0].name, m.current = name, 0
		return
	}
	m.current = 1 + slices.IndexFunc(m.stages[1:], func(s stageMoves) bool { return s.name == name })
	if m.current == 0 {
		m.current, m.stages = len(m.stages), append(m.stages, stageMoves{name: name})
	}
}

// finish charges the current stage for the moves so far.
func (m *meter) finish() []stageMoves {
	total := m.counter.Counts().HTM
	m.stages[m.current].htm += total - m.charged
	m.charged = total
	return m.stages
}
