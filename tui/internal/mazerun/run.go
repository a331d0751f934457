// Package mazerun plays dwarves walking a maze, forwards and backwards, and shows them: as the subject of a maze's
// pane, and as sections of a sidebar.
//
// A mouse may think for seconds, so a [Run] never ticks its simulation on the update loop. A job records the ticks
// a batch at a time, and all that is shown comes from the tape of package replay. The ticks fall due by a clock,
// or the owner says which to show, as the debugger of a dwarf's script does.
package mazerun

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/mazerun/replay"
	"github.com/cubemaze/cubemaze/tui/internal/player"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// Speeds are the lengths of a tick that + and - go through.
var Speeds = []time.Duration{
	time.Second, 500 * time.Millisecond, 200 * time.Millisecond, 100 * time.Millisecond, 50 * time.Millisecond,
	20 * time.Millisecond, 10 * time.Millisecond, 2 * time.Millisecond, 200 * time.Microsecond,
}

// A Run is some dwarves in a maze, at one tick. Its player plays it by the clock.
type Run struct {
	*player.Player

	// Entrants are who walks. A change needs a [Run.Restart].
	Entrants []dwarf.Entrant
	// Selected is the dwarf that is followed, and whose knowledge is shown. It is an index into [Run.Dwarves].
	Selected int
	Overlays Overlays
	// MouseStyle is how the maze is drawn while a mouse is among the entrants.
	MouseStyle mazepane.Style
	// Lead, if it is set, returns a dwarf that the owner moves. It is shown after the entrants.
	Lead func() Dwarf
	// Ended, if it is set, is called when the last tick is shown, with what --exit-when-done prints.
	Ended func(result string, err error) tea.Cmd
	// Advanced, if it is set, is called whenever a later tick may have come into view.
	Advanced func()

	host      tab.Host
	maze      *maze.Maze
	options   dwarf.Options
	recording *recording
	work      job.Job // prepares the recording, and then records its batches

	owed        int         // the ticks that are due and not yet shown
	hurrying    bool        // every tick is due
	rewound     bool        // the user has stepped back, and has not yet caught up
	rows        map[int]int // the dwarf on each row of the roster, as that was last drawn
	rosterWidth int         // with its border
}

// New returns a run without entrants, whose ticks take step each. Nothing happens before [Run.Restart].
func New(host tab.Host, m *maze.Maze, step time.Duration) *Run {
	r := &Run{Overlays: Overlays{Knowledge: true}, host: host, maze: m, recording: &recording{}}
	r.Player = player.New(host.Context(), step, Speeds, r.playTicks)
	return r
}

// Restart puts the entrants into a maze, at tick 0. It does not start the clock.
func (r *Run) Restart(m *maze.Maze, options dwarf.Options) tea.Cmd {
	r.Close()
	r.maze = m
	r.options = options
	entrants := r.Entrants
	return r.work.Start(r.host.Context(), func(context.Context) job.Finish {
		ready := newRecording(m, entrants, options)
		return func() tea.Cmd {
			r.recording = ready
			return r.advance()
		}
	})
}

// Close ends the simulation and the programs of its mice. The run can be restarted.
func (r *Run) Close() {
	r.work.Stop()
	r.recording.close()
	r.recording = &recording{}
	r.owed = 0
	r.hurrying = false
}

// Maze returns the maze that the dwarves are in.
func (r *Run) Maze() *maze.Maze { return r.maze }

// Ready reports whether the simulation has been set up. In a large maze that takes a while after a restart.
func (r *Run) Ready() bool { return r.recording.tape != nil }

// Err returns why the dwarves cannot start, as in a maze without a way to F.
func (r *Run) Err() error { return r.recording.err }

// Live reports whether there are ticks to come.
func (r *Run) Live() bool { return r.Err() == nil && (!r.Ready() || !r.recording.tape.Done()) }

// Hurrying reports whether the run is going at full speed.
func (r *Run) Hurrying() bool { return r.hurrying }

// Tick returns the tick that is shown.
func (r *Run) Tick() int {
	if !r.Ready() {
		return 0
	}
	return r.recording.tape.Tick()
}

// Shortest returns the squares of the shortest path and its moves. The squares are nil unless the run is ready.
func (r *Run) Shortest() (squares *maze.Set, moves int) {
	if !r.Ready() {
		return nil, 0
	}
	return r.recording.shortest, r.recording.simulation.Shortest()
}

// Status says in a few words what the run is doing.
func (r *Run) Status() string {
	switch {
	case r.Err() != nil:
		return "stopped"
	case !r.Ready():
		return "preparing"
	case !r.Live():
		return "done"
	case !r.Playing() && r.rewound:
		return "paused, " + english.Plural(r.recording.tape.Ahead(), "tick", "") + " back"
	case !r.Playing():
		return "paused"
	case r.hurrying:
		return "full speed"
	}
	return "playing " + r.Rate()
}

// Halt pauses, and drops the ticks that are due and not yet shown.
func (r *Run) Halt() {
	r.Pause()
	r.owed = 0
	r.hurrying = false
}

// Step pauses and shows the next tick.
func (r *Run) Step() tea.Cmd {
	if r.Playing() {
		r.Halt()
	}
	r.owed++
	return r.advance()
}

