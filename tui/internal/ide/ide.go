// Package ide is where Rublan is written and debugged. It has three panes: the script in its editor, the call stack
// with the next line, and the output. It knows no cube and no maze, so any tab can hold it.
//
// A tab gives a [Model] a [Subject] to run on, draws the panes where it wants them or [Model.Stacked], adds the model's
// actions to its own, and passes on keys and the mouse. Every edit compiles the script, and puts a new
// [debug.Session] at its start (start.go). The keys then step that session, play it by the clock, or run it at full
// speed in slices, between which the screen stays live (debugger.go).
package ide

import (
	"slices"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/debug"
	"github.com/cubemaze/cubemaze/tui/internal/ide/output"
	"github.com/cubemaze/cubemaze/tui/internal/ide/script"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/player"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// A Subject is what scripts run on. It owns its state: a session starts from that, and the subject follows it.
type Subject interface {
	script.World
	// Start returns a session on the subject as it stands.
	Start(*rublan.Program, debug.Options) (*debug.Session, error)
	// Follow is called whenever the session has moved or been replaced. It is nil while the script cannot run.
	Follow(*debug.Session)
	// Save returns the function that puts the subject back as it is now, and reports whether that changed it.
	Save() (restore func() bool)
	// Undo takes the place of a step back while there is no session. It reports whether there was anything to undo.
	Undo() bool
	// Describe returns the text for an event in which the script or the user acted on the subject.
	Describe(debug.Event) string
	// Result is the line that --exit-when-done prints.
	Result() string
}

// Options suit an IDE to its tab.
type Options struct {
	script.Options
	// Noun is what the actions call the subject.
	Noun string
	// Again says how to get another run once the script has ended, as in "g shuffles".
	Again string
	// MaxSteps limits a run; 0 is no limit.
	MaxSteps int64
}

// Model is a script and its run.
type Model struct {
	// Script has the text, its files and its program. The tab hands it keys, pastes and the mouse.
	Script *script.Pane
	// Output lists what has happened.
	Output *output.Pane

	host    tab.Host
	subject Subject
	options Options

	session         *debug.Session // nil while the script cannot run
	entryPoint      entryPoint     // where the session started
	changedAfterEnd bool           // the session has ended, and the user has changed the subject since
	origin          runOrigin      // of the last run, which a restart goes back to

	callsHeight int // of that pane, as it was last stacked

	player   *player.Player
	target   *debug.RunTarget // what is being run to at full speed, or nil
	minSteps int              // the fewest steps in one slice of that run
	search   job.Job          // the search of a SOLVE line, which the run waits for
	stop     debug.Stop       // why the run last stopped
}

// New returns an IDE with a new script. It calls no method of the subject but those of [script.World].
func New(host tab.Host, subject Subject, options Options) *Model {
	m := &Model{
		Script: script.New(host, subject, options.Options), Output: output.New(subject.Describe),
		host: host, subject: subject, options: options,
	}
	m.Script.Compiled = m.Rewind
	m.Script.Revised = m.undoRun
	m.player = player.New(host.Context(), playInterval, playIntervals, m.play)
	m.player.Recall(host.Memory(), "script")
	return m
}

// Actions returns the keys in two parts, for the tab to put its own between. The help line is filled from the top,
// so the first part has only the keys for what the user is doing: editing, stepping, or else starting a run.
// If apply is false, all are off.
func (m *Model) Actions(apply bool) (first, rest []tab.Action) {
	const startingKeys = 2 // play and step
	editing := m.Script.Editing()
	running := tab.Group("Run", apply, m.runActions()...)
	files := tab.Group("Script", apply, m.Script.Actions()...)
	writing := slices.Concat(tab.Group("Script", apply, m.Script.WritingActions()...), tab.Group("Editor", apply, m.Script.EditorActions()...))
	debugging := slices.Concat(tab.Group("Script", apply, m.Script.BreakpointActions()...), tab.Group("Debugger", apply, m.debugActions()...))
	switch {
	case editing:
		return append(files, writing...), tab.Rare(append(running, debugging...)...)
	case m.UnderWay():
		return running, slices.Concat(files, debugging, writing)
	default:
		return running[:startingKeys], slices.Concat(running[startingKeys:], files, debugging, writing)
	}
}

// UnderWay reports whether the run has begun, and has not ended.
func (m *Model) UnderWay() bool { return m.hasStepped() && !m.ended() }

// Status names the script, and says in a word or two what its run is doing.
func (m *Model) Status() string { return m.Script.Name() + " · " + m.activity() }

// Interrupt pauses the run because something else has changed the subject, and shows where it stands.
func (m *Model) Interrupt() {
	m.changedAfterEnd = m.ended()
	m.Pause()
	m.syncPanes(false)
}

// syncPanes brings the subject and the panes up to date with the run. With follow, the script goes to the line that runs next.
func (m *Model) syncPanes(follow bool) {
	var next rublan.Line
	if m.session != nil {
		next = m.session.Next()
	}
	m.subject.Follow(m.session)
	m.Script.Mark(next.Place, follow, markerNote(next))
	m.Output.ScrollToEnd()
}
