package rublan

import (
	"iter"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
)

// This file lets a debugger look at a run: its call stack and its next line.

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
func (m *Machine) Calls() []Call { return m.InnerCalls(m.Depth()) }

// InnerCalls returns the last n of [Machine.Calls], and costs no more in a very deep run.
func (m *Machine) InnerCalls(n int) (calls []Call) {
	for i, call := range m.running() {
		if i >= n {
			break
		}
		calls = append(calls, call.describe())
	}
	slices.Reverse(calls)
	return calls
}

// runningCall is a macro that is running, and the line that called it, if one did.
type runningCall struct {
	*invocation
	from address
}

func (r runningCall) describe() Call {
	call := Call{Macro: r.macro.name, Args: slices.Clone(r.args)}
	if r.from.owner != nil {
		call.From = r.from.place()
	}
	return call
}

// running yields the running macros, numbered from the innermost. They lie on the machine's own stack and
// then in its outer segments.
func (m *Machine) running() iter.Seq2[int, runningCall] {
	return func(yield func(int, runningCall) bool) {
		if m.Done() {
			return
		}
		i := 0
		callee := m.at.owner
		visit := func(from address) bool {
			call := runningCall{callee, from}
			i++
			callee = from.owner
			return yield(i-1, call)
		}
		for _, call := range slices.Backward(m.calls) {
			if !visit(call.address) {
				return
			}
		}
		for segment := m.outer; segment != nil; segment = segment.outer {
			for _, call := range slices.Backward(segment.calls) {
				if !visit(call) {
					return
				}
			}
		}
		visit(address{})
	}
}

// Depth returns the number of running macros.
func (m *Machine) Depth() int {
	if m.Done() {
		return 0
	}
	return m.callers() + 1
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
	case opTurn, opMove, opSlowMove, opSolve, opAct:
		line.Kind = MoveLine
	case opPrint, opShow:
		line.Kind = PrintLine
	case opCall, opLongCall:
		line.Kind = CallLine
	case opIf, opIfPair, opIfPiece, opWhileNot, opIfProbed, opWhileNotProbed, opExpect:
		line.Kind = ConditionLine
		line.Holds = m.evaluate(&at.condition) == 1
	default:
	}
	return line
}

// Tested returns the stickers that the next line's condition looks at.
func (m *Machine) Tested() []cube.Position {
	if m.Next().Kind != ConditionLine {
		return nil
	}
	return m.at.terms.tested()
}

// Ignored returns the stickers that the next line's goal does not look at, or nil if it has none.
func (m *Machine) Ignored() (stickers []cube.Position) {
	if m.Done() {
		return nil
	}
	m.prepare()
	goals := m.at.goals()
	if len(goals) == 0 {
		return nil
	}
	var seen [cube.Positions]bool
	for _, g := range goals {
		for p, ignored := range g.Ignored(m.Cube()) {
			seen[p] = seen[p] || !ignored
		}
	}
	for _, p := range m.Tested() {
		seen[p] = true
	}
	for p := range cube.Positions {
		if !seen[p] {
			stickers = append(stickers, p)
		}
	}
	return stickers
}

// Sensed returns what the next line's condition asks the world.
func (m *Machine) Sensed() (senses []Sense) {
	if m.world != nil && m.Next().Kind == ConditionLine {
		for _, p := range m.at.probes {
			senses = append(senses, p.Sense)
		}
	}
	return senses
}
