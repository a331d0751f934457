package rublan

import (
	"github.com/dustin/go-humanize"

	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// burst runs between one and n steps, or fails. It does itself whatever takes
// long or may fail, and leaves the rest to the hot loop.
func (m *Machine) burst(n int64) error {
	if m.MaxSteps > 0 {
		if n = min(n, m.MaxSteps-m.steps); n <= 0 {
			return m.fail(m.at, syntax.Errorf(0, "stopped at the limit of %d steps; --max-steps raises it", m.MaxSteps))
		}
	}
	if err := m.prepare(); err != nil {
		return err
	}
	if m.at.op == opSlowMove {
		return m.slowMove(m.at)
	}
	if made := n - m.execute(n); made > 0 {
		m.steps += made
		return nil
	}
	if m.at.op == opRepeat {
		return m.fail(m.at.target, syntax.Errorf(0, "this loop never ends: it has come round to a cube that it has had before"))
	}
	return m.fail(m.at, syntax.Errorf(0, "more than %s calls are nested; does a macro call itself without end?", humanize.Comma(int64(m.MaxCalls))))
}

// execute is the hot loop. It stops before a node that it cannot run, and
// returns how many of its steps are left.
func (m *Machine) execute(steps int64) int64 {
	at := m.at
run:
	for ; steps > 0; steps-- {
		switch at.op {
		case opNothing:
			at = at.next
		case opTurn:
			m.board.turn(&at.turn)
			at = m.moved(at)
		case opMove:
			m.board.shuffle(&at.shuffle)
			at = m.moved(at)
		case opIf:
			at = at.branch(m.test(at.condition))
		case opIfPair:
			at = at.branch(m.board.testPair(&at.pair))
		case opJump:
			at = at.target
		case opUntil:
			if m.test(at.condition) == 0 {
				at = at.next
				continue
			}
			m.loops.leave(loopID{m.depth(), at.index})
			at = at.target
		case opRepeat:
			if m.loops.repeats(loopID{m.depth(), at.target.index}, m.board.stickers()) {
				break run
			}
			at = at.target
		case opCall:
			if m.depth() >= m.MaxCalls {
				break run
			}
			m.calls = append(m.calls, at)
			at = at.target
			if len(m.calls) == 1 && m.Sink != nil && m.outer == nil {
				m.Sink.Stage(at.owner.macro.name)
			}
		case opReturn:
			last := len(m.calls) - 1
			if last < 0 {
				if m.outer != nil {
					break run
				}
				m.at = nil
				return steps - 1
			}
			at, m.calls = m.calls[last].next, m.calls[:last]
			if last == 0 && m.Sink != nil && m.outer == nil {
				m.Sink.Stage(at.owner.macro.name)
			}
		case opPrint:
			if m.Sink != nil {
				m.Sink.Print(at.printed)
			}
			at = at.next
		default:
			break run
		}
	}
	m.at = at
	return steps
}

func (n *node) branch(holds uint8) *node {
	if holds == 1 {
		return n.next
	}
	return n.target
}

func (m *Machine) moved(at *node) (next *node) {
	if m.Sink != nil {
		m.Sink.Moves(at.moves)
	}
	return at.next
}

// slowMove makes moves that a plan works out, or that a rule may refuse.
func (m *Machine) slowMove(at *node) error {
	moves, puzzle := at.moves, &m.program.puzzle
	if at.plan == nil && puzzle.Rule == nil {
		m.board.shuffle(&at.shuffle)
	} else {
		var err error
		c := m.Cube()
		if at.plan != nil {
			moves, err = at.plan(c)
		}
		if err == nil {
			c, err = puzzle.Apply(c, moves)
		}
		if err != nil {
			return m.fail(at, syntax.Wrap(0, err))
		}
		m.board.set(&c)
	}
	if m.Sink != nil {
		m.Sink.Moves(moves)
	}
	m.at = at.next
	m.steps++
	return nil
}

// prepare makes the next node ready to run: loaded, compiled and linked.
func (m *Machine) prepare() error {
	if m.cache.size > m.cache.limit {
		m.cache = newCache(m.program)
		m.Restore(m.Save())
	}
	if len(m.calls) == 0 && m.outer != nil {
		m.resume(m.outer)
	}
	if m.at.op == opLoad {
		*m.at = *m.cache.node(m.at.address) // in place, so that the way here needs no lookup again
	}
	at := m.at
	if at.op == opExpand {
		if f := m.expand(at); f != nil {
			text := at.line().Text
			f.Offset, f.Reason = syntax.NextArgument(text), syntax.MissingArguments(text, at.owner.args)+f.Reason
			return m.fail(at, f)
		}
	}
	if at.op == opLink {
		at.op, at.target = opCall, m.cache.node(address{owner: at.call})
	}
	return nil
}

// expand compiles a line for the arguments of the running macro.
func (m *Machine) expand(at *node) *syntax.Fault {
	line, f := at.line().With(at.owner.args)
	if f != nil {
		return f
	}
	t := translator{program: m.program}
	op, a, f := t.translate(line)
	if f != nil {
		return f
	}
	at.op, at.action = op, a
	m.cache.charge(a)
	return nil
}

// fail describes a fault at a node of the running macro.
func (m *Machine) fail(at *node, f *syntax.Fault) error {
	e := at.line().locate(f)
	if syntax.HasArguments(at.line().Text) {
		e.Expanded = syntax.Substitute(at.line().Text, at.owner.args)
	}
	e.Calls = m.Calls()
	return e
}
