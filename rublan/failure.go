package rublan

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// ErrNeverEnds is the cause of an [*Error] at a loop that is proved to go on for ever.
var ErrNeverEnds = errors.New("this loop never ends")

// stuck explains why the hot loop cannot run a node.
func (m *Machine) stuck(at *node) error {
	switch world := m.program.world; at.op {
	case opRepeat:
		return m.fail(at.target, syntax.Wrap(0, fmt.Errorf("%w: it has come round to a cube that it has had before", ErrNeverEnds)))
	case opRound:
		return m.fail(at.target, syntax.Wrap(0, fmt.Errorf("%w: it has come round with the same %s as before", ErrNeverEnds, world.State)))
	case opExpect:
		return m.fail(at, m.unexpected(at.action))
	case opAct:
		return m.refused(at)
	case opReturn:
		return m.fail(at, syntax.Errorf(0, "%s ends before %s", syntax.Clip(at.owner.macro.name, 40), world.Aim))
	default:
		return m.fail(at, syntax.Errorf(0, "more than %s calls are nested; does a macro call itself without end?", humanize.Comma(int64(m.MaxCalls))))
	}
}

func (m *Machine) outOfSteps() error {
	if m.world != nil {
		return m.fail(m.at, syntax.Errorf(0, "stopped at the limit of %s steps", humanize.Comma(m.MaxSteps)))
	}
	return m.fail(m.at, syntax.Errorf(0, "stopped at the limit of %d steps; --max-steps raises it", m.MaxSteps))
}

// fail describes a fault at a node of the running macro.
func (m *Machine) fail(at *node, f *syntax.Fault) error {
	line := at.line()
	e := line.locate(f)
	if syntax.HasArguments(line.Text) {
		e.Expanded = syntax.Substitute(line.Text, at.owner.args)
	}
	const atEachEnd = defaultMaxCalls/2 + 1
	depth := m.Depth()
	for i, call := range m.running() {
		if i < atEachEnd || i >= depth-atEachEnd {
			e.Calls = append(e.Calls, call.describe())
		}
	}
	slices.Reverse(e.Calls)
	e.omitted = depth - len(e.Calls)
	return e
}
