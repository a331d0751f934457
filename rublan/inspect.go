package rublan

import (
	"iter"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// Call is a macro that is running.
type Call struct {
	Macro string
	Args  []string
	// From is the line of the call. It is empty for the macro that the run started in.
	From Place
}

// String returns the macro's name and its arguments.
func (c Call) String() string { return strings.Join(append([]string{c.Macro}, c.Args...), " ") }

// Calls returns the running macros, outermost first.
func (m *Machine) Calls() []Call {
	if m.Done() {
		return nil
	}
	calls := make([]Call, m.Depth())
	last := len(calls) - 1
	calls[last] = m.at.owner.describe()
	for from := range m.callers() {
		calls[last].From = from.place()
		last--
		calls[last] = from.owner.describe()
	}
	return calls
}

func (i *invocation) describe() Call { return Call{Macro: i.macro.name, Args: slices.Clone(i.args)} }

// callers yields the lines of the running calls, innermost first.
func (m *Machine) callers() iter.Seq[address] {
	return func(yield func(address) bool) {
		for f := new(m.frames(m.calls, nil)); f != nil; f = f.outer {
			for _, call := range slices.Backward(f.calls) {
				if !yield(call) {
					return
				}
			}
		}
	}
}

// Depth returns the number of running macros.
func (m *Machine) Depth() int {
	if m.Done() {
		return 0
	}
	return m.depth() + 1
}

// Place returns the line that runs next, and is empty once the run has ended.
func (m *Machine) Place() Place {
	if m.Done() {
		return Place{}
	}
	return m.at.place()
}

// LineKind says what a line will do.
type LineKind uint8

// The kinds of line.
const (
	// OtherLine ends a block or a branch, is empty, or is at fault.
	OtherLine LineKind = iota
	MoveLine
	PrintLine
	CallLine
	ConditionLine
)

// Line is a line that is about to run.
type Line struct {
	Place
	Kind LineKind
	// Text is the line after substitution, without its indent and comment.
	// Where the line only ends something, it is just the keyword.
	Text string
	// Holds is the value of a ConditionLine's condition.
	Holds bool
}

// Next describes the line that runs next, and is empty once the run has ended.
func (m *Machine) Next() Line {
	if m.Done() {
		return Line{}
	}
	m.prepare()
	at := m.at
	line := Line{Place: at.place(), Text: at.text}
	switch at.op {
	case opTurn, opMove, opSlowMove:
		line.Kind = MoveLine
	case opPrint, opShow:
		line.Kind = PrintLine
	case opCall, opLongCall:
		line.Kind = CallLine
	case opIf, opIfPair, opUntil:
		line.Kind, line.Holds = ConditionLine, m.test(at.condition) == 1
	default:
	}
	return line
}

// Tested returns the stickers that the next line's condition looks at.
func (m *Machine) Tested() []cube.Position {
	if m.Next().Kind != ConditionLine {
		return nil
	}
	return m.at.condition.tested()
}

// Holds reports whether a condition holds for the cube as it stands and the
// arguments of the running macro. One that those arguments spoil does not.
func (m *Machine) Holds(c Condition) bool {
	if c.pattern != "" && !m.Done() {
		t := translator{program: m.program}
		c.terms, _ = t.compileCondition(syntax.Substitute(c.pattern, m.at.owner.args), 0)
	}
	return m.test(c.terms) == 1
}
