package rublan

import "github.com/cubemaze/cubemaze/rublan/internal/syntax"

// prepare makes the next node ready to run: loaded, compiled and linked.
func (m *Machine) prepare() {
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
		at.op, at.action = m.expand(at.line().Line, at.owner.args)
	}
	if at.op == opLink {
		at.op, at.target = opCall, m.cache.node(address{owner: at.call})
		if at.call.weight() > 0 {
			at.op = opLongCall
		}
	}
}

// expand compiles a line for the arguments of the running macro.
func (m *Machine) expand(written syntax.Line, args []string) (opcode, *action) {
	op, a, f := m.compile(written, args)
	if f != nil {
		f.Offset, f.Reason = max(syntax.NextArgument(written.Text), 0), syntax.MissingArguments(written.Text, args)+f.Reason
		op, a = opFault, &action{fault: f, text: syntax.Substitute(written.Text, args)}
	}
	m.cache.charge(a)
	return op, a
}

func (m *Machine) compile(written syntax.Line, args []string) (opcode, *action, *syntax.Fault) {
	line, f := written.With(args)
	if f != nil {
		return 0, nil, f
	}
	if a := m.long.actions[line.Text]; a != nil {
		return opSlowMove, a, nil
	}
	t := translator{program: m.program}
	op, a, f := t.translate(line)
	if f == nil && len(a.moves) > longSequence {
		f = m.long.keep(a)
	}
	return op, a, f
}

// longLines are the lines of very many moves that arguments have made. They cost too
// much to compile twice, so they outlive the cache, and have the limit of literal lines.
type longLines struct {
	actions map[string]*action
	moves   int
}

func (l *longLines) keep(a *action) *syntax.Fault {
	moves := l.moves + max(len(a.moves), len(a.text)/moveSize)
	if moves > maxScriptMoves {
		return tooManyMoves()
	}
	if l.actions == nil {
		l.actions = map[string]*action{}
	}
	l.actions[a.text], l.moves = a, moves
	return nil
}

func tooManyMoves() *syntax.Fault {
	return syntax.Errorf(0, "the script's lines expand to more than the limit of 10,000,000 moves")
}
