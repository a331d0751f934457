package dwarfide

import (
	"math"
	"path/filepath"
	"strings"

	"github.com/cubemaze/cubemaze/dwarf"
	dwarfscript "github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/debug"
	"github.com/cubemaze/cubemaze/tui/internal/ide/script"
	"github.com/cubemaze/cubemaze/tui/internal/mazerun"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// A scriptDwarf is the dwarf that the script in the debugger moves. It is the [ide.Subject], and the
// [mazerun.Traces] of its own figure.
type scriptDwarf struct {
	host    tab.Host
	run     *mazerun.Run
	script  *script.Pane
	session *debug.Session // nil while the script cannot run
	leading bool           // the run is open, so its entrants follow this dwarf's moves
}

// Options implements ide.Subject.
func (d *scriptDwarf) Options() rublan.Options { return rublan.Options{} }

// CheckCondition implements ide.Subject.
func (d *scriptDwarf) CheckCondition(text string) error { return dwarfscript.CheckCondition(text) }

// Start implements ide.Subject. Every session starts on S.
func (d *scriptDwarf) Start(program *rublan.Program, options debug.Options) (*debug.Session, error) {
	return dwarfscript.Debug(program, d.run.Maze(), options)
}

// Follow implements ide.Subject. The entrants take a tick for each move, and once this dwarf has stopped they walk
// on to their own ends.
func (d *scriptDwarf) Follow(session *debug.Session) {
	d.session = session
	if !d.leading {
		return
	}
	state := d.shown().State
	tick := state.Moves
	if state.Done {
		tick = math.MaxInt32
	}
	d.host.Start(d.run.Seek(tick))
}

// Save implements ide.Subject. A script does not change its maze, so there is nothing to restore.
func (d *scriptDwarf) Save() (restore func() bool) { return func() bool { return false } }

// Undo implements ide.Subject. The user does not move the dwarf, so there is nothing to undo.
func (d *scriptDwarf) Undo() bool { return false }

// Describe implements ide.Subject.
func (d *scriptDwarf) Describe(event debug.Event) string { return event.Text }

// Result implements ide.Subject.
func (d *scriptDwarf) Result() string {
	state := d.shown().State
	return mazerun.MovesOf(state) + "\n" + dwarf.Snapshot{Dwarves: []dwarf.State{state}}.Outcome()
}

// shown returns the dwarf where the session has it. It is named after the script's file.
func (d *scriptDwarf) shown() mazerun.Dwarf {
	file := filepath.Base(d.script.Name())
	name := strings.TrimSuffix(file, filepath.Ext(file))
	shown := mazerun.Dwarf{Traces: d}
	shown.Faces = true
	if d.session == nil {
		shown.State = dwarf.State{Name: name, Status: dwarf.Walking, At: d.run.Maze().Start()}
		return shown
	}
	shown.State = dwarfscript.State(name, d.session)
	shown.Heading = dwarf.HeadingOf(dwarfscript.Of(d.session).Heading())
	return shown
}

// KnowsWalls implements mazerun.Traces.
func (d *scriptDwarf) KnowsWalls() bool { return false }

// Visits implements mazerun.Traces.
func (d *scriptDwarf) Visits(at maze.Point) int {
	if d.session == nil {
		return 0
	}
	return dwarfscript.Of(d.session).Visits(at)
}

// Mark implements mazerun.Traces.
func (d *scriptDwarf) Mark(at maze.Point) dwarf.Mark {
	if d.session == nil || !dwarfscript.Of(d.session).Marked(at) {
		return dwarf.Mark{}
	}
	return dwarf.Mark{Chalk: 1}
}
