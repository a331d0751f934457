package editor

import (
	"maps"
	"slices"

	"github.com/cubemaze/cubemaze/rublan"
)

// Tone is the colour of a note.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Good
	Bad
)

// Note is a short text at the right of a line, such as a condition's value.
type Note struct {
	Text string
	Tone Tone
}

// annotations are what the owner and the commands want shown beside the text. Their lines count from 1.
type annotations struct {
	marker   int                   // the line that runs next, or 0
	note     Note                  // beside the marker
	problems map[int]*rublan.Error // the first error of each line, or else its first warning
	notice   string                // a message about the last key, which the next one clears
}

// SetMarker marks the line that runs next, or none with 0, and puts a note beside it. Unless the user is
// editing, the cursor follows it when it moves.
func (m *Model) SetMarker(line int, note Note) {
	if line != m.annotations.marker && line > 0 && !m.focused {
		m.MoveTo(Position{Line: line})
	}
	m.annotations.marker = line
	m.annotations.note = note
}

// SetDiagnostics replaces the errors and warnings, all of which must be about this text.
func (m *Model) SetDiagnostics(diagnostics rublan.Diagnostics) {
	problems := map[int]*rublan.Error{}
	for _, d := range diagnostics {
		line := min(max(d.Line, 1), m.text.Len())
		if earlier := problems[line]; earlier == nil || earlier.Warning && !d.Warning {
			problems[line] = d
		}
	}
	m.annotations.problems = problems
}

// nextProblem jumps to the next line with an error or a warning, going round the end.
func (m *Model) nextProblem() {
	lines := slices.Sorted(maps.Keys(m.annotations.problems))
	if len(lines) == 0 {
		return
	}
	next, _ := slices.BinarySearch(lines, m.Position().Line+1)
	line := lines[next%len(lines)]
	m.Jump(Position{line, m.annotations.problems[line].Column})
}

// Breakpoints returns the lines with a breakpoint, each with its condition or "".
func (m *Model) Breakpoints() map[int]string {
	breakpoints := map[int]string{}
	for line, condition := range m.text.Marks() {
		breakpoints[line+1] = condition
	}
	return breakpoints
}

// SetBreakpoint puts a breakpoint on a line, where it stays as lines are added and removed.
func (m *Model) SetBreakpoint(line int, condition string) {
	if line >= 1 && line <= m.text.Len() {
		m.text.Marks()[line-1] = condition
	}
}

// ToggleBreakpoint takes a line's breakpoint away, or gives it one without a condition.
func (m *Model) ToggleBreakpoint(line int) {
	if _, ok := m.text.Marks()[line-1]; ok {
		delete(m.text.Marks(), line-1)
	} else {
		m.SetBreakpoint(line, "")
	}
}

// ClearBreakpoints takes all breakpoints away.
func (m *Model) ClearBreakpoints() { clear(m.text.Marks()) }
