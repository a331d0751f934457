package dwarf

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"time"

	"github.com/cubemaze/cubemaze/maze"
)

// The usual pace of a run that is watched.
const (
	DefaultStep  = 100 * time.Millisecond          // the length of a tick
	DefaultSpawn = 5 * time.Second                 // the wait between two dwarves
	DefaultGap   = int(DefaultSpawn / DefaultStep) // that wait in ticks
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
	shortest   int // the length of a shortest path
	mayRoam    bool
	strategies []Strategy
	arrivers   []Arriver // those of the strategies that are one, looked up once
	dwarves    []State
	moves      []Move // of the latest tick
	tick       int
	lastMove   int // the tick of the latest move
	unfinished int // how many dwarves are not done
}

// NewSimulation returns a simulation at tick 0. For a maze that cannot be solved the error wraps
// maze.ErrNoPath. Close it when it is no longer needed.
func NewSimulation(m *maze.Maze, entrants []Entrant, opts Options) (*Simulation, error) {
	shortest, _, err := m.Distance()
	if err != nil {
		return nil, err
	}
	s := &Simulation{
		maze:       m,
		shortest:   shortest,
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

// play lets each dwarf appear or move, as the present tick asks.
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

// place puts a dwarf on a square, and ends its walk if it has arrived and does not roam.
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
		d.Mishap = err
		d.Note = err.Error()
	case errors.Is(err, ErrCircling):
		d.Status = Circling
		d.Err = fmt.Errorf("%s: %w", d.Name, err)
		d.Note = err.Error()
	default:
		d.Status = Failed
		d.Err = err
		d.Note = err.Error()
	}
	d.Done = true
	s.unfinished--
	_ = closeStrategy(s.strategies[i]) // the walk's result stands
}

// Run plays all remaining ticks at once. After each in which something happened it calls watch, if
// that is not nil, with its moves. When ctx ends it closes the simulation and returns the cause.
func (s *Simulation) Run(ctx context.Context, watch func([]Move)) error {
	defer context.AfterFunc(ctx, func() { _ = s.Close() })()
	for !s.Done() && ctx.Err() == nil {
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

// Status is how a dwarf is getting on.
type Status uint8

// A dwarf waits, then walks, and ends in one of the other three.
const (
	Waiting Status = iota
	Walking
	Arrived
	Circling
	Failed
)

// String returns the status as a word in lower case.
func (s Status) String() string {
	return [...]string{"waiting", "walking", "arrived", "circling", "failed"}[s]
}

// State is one dwarf at one tick.
type State struct {
	Name    string
	Spawn   int // the tick at which it appears
	Status  Status
	At      maze.Point
	Moves   int    // until it first stood on a finish
	Done    bool   // it will not move again; a Roamer has Arrived before it is done
	Rescued bool   // it is a wall follower that circled, and went on by Trémaux's marks
	Note    string // what its strategy has to say, or why it stopped
	Err     error  // for Circling and Failed
	Mishap  error  // what went wrong after it had arrived
}

// A Snapshot is a copy of a simulation's state. It stays as it is when the simulation goes on.
type Snapshot struct {
	Tick     int
	LastMove int // the tick of the latest move
	Done     bool
	Dwarves  []State
}

// Arrivals returns how many dwarves have reached a finish.
func (s Snapshot) Arrivals() (n int) {
	for _, d := range s.Dwarves {
		if d.Status == Arrived {
			n++
		}
	}
	return n
}

// Outcome sums up a simulation that is done, as in "All 4 dwarves reached F".
func (s Snapshot) Outcome() string {
	switch arrived, all := s.Arrivals(), len(s.Dwarves); {
	case all == 1 && arrived == 1:
		return "The dwarf reached F"
	case all == 1:
		return "The dwarf did not reach F"
	case arrived == all:
		return fmt.Sprintf("All %d dwarves reached F", all)
	default:
		return fmt.Sprintf("%d of %d dwarves reached F", arrived, all)
	}
}

// A Move says that a dwarf has come to a square, or appeared on it.
type Move struct {
	Dwarf int // its index among the entrants
	To    maze.Point
}