// StepToMove pauses and shows the next move of the selected dwarf, however long that has to wait. If it has stopped,
// that is the next move of any dwarf.
func (r *Run) StepToMove() tea.Cmd {
	r.Halt()
	dwarves := r.Dwarves()
	next := math.MaxInt32
	for i, entrant := range r.Entrants {
		if !dwarves[i].Done && (i == r.Selected || dwarves[r.Selected].Done) {
			next = min(next, max(entrant.Spawn, r.Tick())+1)
		}
	}
	return r.Seek(next)
}

// StepBack pauses and shows the tick before, or tells the user why it cannot.
func (r *Run) StepBack() {
	r.Halt()
	if !r.Ready() {
		return
	}
	stepped := r.recording.tape.Back()
	switch {
	case stepped:
		r.rewound = true
	case r.Tick() == 0:
		r.host.Notify("This is the start of the run")
	default:
		r.host.Notify("Earlier ticks are forgotten: ctrl+r restarts the run")
	}
}

// Hurry runs to the end at full speed.
func (r *Run) Hurry() tea.Cmd {
	r.hurrying = true
	// The player's ticks keep the log of a thinking mouse fresh.
	return tea.Batch(r.Play(), r.advance())
}

// Seek shows a tick, or the last if the run is shorter. For a tick that the tape has forgotten, the run is
// simulated again from its start.
func (r *Run) Seek(tick int) tea.Cmd {
	var restart tea.Cmd
	for r.Tick() > tick {
		stepped := r.recording.tape.Back()
		if !stepped {
			restart = r.Restart(r.maze, r.options)
		}
	}
	r.owed = tick - r.Tick()
	return tea.Batch(restart, r.advance())
}

// playTicks is called by the player with the ticks that have fallen due.
func (r *Run) playTicks(count int) tea.Cmd {
	const mostLag = time.Second / 2 // any more time that a mouse has spent thinking is not made up for
	r.owed = min(r.owed, int(mostLag/r.Interval())) + count
	return r.advance()
}

// advance shows the ticks that are due as far as they are recorded, and starts a job that records the rest.
func (r *Run) advance() tea.Cmd {
	if r.hurrying {
		r.owed = math.MaxInt32
	}
	if tape := r.recording.tape; tape != nil {
		tape.Collect()
		r.owed -= tape.Forward(r.owed)
		r.rewound = r.rewound && tape.Ahead() > 0
	}
	if r.Advanced != nil {
		r.Advanced()
	}
	if !r.Live() {
		return r.end()
	}
	if r.work.Running() || r.owed == 0 || !r.Ready() {
		return nil
	}
	current := r.recording
	ticks := r.owed
	return r.work.Start(r.host.Context(), func(context.Context) job.Finish {
		current.record(ticks)
		return r.advance
	})
}

func (r *Run) end() tea.Cmd {
	r.Halt()
	if r.Ended == nil {
		return nil
	}
	return r.Ended(r.recording.report())
}

// A batch of ticks ends after batchTime, so that a restart need not wait for long, or after batchMoves, since its
// changes wait in memory until they are shown. Each batch costs a frame.
const (
	batchTime  = 100 * time.Millisecond
	batchMoves = 30_000
)

// A recording is one simulation with its tape. The zero recording stands in while one is being set up.
type recording struct {
	err        error // why there is no simulation
	simulation *dwarf.Simulation
	shortest   *maze.Set
	recorder   *replay.Recorder
	tape       *replay.Tape
}

// newRecording sets up a simulation at tick 0. Until its first tick it holds nothing that needs closing.
func newRecording(m *maze.Maze, entrants []dwarf.Entrant, options dwarf.Options) *recording {
	path, err := m.ShortestPath()
	if err != nil {
		return &recording{err: err}
	}
	simulation, err := dwarf.NewSimulation(m, entrants, options)
	if err != nil {
		return &recording{err: err}
	}
	recorder := replay.NewRecorder(simulation)
	return &recording{simulation: simulation, shortest: path.Squares(m), recorder: recorder, tape: replay.NewTape(m, recorder)}
}

func (r *recording) close() {
	if r.simulation != nil {
		_ = r.simulation.Close() // nothing more is wanted of its dwarves
	}
}

// record simulates one batch of at most so many ticks.
func (r *recording) record(ticks int) {
	start := time.Now()
	moves := 0
	for range ticks {
		if r.simulation.Done() || moves >= batchMoves || time.Since(start) >= batchTime {
			return
		}
		r.recorder.Tick()
		moves += len(r.simulation.Moves())
	}
}

// report returns the result of a run that has ended, and the errors of its dwarves.
func (r *recording) report() (string, error) {
	if r.err != nil {
		return "", r.err
	}
	var (
		lines    []string
		failures []error
	)
	end := dwarf.Snapshot{Dwarves: r.tape.States()}
	for _, d := range end.Dwarves {
		if d.Status == dwarf.Arrived {
			lines = append(lines, MovesOf(d))
		}
		failures = append(failures, d.Err)
	}
	lines = append(lines, end.Outcome())
	return strings.Join(lines, "\n"), errors.Join(failures...)
}

// MovesOf returns a dwarf's line in the result of a run, such as "left: 12 moves".
func MovesOf(d dwarf.State) string {
	return fmt.Sprintf("%s: %d %s", d.Name, d.Moves, english.PluralWord(d.Moves, "move", ""))
}
