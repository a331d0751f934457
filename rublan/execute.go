package rublan

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file runs instructions: first the hot loop and its caller, then how a run fails.

// runSteps runs between one and n steps, or fails. It does itself whatever takes
// long or may fail, and leaves the rest to the hot loop.
func (m *Machine) runSteps(ctx context.Context, n int64) error {
	if m.MaxSteps > 0 {
		n = min(n, m.MaxSteps-m.steps)
		if n <= 0 {
			return m.outOfSteps()
		}
	}
	m.prepare()
	switch at := m.at; at.op {
	case opFault:
		return m.fail(at, at.fault)
	case opSlowMove:
		return m.slowMove(at)
	case opSolve:
		return m.solve(ctx, at)
	case opLongCall:
		return m.stepWithLongArguments(opCall, at.call.longArgumentBytes())
	case opLongReturn:
		return m.stepWithLongArguments(opReturn, -at.owner.longArgumentBytes())
	default:
		return m.runHotLoop(n)
	}
}

// runHotLoop runs up to n steps. If the hot loop stops before the first, that is an error.
func (m *Machine) runHotLoop(n int64) error {
	ticks := m.ticks
	made := n - m.execute(n)
	m.steps += made
	if made > 0 || m.pauseAtTick && m.ticks != ticks {
		return nil
	}
	return m.explainStop(m.at)
}

// stepWithLongArguments makes a call or a return whose arguments count towards the limit on their size.
// It runs a copy of the node that has the ordinary opcode.
func (m *Machine) stepWithLongArguments(op opcode, addedBytes int) error {
	if m.argumentBytes+addedBytes > MaxScriptSize {
		return m.fail(m.at, syntax.Errorf(0, "the arguments of the running calls are together larger than the limit of 8 MiB"))
	}
	plain := *m.at
	plain.op = op
	m.at = &plain
	err := m.runHotLoop(1)
	if err == nil {
		m.argumentBytes += addedBytes
	}
	return err
}

// execute is the hot loop. It returns how many of its steps are left.
//
// To stay fast it handles no error. It stops before any node that it cannot run, and leaves it to its
// caller to run that node or to explain why it fails. Truth values are 0 and 1, so that conditions need no branches.
func (m *Machine) execute(steps int64) int64 {
	at := m.at
run:
	for ; steps > 0; steps-- {
		switch at.op {
		case opNop:
			at = at.next
		case opTurn:
			m.board.turn(&at.turn)
			at = m.reportMoves(at)
		case opMove:
			m.board.permute(at.permutation)
			at = m.reportMoves(at)
		case opIf:
			at = at.branch(m.test(at.terms))
		case opIfPair:
			at = at.branch(m.board.testPair(&at.stickerPair))
		case opIfPiece:
			at = at.branch(at.piece.logic.of(0, m.board.testPiece(&at.piece)))
		case opJump:
			at = at.target
		case opWhileNot:
			at = m.enterLoop(at, m.test(at.terms))
		case opEndWhile:
			l := m.loops.countIteration(loopID{m.callers(), at.target.index})
			if repeats(l.iterations, &l.cube, m.board.stickers()) {
				break run
			}
			at = at.target
		case opCall:
			if m.callers() >= m.MaxCalls {
				break run
			}
			m.calls = append(m.calls, at)
			at = at.target
			if len(m.calls) == 1 && m.Sink != nil && m.outer == nil { // a call from the first macro
				m.Sink.BeginStage(at.owner.macro.name)
			}
		case opReturn:
			last := len(m.calls) - 1
			if last < 0 {
				if m.outer != nil || m.world != nil { // outer calls must be resumed, or the world's aim is missed
					break run
				}
				m.endMarks()
				m.at = nil
				return steps - 1
			}
			at = m.calls[last].next
			m.calls = m.calls[:last]
			if last == 0 && m.outer == nil {
				m.endStage()
			}
		case opPrint:
			if !m.Mute && m.Sink != nil {
				m.Sink.Print(at.printed)
			}
			at = at.next
		case opShow:
			if !m.Mute {
				m.show(at.shown)
			}
			at = at.next
		case opIfProbed:
			at = at.branch(m.evaluate(&at.condition))
		case opWhileNotProbed:
			at = m.enterLoop(at, m.evaluate(&at.condition))
		case opExpect:
			if m.evaluate(&at.condition) == 0 {
				break run
			}
			at = at.next
		case opAct:
			next, goOn := m.act(at)
			if !goOn {
				m.at = next
				if next != at { // the line is finished, and counts as a step
					steps--
				}
				return steps
			}
			at = next
		case opEndWhileInWorld:
			l := m.loops.countIteration(loopID{m.callers(), at.target.index})
			now := m.world.Key()
			if repeats(l.iterations, &l.world, &now) {
				break run
			}
			at = at.target
		default:
			break run
		}
	}
	m.at = at
	return steps
}

