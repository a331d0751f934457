package rublan

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// Machine runs a [Program]. Use one machine for many runs, because it keeps
// what it has compiled. It is not safe for concurrent use.
type Machine struct {
	// Sink, if not nil, is told what the run does.
	Sink Sink
	// Mute makes the lines that print or mark pieces do nothing, for a Sink that wants only moves and stages.
	Mute bool
	// MaxSteps is the most steps in one run, or 0 for no limit.
	MaxSteps int64
	// MaxCalls is the most calls that may be nested.
	MaxCalls int

	board board
	// bracketStack has the value so far at each open bracket, while a condition is evaluated.
	bracketStack [256]uint8
	// at is the program counter: the node that runs next, or nil when the run has ended.
	at *node
	// calls is the call stack, outermost first, and loops has the loops that run in those calls.
	calls []*node
	loops cycleDetector
	// Saving a deep run moves the outer calls to segments, which saved states share. base counts those calls.
	outer *stackSegment
	base  int
	counters

	// world is nil on the cube.
	world World
	// pauseAtTick makes the hot loop stop after each action that takes time.
	pauseAtTick bool
	// actErr is why the world has refused the last action.
	actErr error

	program *Program
	// These are caches, and no part of a run's state.
	cache cache
	long  longMoveLines
	names pieceNames
}

// counters is the part of a run's state that is saved by plain copying.
type counters struct {
	steps int64
	// cubeEdits counts how often the cube was changed from outside.
	cubeEdits int
	// argumentBytes adds up the very long arguments of the running calls.
	argumentBytes int
	// shown has the pieces that SHOW has marked.
	shown Pieces
	// ticks counts the actions that took time.
	ticks int
	// actionsDone counts those of the next line's actions that are already done.
	actionsDone int
}

// stepsPerContextCheck is how many steps a run makes before it checks whether it is cancelled.
const stepsPerContextCheck = 1 << 14

// NewMachine returns a machine with a solved cube, waiting for [Machine.Start].
func NewMachine(p *Program) *Machine {
	m := &Machine{MaxSteps: DefaultMaxSteps, MaxCalls: defaultMaxCalls, program: p, cache: newCache(p)}
	m.SetCube(cube.Solved())
	return m
}

// Start begins a run on a cube. An empty name means the program's entry,
// which is usually main. An impossible cube is refused with a [*cube.StateError].
func (m *Machine) Start(c cube.Cube, name string, args ...string) error {
	if p := m.program; p.world != nil {
		return p.worldUsed.locate(syntax.Errorf(0, "this line puts the script in %s, so it cannot run on a cube", p.world.Where))
	}
	if err := c.Validate(m.program.puzzle.Scheme); err != nil {
		return err
	}
	if err := m.start(name, args); err != nil {
		return err
	}
	m.SetCube(c)
	return nil
}

func (m *Machine) start(name string, args []string) error {
	t := translator{program: m.program}
	call, f := t.invoke(cmp.Or(name, m.program.entry), slices.Clone(args))
	if f != nil {
		return errors.New(f.Reason)
	}
	if slices.ContainsFunc(args, func(arg string) bool { return strings.ContainsAny(arg, "\r\n") }) {
		return errors.New("an argument cannot hold a line break")
	}
	m.at = m.cache.node(address{owner: call})
	m.calls = m.calls[:0]
	m.loops = m.loops[:0]
	m.outer = nil
	m.base = 0
	m.counters = counters{}
	return nil
}

// Step runs one line. After an error, which is an [*Error], the machine is still before that line.
// Nothing has changed, except that in a [World] the line's earlier actions are done.
// A SOLVE line can take long; see [Machine.PendingSearch].
func (m *Machine) Step() error {
	if m.Done() {
		return nil
	}
	return m.runSteps(context.Background(), 1)
}

// Run runs to the end, to an [*Error], or until ctx is done.
func (m *Machine) Run(ctx context.Context) error {
	for !m.Done() {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := m.runSteps(ctx, stepsPerContextCheck); err != nil {
			return err
		}
	}
	return nil
}

// Done reports whether the run has ended.
func (m *Machine) Done() bool { return m.at == nil }

// Steps returns the number of lines run since the start.
func (m *Machine) Steps() int64 { return m.steps }

// Cube returns the cube as it stands.
func (m *Machine) Cube() cube.Cube { return m.board.cube() }

// SetCube changes the cube from outside. Cycle detection starts afresh, since a cube
// that comes up again no longer proves that a loop is endless.
func (m *Machine) SetCube(c cube.Cube) {
	m.board.set(&c)
	m.loops = m.loops[:0]
	m.cubeEdits++
}

// callers returns the number of calls that led to the next line.
func (m *Machine) callers() int { return m.base + len(m.calls) }
