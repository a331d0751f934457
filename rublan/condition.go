package rublan

import "github.com/cubemaze/cubemaze/cube"

// condition is a list of terms, folded from the left. It is evaluated whole:
// a test costs less than the mispredicted branch that would skip it.
type condition []term

type termKind uint8

const (
	stickerTerm termKind = iota
	pieceTerm
	openBracket  // sets the value so far aside
	closeBracket // takes it back, with the bracket's value as the operand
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

// truthTable has the result for a value so far and an operand, each 0 or 1,
// at bit 2*value + operand.
type truthTable uint8

const (
	takeOperand truthTable = 0b1010
	and         truthTable = 0b1000
	or          truthTable = 0b1110
	xor         truthTable = 0b0110
)

func (t truthTable) of(value, operand uint8) uint8 {
	return bit(uint32(t)&(1<<((2*value+operand)&31)) != 0) // in this form it is one bit test
}

// negated returns the table that has NOT before its operand.
func (t truthTable) negated() truthTable { return t&0b0101<<1 | t&0b1010>>1 }

// opposite returns the table that has NOT before its result.
func (t truthTable) opposite() truthTable { return t ^ 0b1111 }

// neverHolds returns the table whose operand is always 0.
func (t truthTable) neverHolds() truthTable { return t&0b0101<<1 | t&0b0101 }

// test returns 1 if the condition holds, else 0.
func (m *Machine) test(c condition) uint8 {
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
			m.setAside[depth] = value
			depth++
		case closeBracket:
			depth--
			value, operand = m.setAside[depth], value
		}
		value = t.logic.of(value, operand)
	}
	return value
}

// pair is a condition on one or two stickers, which needs no loop.
type pair struct {
	want, have [2]cell
	logic      truthTable
}

func (c condition) asPair() (pair, bool) {
	if len(c) == 0 || len(c) > 2 {
		return pair{}, false
	}
	first, last := c[0], c[len(c)-1]
	p := pair{want: [2]cell{first.want.a, last.want.a}, have: [2]cell{first.have.a, last.have.a}}
	for both := range uint8(4) {
		p.logic |= truthTable(last.logic.of(first.logic.of(0, both/2), both%2)) << both
	}
	return p, first.kind == stickerTerm && last.kind == stickerTerm
}

func (b *board) testPiece(t *term) uint8 {
	return bit(b[t.want.a]|b[t.want.b]|b[t.want.c] == b[t.have.a]|b[t.have.b]|b[t.have.c])
}

func (b *board) testPair(p *pair) uint8 {
	return p.logic.of(bit(b[p.want[0]] == b[p.have[0]]), bit(b[p.want[1]] == b[p.have[1]]))
}

func bit(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}

// tested returns the positions that the condition looks at, in order.
func (c condition) tested() []cube.Position {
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
