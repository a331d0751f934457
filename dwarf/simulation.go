package dwarf

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"github.com/cubemaze/cubemaze/maze"
)

// Options are the settings of a simulation.
type Options struct {
	Seed         uint64
	Strict       bool // see Setup
	StopAtFinish bool // even a Roamer is done when it arrives
	Unattended   bool // see Setup
}

// A Simulation moves dwarves through a maze. A dwarf appears on the start at its tick, and from the
// next one on makes a move in each. Dwarves do not block each other.
//
// Strategy and Close may be called at any time. The other methods are for one goroutine at a time.
type Simulation struct {
	maze       *maze.Maze
	shortest   int
	mayRoam    bool
	strategies []Strategy
	arrivers   []Arriver // nil for most
	dwarves    []State
	moves      []Move // of the latest tick
	tick       int
	lastMove   int
	unfinished int
}

// NewSimulation returns a simulation at tick 0. For a maze that cannot be solved the error wraps
// maze.ErrNoPath. Close it when it is no longer needed.
func NewSimulation(m *maze.Maze, entrants []Entrant, opts Options) (*Simulation, error) {
	search := maze.NewSearch(m)
	if _, err := search.Finish(); err != nil {
		return nil, err
	}
	s := &Simulation{
		maze:       m,
		shortest:   search.Distance(),
		mayRoam:    !opts.StopAtFinish,
		strategies: make([]Strategy, len(entrants)),
		arrivers:   make([]Arriver, len(entrants)),
		unfinished: len(entrants),
	}
	for i, e := range entrants {
		s.dwarves = append(s.dwarves, State{Name: e.Name, Spawn: max(e.Spawn, 0), At: m.Start()})
		if e.Err != nil {
			s.stop(i, e.Err)
			continue
		}
		source := rand.New(rand.NewPCG(opts.Seed, uint64(i)+1))
		strategy, err := e.New(Setup{Maze: m, Rand: source, Strict: opts.Strict, Unattended: opts.Unattended})
		if err != nil {
			return nil, errors.Join(err, s.Close())
		}
		s.strategies[i] = strategy
		s.arrivers[i], _ = strategy.(Arriver)
	}
	s.play()
	return s, nil
}

// Tick plays the next tick, unless the simulation is done. It waits for every strategy, so with one
// that is another process it can take seconds.
func (s *Simulation) Tick() {
	s.moves = s.moves[:0]
	if !s.Done() {
		s.tick++
		s.play()
	}
}

// Moves returns what happened in the latest tick, or at tick 0. The next tick overwrites it.
func (s *Simulation) Moves() []Move { return s.moves }

func (s *Simulation) play() {
	for i := range s.dwarves {
		switch d := &s.dwarves[i]; {
		case d.Done || s.tick < d.Spawn:
		case d.Status == Waiting:
			d.Status = Walking
			s.place(i, d.At)
		default:
			s.move(i)
		}
	}
}

func (s *Simulation) move(i int) {
	d := &s.dwarves[i]
	to, err := s.strategies[i].Next(d.At)
	switch {
	case err == nil && s.maze.Open(to):
		if d.Status == Walking {
			d.Moves++
		}
		s.lastMove = s.tick
		s.place(i, to)
	case err == nil:
		s.stop(i, fmt.Errorf("%s walked into the wall at %v", d.Name, to))
	case errors.Is(err, ErrBackToStart):
		s.place(i, s.maze.Start())
	default:
		s.stop(i, err)
	}
}

func (s *Simulation) place(i int, at maze.Point) {
	d := &s.dwarves[i]
	d.At = at
	s.moves = append(s.moves, Move{i, at})
	if s.hasArrived(i, at) {
		d.Status = Arrived
		if roamer, ok := s.strategies[i].(Roamer); !ok || !s.mayRoam || !roamer.Roams() {
			s.stop(i, nil)
		}
	}
}

func (s *Simulation) hasArrived(i int, at maze.Point) bool {
	if arriver := s.arrivers[i]; arriver != nil {
		return arriver.HasArrived()
	}
	return s.maze.IsFinish(at)
}

// stop ends a dwarf's walk. What goes wrong after it has arrived is only worth a note.
func (s *Simulation) stop(i int, err error) {
	d := &s.dwarves[i]
	switch {
	case d.Status == Arrived && (err == nil || errors.Is(err, io.EOF)):
	case d.Status == Arrived:
		d.Mishap, d.Note = err, err.Error()
	case errors.Is(err, ErrCircling):
		d.Status, d.Err, d.Note = Circling, fmt.Errorf("%s: %w", d.Name, err), err.Error()
	default:
		d.Status, d.Err, d.Note = Failed, err, err.Error()
	}
	d.Done = true
	s.unfinished--
	_ = closeStrategy(s.strategies[i]) // the walk's result stands
}

// Run plays all remaining ticks at once. After each in which something happened it calls watch, if
// that is not nil, with its moves. When ctx ends it closes the simulation and returns the cause.
func (s *Simulation) Run(ctx context.Context, watch func([]Move)) error {
	defer context.AfterFunc(ctx, func() { _ = s.Close() })()
	for n := 0; !s.Done(); n++ {
		if n%256 == 0 && ctx.Err() != nil {
			break
		}
		s.Tick()
		if len(s.moves) == 0 {
			s.skipWait()
		} else if watch != nil {
			watch(s.moves)
		}
	}
	return context.Cause(ctx)
}

// skipWait jumps to the tick before the next dwarf appears, if none is on its way.
func (s *Simulation) skipWait() {
	next := math.MaxInt
	for _, d := range s.dwarves {
		if !d.Done {
			next = min(next, d.Spawn)
		}
	}
	if !s.Done() {
		s.tick = max(s.tick, next-1)
	}
}

// Done reports whether no dwarf will move again.
func (s *Simulation) Done() bool { return s.unfinished == 0 }

// Shortest returns the length of a shortest path through the maze.
func (s *Simulation) Shortest() int { return s.shortest }

// Strategy returns the strategy of the i-th entrant, or nil if it cannot run.
func (s *Simulation) Strategy(i int) Strategy { return s.strategies[i] }

// State returns the present state of the i-th entrant.
func (s *Simulation) State(i int) State {
	d := s.dwarves[i]
	if noter, ok := s.strategies[i].(Noter); ok && d.Note == "" {
		d.Note = noter.Note()
	}
	if f, ok := s.strategies[i].(*follower); ok {
		d.Rescued = f.marks != nil
	}
	return d
}

// Snapshot returns a copy of the present state. Its cost does not depend on the size of the maze.
func (s *Simulation) Snapshot() Snapshot {
	dwarves := make([]State, len(s.dwarves))
	for i := range dwarves {
		dwarves[i] = s.State(i)
	}
	return Snapshot{Tick: s.tick, LastMove: s.lastMove, Done: s.Done(), Dwarves: dwarves}
}

// Close closes every strategy that needs it. A Tick that is waiting for one of them returns.
func (s *Simulation) Close() error {
	var err error
	for _, strategy := range s.strategies {
		err = errors.Join(err, closeStrategy(strategy))
	}
	return err
}

func closeStrategy(s Strategy) error {
	if closer, ok := s.(io.Closer); ok {
		return closer.Close()
	}
	return nil
}
