package mazetab

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/job"
)

// A batch of ticks ends at either limit, so that the screen keeps up.
const (
	batchTime  = 15 * time.Millisecond
	batchTicks = 50_000
	clockTicks = 16 // a look at the clock costs more than most ticks
)

// A run is one simulation as the tab sees it. Its ticks are played off the update loop, a batch at a time,
// because a mouse may think for seconds. The tab draws only from the copies here.
type run struct {
	simulation *dwarf.Simulation // nil while it is prepared, and if there is a problem
	problem    error
	shortest   *maze.Set
	snapshot   dwarf.Snapshot
	trails     *trails
	slow       bool // any tick may keep the next waiting, so each is shown at once
}

// prepare makes a run at tick 0. For a large maze it takes a while. Until its first tick it holds nothing that needs closing.
func prepare(m *maze.Maze, entrants []dwarf.Entrant, options dwarf.Options) *run {
	path, err := m.ShortestPath()
	if err != nil {
		return &run{problem: err}
	}
	simulation, err := dwarf.NewSimulation(m, entrants, options)
	if err != nil {
		return &run{problem: err}
	}
	r := &run{
		simulation: simulation, shortest: path.Squares(m), snapshot: simulation.Snapshot(), trails: newTrails(m),
		slow: slices.ContainsFunc(entrants, isGuest),
	}
	r.trails.add(simulation.Moves())
	return r
}

// live reports whether the run has ticks to come.
func (r *run) live() bool { return r.problem == nil && !r.snapshot.Done }

func (r *run) close() {
	if r.simulation != nil {
		_ = r.simulation.Close() // nothing more is wanted of its dwarves
	}
}

// batch returns the work of playing up to some ticks. Then is told how many there were.
func (r *run) batch(ticks int, then func(played int) tea.Cmd) func(context.Context, job.Report) job.Finish {
	return func(_ context.Context, report job.Report) job.Finish {
		var moves []dwarf.Move
		shown, played := 0, 0 // shown counts moves, and belongs to the update loop
		post := func() {
			moves, snapshot := moves, r.simulation.Snapshot()
			report(func() {
				r.trails.add(moves[shown:])
				r.snapshot, shown = snapshot, len(moves)
			})
		}
		for start := time.Now(); played < ticks && !r.simulation.Done(); played++ {
			if (r.slow || played%clockTicks == clockTicks-1) && time.Since(start) > batchTime {
				break
			}
			r.simulation.Tick()
			moves = append(moves, r.simulation.Moves()...)
			if r.slow {
				post()
			}
		}
		post()
		return func() tea.Cmd { return then(played) }
	}
}

// mouse returns the i-th dwarf as a mouse, or nil if it is none.
func (r *run) mouse(i int) *mms.Mouse {
	if i >= len(r.snapshot.Dwarves) {
		return nil
	}
	mouse, _ := r.simulation.Strategy(i).(*mms.Mouse)
	return mouse
}

// nextMouse returns the first mouse from the i-th dwarf on, going round, or 0 if there is none.
func (r *run) nextMouse(i int) int {
	for offset := range r.snapshot.Dwarves {
		if next := (i + offset) % len(r.snapshot.Dwarves); r.mouse(next) != nil {
			return next
		}
	}
	return 0
}

// report returns what is printed when the screen ends with the run.
func (r *run) report() (string, error) {
	if r.problem != nil {
		return "", r.problem
	}
	var (
		results  []string
		failures []error
	)
	for _, d := range r.snapshot.Dwarves {
		if d.Status == dwarf.Arrived {
			results = append(results, fmt.Sprintf("%s: %d %s", d.Name, d.Moves, english.PluralWord(d.Moves, "move", "")))
		}
		failures = append(failures, d.Err)
	}
	return strings.Join(append(results, r.snapshot.Outcome()), "\n"), errors.Join(failures...)
}
