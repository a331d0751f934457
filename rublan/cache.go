package rublan

import (
	"strings"

	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file specialises macros for their arguments.
//
// A machine never runs a program's instructions directly. It copies a macro, once for each list of arguments,
// into nodes that point to one another. A line with $0 in it is compiled when its node is first reached,
// and the result stays in the node, so a hot loop parses no text.

// An invocation is a macro with its arguments. It never changes.
type invocation struct {
	macro *macro
	args  []string
}

// longArgumentBytes returns the size of the arguments if they are very long, and else 0.
// Only long ones are counted, so that ordinary calls need no bookkeeping.
func (i *invocation) longArgumentBytes() (bytes int) {
	const longArguments = 256
	for _, arg := range i.args {
		bytes += len(arg)
	}
	if bytes < longArguments {
		return 0
	}
	return bytes
}

// A node is an instruction in one machine's copy of a macro, for one list of
// arguments. The machine rewrites it as it goes: a line that is not compiled yet is
// compiled the first time it is reached, and a call is linked to its callee.
type node struct {
	op opcode
	*operands
	// next is the line below, and target is where a jump or a call goes.
	next, target *node
	address
}

// An address identifies a node without pointing into the cache, so it stays valid when that is dropped.
type address struct {
	owner *invocation
	index int
}

func (a address) line() *sourceLine { return a.owner.macro.line(a.index) }

func (a address) place() Place { return a.owner.macro.file.place(a.owner.macro.code[a.index].line) }

// cacheKey identifies one page of a macro for one list of arguments.
type cacheKey struct {
	macro *macro
	args  string
	page  int
}

// pageSize is how many instructions are copied at a time, so that calling a huge macro
// copies only the part that runs.
const pageSize = 512

// Sizes in bytes, near enough to bound the cache.
const (
	cacheSize = 16 << 20
	nodeSize  = 48
	entrySize = 400 // a list of arguments or a line's operands, with its small parts
	moveSize  = 8
	termSize  = 8
	pieceSize = 32
	goalSize  = 20_000
)

// cache holds a machine's copies of macros. When it is full the machine drops
// them all, which needs no bookkeeping in the hot loop.
type cache struct {
	pages       map[cacheKey][]node
	size, limit int
}

func newCache(p *Program) cache {
	return cache{pages: map[cacheKey][]node{}, limit: cacheSize + 2*nodeSize*p.size}
}

// node returns the copy of an instruction, and makes its page if need be.
func (c *cache) node(at address) *node {
	var args strings.Builder
	for _, arg := range at.owner.args {
		args.WriteString(arg)
		args.WriteByte('\n')
	}
	key := cacheKey{at.owner.macro, args.String(), at.index / pageSize}
	page, ok := c.pages[key]
	if !ok {
		page = copyPage(at.owner, key.page*pageSize)
		c.pages[key] = page
		c.size += entrySize + len(key.args) + nodeSize*len(page)
	}
	return &page[at.index%pageSize]
}

// copyPage makes the nodes for one page of a macro. A link that leaves the page leads to an opLoad.
func copyPage(owner *invocation, first int) []node {
	code := owner.macro.code[first:]
	page := make([]node, min(len(code), pageSize))
	link := func(index int) *node {
		if first <= index && index < first+len(page) {
			return &page[index-first]
		}
		return &node{op: opLoad, address: address{owner, index}}
	}
	for i, in := range code[:len(page)] {
		page[i] = node{op: in.op, operands: in.operands, address: address{owner, first + i}}
		if in.op != opReturn {
			page[i].next = link(first + i + 1)
		} else if owner.longArgumentBytes() > 0 {
			page[i].op = opLongReturn
		}
		if in.jump != noJump {
			page[i].target = link(int(in.jump))
		}
	}
	return page
}

// charge adds the memory of a newly compiled line to the cache's size.
func (c *cache) charge(o *operands) {
	c.size += entrySize + len(o.text) + termSize*cap(o.terms) + pieceSize*(cap(o.shown)+cap(o.actions)) + goalSize*len(o.goals())
	if len(o.moves) <= longSequence { // see longMoveLines
		c.size += moveSize * cap(o.moves)
	}
}

// prepare makes the next node ready to run: loaded, compiled and linked.
func (m *Machine) prepare() {
	if m.cache.size > m.cache.limit {
		m.cache = newCache(m.program)
		m.Restore(m.Save()) // replaces the pointers into the old cache
	}
	if len(m.calls) == 0 && m.outer != nil {
		m.resume(m.outer)
	}
	if m.at.op == opLoad {
		*m.at = *m.cache.node(m.at.address) // in place, so that the nodes that point here need no lookup next time
	}
	at := m.at
	if at.op == opCompile {
		at.op, at.operands = m.expand(at.line().Line, at.owner.args)
	}
	if at.op == opLink {
		at.op = opCall
		at.target = m.cache.node(address{owner: at.call})
		if at.call.longArgumentBytes() > 0 {
			at.op = opLongCall
		}
	}
}

// expand compiles a line for the arguments of the running macro. If they spoil it, the result is opFault.
func (m *Machine) expand(written syntax.Line, args []string) (opcode, *operands) {
	op, o, f := m.compileLine(written, args)
	if f != nil {
		f.Offset = max(syntax.NextArgument(written.Text), 0)
		f.Reason = syntax.MissingArguments(written.Text, args) + f.Reason
		op = opFault
		o = &operands{fault: f, text: syntax.Substitute(written.Text, args)}
	}
	m.cache.charge(o)
	return op, o
}

func (m *Machine) compileLine(written syntax.Line, args []string) (opcode, *operands, *syntax.Fault) {
	line, f := written.WithArguments(args)
	if f != nil {
		return 0, nil, f
	}
	if o := m.long.byText[line.Text]; o != nil {
		return opSlowMove, o, nil
	}
	t := translator{program: m.program}
	op, o, f := t.translate(line)
	if f == nil && len(o.moves) > longSequence {
		f = m.long.keep(o)
	}
	return op, o, f
}

// longMoveLines are the lines of very many moves that arguments have made. They cost too
// much to compile twice, so they outlive the cache, and have the limit of literal lines.
type longMoveLines struct {
	byText map[string]*operands
	moves  int
}

func (l *longMoveLines) keep(o *operands) *syntax.Fault {
	moves := l.moves + max(len(o.moves), len(o.text)/moveSize)
	if moves > maxScriptMoves {
		return tooManyMoves()
	}
	if l.byText == nil {
		l.byText = map[string]*operands{}
	}
	l.byText[o.text] = o
	l.moves = moves
	return nil
}

func tooManyMoves() *syntax.Fault {
	return syntax.Errorf(0, "the script's lines expand to more than the limit of 10,000,000 moves")
}