// branch returns the node after an IF.
func (n *node) branch(holds uint8) *node {
	if holds == 1 {
		return n.next
	}
	return n.target
}

// enterLoop returns the node after a WHILENOT: the loop's first, or the one past it if the condition holds.
func (m *Machine) enterLoop(at *node, holds uint8) *node {
	if holds == 0 {
		return at.next
	}
	m.loops.leave(loopID{m.callers(), at.index})
	return at.target
}

// endStage is called when the run is back in its first macro.
func (m *Machine) endStage() {
	m.endMarks()
	if m.Sink != nil {
		m.Sink.EndStage()
	}
}

// reportMoves tells the sink of a node's moves, and returns the node after it.
func (m *Machine) reportMoves(at *node) (next *node) {
	if m.Sink != nil {
		m.Sink.Moves(at.moves)
	}
	return at.next
}

// slowMove makes very many moves, moves that a plan works out, or moves that a rule may refuse.
func (m *Machine) slowMove(at *node) error {
	moves := at.moves
	if at.plan == nil && m.program.puzzle.TurnsFreely() {
		m.board.permute(at.permutation)
	} else {
		var err error
		if moves, err = m.moveByRules(at.operands); err != nil {
			return m.fail(at, syntax.Wrap(0, err))
		}
	}
	if m.Sink != nil {
		m.Sink.Moves(moves)
	}
	m.at = at.next
	m.steps++
	return nil
}

// moveByRules makes a line's moves one at a time, and returns them. If one is refused, none is made.
func (m *Machine) moveByRules(o *operands) (moves cube.Sequence, err error) {
	c := m.Cube()
	moves = o.moves
	if o.plan != nil {
		if moves, err = o.plan(c); err != nil {
			return nil, err
		}
	}
	if c, err = m.program.puzzle.Apply(c, moves); err != nil {
		return nil, err
	}
	m.board.set(&c)
	return moves, nil
}

// ErrNeverEnds is the cause of an [*Error] at a loop that is proved to go on for ever.
var ErrNeverEnds = errors.New("this loop never ends")

// explainStop explains why the hot loop cannot run a node.
func (m *Machine) explainStop(at *node) error {
	switch world := m.program.world; at.op {
	case opEndWhile:
		return m.fail(at.target, syntax.Wrap(0, fmt.Errorf("%w: it has come round to a cube that it has had before", ErrNeverEnds)))
	case opEndWhileInWorld:
		return m.fail(at.target, syntax.Wrap(0, fmt.Errorf("%w: it has come round with the same %s as before", ErrNeverEnds, world.State)))
	case opExpect:
		return m.fail(at, m.failedExpectation(at.operands))
	case opAct:
		return m.failedAction(at)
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

// fail turns a fault at a node of the running macro into an error with the call stack.
func (m *Machine) fail(at *node, f *syntax.Fault) error {
	line := at.line()
	e := line.locate(f)
	if syntax.HasArguments(line.Text) {
		e.Expanded = syntax.Substitute(line.Text, at.owner.args)
	}
	const atEachEnd = defaultMaxCalls/2 + 1 // of a deeper stack, the middle is left out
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
