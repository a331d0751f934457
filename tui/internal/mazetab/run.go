package mazetab

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/mazetab/replay"
)

// A batch of ticks ends after batchTime, so that a restart need not wait, or when it has batchMoves, which wait in
// memory. Each costs a frame.
const (
	batchTime  = 100 * time.Millisecond
	batchMoves = 30_000
)

// A run is one simulation as the tab sees it. Its ticks are recorded off the update loop, a batch at a time,
// because a mouse may think for seconds. The tab draws only from the tape.
type run struct {
	simulation *dwarf.Simulation // nil while it is prepared, and if there is a problem
	problem    error
	shortest   *maze.Set
	recorder   *replay.Recorder
	tape       *replay.Tape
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
	recorder := replay.NewRecorder(simulation)
	return &run{simulation: simulation, shortest: path.Squares(m), recorder: recorder, tape: replay.NewTape(m, recorder)}
}

// live reports whether the run has ticks to come.
func (r *run) live() bool { return r.problem == nil && (r.tape == nil || !r.tape.Done()) }

func (r *run) close() {
	if r.simulation != nil {
		_ = r.simulation.Close() // nothing more is wanted of its dwarves
	}
}

// record plays a batch of up to some ticks.
func (r *run) record(ticks int) {
	for start, moves := time.Now(), 0; ticks > 0 && moves < batchMoves && !r.simulation.Done() && time.Since(start) < batchTime; ticks-- {
		r.recorder.Tick()
		moves += len(r.simulation.Moves())
	}
}

// mouse returns the i-th dwarf as a mouse, or nil if it is none.
func (r *run) mouse(i int) *mms.Mouse {
	if r.simulation == nil {
		return nil
	}
	mouse, _ := r.simulation.Strategy(i).(*mms.Mouse)
	return mouse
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
	end := dwarf.Snapshot{Dwarves: r.tape.States()}
	for _, d := range end.Dwarves {
		if d.Status == dwarf.Arrived {
			results = append(results, fmt.Sprintf("%s: %d %s", d.Name, d.Moves, english.PluralWord(d.Moves, "move", "")))
		}
		failures = append(failures, d.Err)
	}
	return strings.Join(append(results, end.Outcome()), "\n"), errors.Join(failures...)
}
