package rublan

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file evaluates conditions. condition_compile.go makes them from text.

// A condition is a compiled condition: a list of terms, each of which compares cells of the board.
//
// What the board cannot tell, such as whether a goal holds, is found out first by a probe. Its answer is put
// into a spare cell, which a term then compares like a sticker. So a plain condition pays for none of this.
type condition struct {
	terms  termList
	probes []probe
}

// A probe asks whether a goal holds or, if it has no goal, what a [World] senses.
type probe struct {
	goal *goal.Goal
	Sense
	// negated is set if NOT stands before it.
	negated bool
}

// maxProbes is the most probes in one condition. Each needs a cell of the board.
const maxProbes = 100

// evaluate returns 1 if the condition holds, else 0.
func (m *Machine) evaluate(c *condition) uint8 {
	if len(c.terms) == 1 && m.world != nil && len(c.probes) == 1 { // most of a world's conditions
		return c.terms[0].logic.of(0, bit(m.world.Sense(c.probes[0].Sense)))
	}
	for i := range c.probes {
		var holds bool
		if p := &c.probes[i]; p.goal != nil {
			holds = p.goal.Holds(m.Cube())
		} else {
			holds = m.world.Sense(p.Sense)
		}
		m.board[firstProbe+cell(i)] = bit(holds) // a term compares it with the first colour, whose bit is 1
	}
	return m.test(c.terms)
}

// failedExpectation explains an EXPECT line that does not hold.
func (m *Machine) failedExpectation(o *operands) *syntax.Fault {
	var wrong []string
	for _, p := range o.probes {
		if p.goal == nil || p.negated {
			continue
		}
		for _, piece := range p.goal.Wrong(m.Cube()) {
			if !slices.Contains(wrong, piece) {
				wrong = append(wrong, piece)
			}
		}
	}
	f := syntax.Wrap(0, errors.New(syntax.Clip(o.text, 200)+" does not hold"))
	if len(wrong) > 0 {
		f.Reason += fmt.Sprintf(": %s %s wrong", english.WordSeries(wrong, "and"), english.PluralWord(len(wrong), "is", "are"))
	}
	return f
}

// termList is a list of terms, folded from the left. There is no short-circuit evaluation:
// a test costs less than the mispredicted branch that would skip it.
type termList []term

type termKind uint8

const (
	stickerTerm  termKind = iota // compares two cells
	pieceTerm                    // compares two sets of cells
	openBracket                  // pushes the value so far
	closeBracket                 // pops it, and has the bracket's value as its operand
)

// term is one operand with the operator before it.
type term struct {
	kind  termKind
	logic truthTable
	// want and have are the cells to compare.
	want, have cells
}

// cells are a sticker or a piece. With fewer than three, the last is repeated.
type cells struct{ a, b, c cell }

func cellsOf(list ...cell) cells {
	last := len(list) - 1
	return cells{list[0], list[min(1, last)], list[last]}
}

// A truthTable is a binary operator. Bit 2*value + operand is its result for the value so far and an operand.
type truthTable uint8

const (
	takeOperand truthTable = 0b1010 // ignores the value so far, as the first term must
	and         truthTable = 0b1000
	or          truthTable = 0b1110
	xor         truthTable = 0b0110
)

// of applies the operator.
func (t truthTable) of(value, operand uint8) uint8 {
	return bit(uint32(t)&(1<<((2*value+operand)&31)) != 0) // in this form it is one bit test
}

// negated returns the table that has NOT before its operand.
func (t truthTable) negated() truthTable { return t&0b0101<<1 | t&0b1010>>1 }

// opposite returns the table that has NOT before its result.
func (t truthTable) opposite() truthTable { return t ^ 0b1111 }

// neverHolds returns the table whose operand is always 0.
func (t truthTable) neverHolds() truthTable { return t&0b0101<<1 | t&0b0101 }

// test returns 1 if the terms hold, else 0. Their probes must have been answered.
func (m *Machine) test(c termList) uint8 {
	var value, depth uint8
	b := &m.board
	for i := range c {
		t := &c[i]
		var operand uint8
		switch t.kind {
		case stickerTerm:
			operand = bit(b[t.want.a] == b[t.have.a])
		case pieceTerm:
			operand = b.testPiece(t)
		case openBracket:
			m.bracketStack[depth] = value
			depth++
		case closeBracket:
			depth--
			operand = value
			value = m.bracketStack[depth]
		}
		value = t.logic.of(value, operand)
	}
	return value
}

// stickerPair is a condition on one or two stickers, which needs no loop.
type stickerPair struct {
	want, have [2]cell
	logic      truthTable
}

// asStickerPair merges one or two tests of stickers into one truth table, and reports false for any other terms.
func (c termList) asStickerPair() (stickerPair, bool) {
	if len(c) == 0 || len(c) > 2 {
		return stickerPair{}, false
	}
	first := c[0]
	last := c[len(c)-1]
	p := stickerPair{want: [2]cell{first.want.a, last.want.a}, have: [2]cell{first.have.a, last.have.a}}
	for both := range uint8(4) {
		p.logic |= truthTable(last.logic.of(first.logic.of(0, both/2), both%2)) << both
	}
	return p, first.kind == stickerTerm && last.kind == stickerTerm
}

// testPiece compares two sets of colours. Each colour is a bit, so their order does not matter.
func (b *board) testPiece(t *term) uint8 {
	return bit(b[t.want.a]|b[t.want.b]|b[t.want.c] == b[t.have.a]|b[t.have.b]|b[t.have.c])
}

func (b *board) testPair(p *stickerPair) uint8 {
	return p.logic.of(bit(b[p.want[0]] == b[p.have[0]]), bit(b[p.want[1]] == b[p.have[1]]))
}

func bit(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}

// tested returns the positions that the condition looks at, in order.
func (c termList) tested() []cube.Position {
	var looked [len(board{})]bool
	for _, t := range c {
		for _, at := range []cell{t.want.a, t.want.b, t.want.c, t.have.a, t.have.b, t.have.c} {
			looked[at] = looked[at] || t.kind <= pieceTerm
		}
	}
	var positions []cube.Position
	for p := range cube.Positions {
		if looked[cellOf[p]] {
			positions = append(positions, p)
		}
	}
	return positions
}

// Condition is a condition that stands outside a script, such as a breakpoint's.
type Condition struct {
	condition condition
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
	c, f := t.compileCondition(text, 0)
	if f != nil {
		line := sourceLine{place: Place{"condition", 1}, source: text}
		return Condition{}, line.locate(f)
	}
	return Condition{condition: c}, nil
}

// Holds reports whether a condition holds for the cube as it stands and the
// arguments of the running macro. It is false if they make it malformed.
func (m *Machine) Holds(c Condition) bool {
	if c.pattern != "" && !m.Done() {
		t := translator{program: m.program}
		c.condition, _ = t.compileCondition(syntax.Substitute(c.pattern, m.at.owner.args), 0)
	}
	return m.evaluate(&c.condition) == 1
}
