package race

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/maze"
)

// A Heat is what happened on one course.
type Heat struct {
	Name     string
	Maze     *maze.Maze // nil if it is skipped
	Notes    []string   // on how its file was read
	Skipped  error      // why it could not be loaded or solved; then there are no walks
	Shortest int
	Seed     uint64 // with which a dwarf.Simulation of the same entrants repeats it
	Walks    []Walk // in the order of the entrants
}

// A Walk is how one dwarf ended on one course.
type Walk struct {
	dwarf.State

	Stats *mms.Stats // nil unless it is a mouse that could run there
}

type runner struct {
	entrants []dwarf.Entrant
	strict   bool
	mice     *semaphore.Weighted // keeps a class's mice from running all at once, and so from looking silent
}

// runHeat runs each mouse on its own, so that none waits for another, and the rest together.
func (r runner) runHeat(ctx context.Context, course Course, random *rand.Rand) Heat {
	m, err := course.Load(ctx, random)
	if err != nil {
		return Heat{Name: course.Name, Skipped: err}
	}
	heat := Heat{Name: course.Name, Maze: m, Notes: m.Notes(), Seed: random.Uint64()}
	starters := make([]dwarf.Entrant, len(r.entrants))
	for i, e := range r.entrants {
		starters[i] = starter(e)
		if e.Kind == dwarf.Mouse { // it keeps its place, on which the others' random sources depend
			starters[i].New = func(dwarf.Setup) (dwarf.Strategy, error) { return refusal{errors.ErrUnsupported}, nil }
		}
	}
	heat.Walks, heat.Shortest, err = walk(ctx, m, starters, dwarf.Options{Seed: heat.Seed, Strict: r.strict, StopAtFinish: true})
	if err != nil {
		return Heat{Name: course.Name, Notes: heat.Notes, Skipped: fmt.Errorf("%s: %w", course.Name, err)}
	}
	var mice sync.WaitGroup
	for i, e := range r.entrants {
		if e.Kind == dwarf.Mouse {
			mice.Go(func() { heat.Walks[i] = r.runMouse(ctx, m, e, heat.Seed) })
		}
	}
	mice.Wait()
	return heat
}

// runMouse waits for its turn. The maze has a path, so all that can go wrong is that ctx ends, and then no walk counts.
func (r runner) runMouse(ctx context.Context, m *maze.Maze, mouse dwarf.Entrant, seed uint64) Walk {
	if err := r.mice.Acquire(ctx, 1); err != nil {
		return Walk{}
	}
	defer r.mice.Release(1)
	walks, _, err := walk(ctx, m, []dwarf.Entrant{starter(mouse)}, dwarf.Options{Seed: seed, Unattended: true})
	if err != nil {
		return Walk{}
	}
	return walks[0]
}

func walk(ctx context.Context, m *maze.Maze, entrants []dwarf.Entrant, opts dwarf.Options) (walks []Walk, shortest int, _ error) {
	sim, err := dwarf.NewSimulation(m, entrants, opts)
	if err != nil {
		return nil, 0, err
	}
	if err := errors.Join(sim.Run(ctx, nil), sim.Close()); err != nil {
		return nil, 0, err
	}
	for i, state := range sim.Snapshot().Dwarves {
		walks = append(walks, Walk{State: state})
		if mouse, ok := sim.Strategy(i).(*mms.Mouse); ok {
			walks[i].Stats = new(mouse.Status().Stats)
		}
	}
	return walks, sim.Shortest(), nil
}

// starter returns an entrant that starts at tick 0, and whose refusal of a maze is its own failure, so that
// the others still run.
func starter(e dwarf.Entrant) dwarf.Entrant {
	return dwarf.Entrant{Name: e.Name, Kind: e.Kind, New: func(s dwarf.Setup) (dwarf.Strategy, error) {
		strategy, err := e.New(s)
		if err != nil {
			strategy = refusal{err}
		}
		return strategy, nil
	}}
}

type refusal struct{ err error }

func (r refusal) Next(at maze.Point) (maze.Point, error) { return at, r.err }
