package rublan

import (
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// Condition is a condition that stands outside a script, such as a breakpoint's.
type Condition struct {
	question question
	// pattern is the text of a condition that has arguments in it.
	pattern string
}

// ParseCondition reads a condition in the program's own world, colours and goals. One with $0 to $9 in it
// is read only when it is tested. An error is an [*Error] in a file called "condition".
func (p *Program) ParseCondition(text string) (Condition, error) {
	if syntax.HasArguments(text) {
		return Condition{pattern: text}, nil
	}
	t := translator{program: p}
	q, f := t.compileCondition(text, 0)
	if f != nil {
		line := sourceLine{place: Place{"condition", 1}, source: text}
		return Condition{}, line.locate(f)
	}
	return Condition{question: q}, nil
}

// Holds reports whether a condition holds for the cube as it stands and the
// arguments of the running macro. One that those arguments spoil does not.
func (m *Machine) Holds(c Condition) bool {
	if c.pattern != "" && !m.Done() {
		t := translator{program: m.program}
		c.question, _ = t.compileCondition(syntax.Substitute(c.pattern, m.at.owner.args), 0)
	}
	return m.answer(&c.question) == 1
}
