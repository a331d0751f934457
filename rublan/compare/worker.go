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

// An attempt is one entry's run on one cube.
type attempt struct {
	entry, number int
	start         cube.State
	failure       error
	counts        cube.Counts
	stages        []stageMoves
	cases         cases
}

// A deck deals a comparison's cubes. A cube depends only on the seed and its number, so any worker can deal any.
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

// runner is a machine with its state before the first line. Restoring that state is quicker than
// starting again, which would validate each cube.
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

// runBatch runs every entry on count cubes from the number first on. The result is valid until the next call.
func (w *worker) runBatch(ctx context.Context, first, count int) ([]attempt, error) {
	w.attempts = slices.Grow(w.attempts[:0], count*len(w.entries))[:count*len(w.entries)]
	for i := range count {
		start := w.deck.cube(first + i)
		for entry := range w.entries {
			a := &w.attempts[i*len(w.entries)+entry]
			a.entry = entry
			a.number = first + i
			a.start = start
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

// solve runs one entry on one cube, and returns why it has failed, if it has.
func (w *worker) solve(ctx context.Context, entry int, start cube.State) (err error) {
	var c cube.Cube
	if e := &w.entries[entry]; e.Program == nil {
		c, err = w.runSolver(e.Solver, start.Cube)
	} else {
		c, err = w.runScript(ctx, entry, start)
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

func (w *worker) runScript(ctx context.Context, entry int, start cube.State) (cube.Cube, error) {
	r, err := w.runnerFor(entry, start)
	if err != nil {
		return start.Cube, err
	}
	r.machine.Restore(r.start)
	r.machine.SetCube(start.Cube)
	err = r.machine.Run(ctx)
	return r.machine.Cube(), err
}

func (w *worker) runSolver(solve cube.Plan, c cube.Cube) (cube.Cube, error) {
	moves, err := solve(c)
	if err != nil {
		return c, err
	}
	w.meter.Moves(moves)
	return w.options.Puzzle.Apply(c, moves)
}

// stageMoves is what one stage has added to a run's counts.
type stageMoves struct {
	name   string
	counts cube.Counts
}

// meter is the [rublan.Sink] that counts a run's moves: in all, by stage and by printed text.
// Moves merge across stages. Each stage is charged the change in the merged count, so the stages add up to the whole.
type meter struct {
	counter cube.Counter
	// stages starts with the first macro's own moves.
	stages  []stageMoves
	current int // in stages
	// charged is the count when a stage was last charged.
	charged cube.Counts

	cases     cases  // nil unless they are wanted
	text      string // the last that was printed
	textSince int    // the count in HTM when text was printed
}

// start begins a run. It reuses the memory of an earlier attempt.
func (m *meter) start(a *attempt, firstMacro string) {
	m.counter.Reset()
	m.stages = a.stages[:0]
	m.stages = append(m.stages, stageMoves{name: firstMacro})
	m.current = 0
	m.charged = cube.Counts{}
	m.cases = a.cases
	clear(m.cases)
}

// finish ends a run.
func (m *meter) finish(a *attempt) {
	m.chargeStage()
	m.chargeText()
	a.counts = m.charged
	a.stages = m.stages
}

func (m *meter) Moves(moves cube.Sequence) { m.counter.Add(moves) }

func (m *meter) Print(text string) {
	if len(m.cases) > maxCases {
		return
	}
	m.chargeText()
	tally := m.cases[text]
	tally.count++
	m.cases[text] = tally
	m.text = text
}

func (m *meter) Show(_ rublan.Pieces, names string) {
	if names != "" {
		m.Print(names)
	}
}

func (m *meter) BeginStage(name string) {
	m.chargeStage()
	m.current = 1 + slices.IndexFunc(m.stages[1:], func(s stageMoves) bool { return s.name == name })
	if m.current == 0 {
		m.current = len(m.stages)
		m.stages = append(m.stages, stageMoves{name: name})
	}
}

func (m *meter) EndStage() {
	m.chargeStage()
	m.current = 0
}

// chargeStage adds the moves since the last charge to the current stage.
func (m *meter) chargeStage() {
	total := m.counter.Counts()
	stage := &m.stages[m.current].counts
	stage.HTM += total.HTM - m.charged.HTM
	stage.QTM += total.QTM - m.charged.QTM
	stage.STM += total.STM - m.charged.STM
	stage.Turns += total.Turns - m.charged.Turns
	m.charged = total
}

// chargeText adds the moves since the last text to that text.
func (m *meter) chargeText() {
	total := m.counter.Counts().HTM
	if tally, printed := m.cases[m.text]; printed {
		tally.htm += total - m.textSince
		m.cases[m.text] = tally
	}
	m.textSince = total
}
