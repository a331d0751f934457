package cube

import (
	"slices"
	"strconv"
	"strings"
)

// Move turns one layer. R2 and R2' are different moves with the same effect,
// because a [Rule] may refuse only one of them.
type Move struct {
	Layer Layer
	// Quarters counts quarter turns: clockwise if positive.
	Quarters int32
}

// Inverse returns the move that takes m back.
func (m Move) Inverse() Move { return Move{m.Layer, -m.Quarters} }

// String returns the move in standard notation.
func (m Move) String() string {
	text := m.Layer.String()
	if amount := max(m.Quarters, -m.Quarters); amount != 1 {
		text += strconv.Itoa(int(amount))
	}
	if m.Quarters < 0 {
		text += "'"
	}
	return text
}

// reduced drops whole turns. A half turn keeps its direction.
func (m Move) reduced() Move {
	m.Quarters %= 4
	if m.Quarters == 3 || m.Quarters == -3 {
		m.Quarters /= -3
	}
	return m
}

// Sequence is a list of moves, made in order.
type Sequence []Move

// Inverse returns the sequence that takes s back.
func (s Sequence) Inverse() Sequence {
	inverse := slices.Clone(s)
	inverse.invert()
	return inverse
}

func (s Sequence) invert() {
	slices.Reverse(s)
	for i, m := range s {
		s[i] = m.Inverse()
	}
}

// WithClockwiseHalves returns s with each R2' as R2, the way that scrambles are written. A [Rule] may tell the two apart.
func (s Sequence) WithClockwiseHalves() Sequence {
	plain := slices.Clone(s)
	for i, m := range plain {
		if m.Quarters == -2 {
			plain[i] = m.Inverse()
		}
	}
	return plain
}

// String returns the moves in standard notation, with spaces between them.
func (s Sequence) String() string {
	words := make([]string, len(s))
	for i, m := range s {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}

// Layer is the part of the cube that a move turns.
type Layer uint8

// The layers, named as in standard notation: faces (in the order of [Face]),
// wide turns, slices, and the whole cube.
const (
	U Layer = iota
	R
	F
	D
	L
	B
	Uw
	Rw
	Fw
	Dw
	Lw
	Bw
	M
	E
	S
	X
	Y
	Z
	// Layers is the number of layers.
	Layers
)

// Each layer turns as one face does, and takes the pieces at these depths
// below that face.
var layerTable = [Layers]struct {
	name      string
	face      Face
	near, far int
}{
	U: {"U", Up, 0, 0}, R: {"R", Right, 0, 0}, F: {"F", Front, 0, 0},
	D: {"D", Down, 0, 0}, L: {"L", Left, 0, 0}, B: {"B", Back, 0, 0},
	Uw: {"Uw", Up, 0, 1}, Rw: {"Rw", Right, 0, 1}, Fw: {"Fw", Front, 0, 1},
	Dw: {"Dw", Down, 0, 1}, Lw: {"Lw", Left, 0, 1}, Bw: {"Bw", Back, 0, 1},
	M: {"M", Left, 1, 1}, E: {"E", Down, 1, 1}, S: {"S", Front, 1, 1},
	X: {"x", Right, 0, 2}, Y: {"y", Up, 0, 2}, Z: {"z", Front, 0, 2},
}

// String returns the layer's name in standard notation.
func (l Layer) String() string { return layerTable[l].name }

// Face returns the face from which the layer's turn looks clockwise.
func (l Layer) Face() Face { return layerTable[l].face }

// Holds reports whether the sticker on a position turns with the layer.
func (l Layer) Holds(p Position) bool {
	depth := 1 - p.Place().Dot(l.Face().Normal())
	return layerTable[l].near <= depth && depth <= layerTable[l].far
}

// IsRotation reports whether the layer is the whole cube.
func (l Layer) IsRotation() bool { return l >= X }

func (l Layer) isSlice() bool { return M <= l && l <= S }

// about returns the layer of the same kind that turns about another face,
// and -1 if its clockwise is that face's anticlockwise, else 1.
func (l Layer) about(face Face) (Layer, int32) {
	for other, kind := range layerTable {
		if kind.face == face && kind.near == layerTable[l].near && kind.far == layerTable[l].far {
			return Layer(other), 1
		}
	}
	other, _ := l.about(face.Opposite())
	return other, -1
}

// turnOfDepths returns the clockwise quarter turn of the pieces from one depth
// below a face to another. It reports false if a cube has no such depths.
func turnOfDepths(face Face, near, far int) (Move, bool) {
	for layer, kind := range layerTable {
		switch {
		case kind.face == face && kind.near == near && kind.far == far:
			return Move{Layer(layer), 1}, true
		case kind.face == face.Opposite() && kind.near == 2-far && kind.far == 2-near:
			return Move{Layer(layer), -1}, true
		}
	}
	return Move{}, false
}

// Permutation says, for each position, where its new sticker comes from.
type Permutation [Positions]Position

// turnPermutations holds the effect of each layer's 0 to 3 clockwise quarter turns.
var turnPermutations = func() (table [Layers][4]Permutation) {
	for layer := range Layers {
		quarter := quarterTurn(layer)
		table[layer][0] = identity()
		for n := 1; n < 4; n++ {
			table[layer][n] = table[layer][n-1].then(&quarter)
		}
	}
	return table
}()

func identity() Permutation {
	var p Permutation
	for position := range Positions {
		p[position] = position
	}
	return p
}

// quarterTurn derives a layer's clockwise turn from the geometry.
func quarterTurn(layer Layer) Permutation {
	p := identity()
	axis := layer.Face().Normal()
	for from := range Positions {
		if layer.Holds(from) {
			face := facing(from.Face().Normal().clockwise(axis))
			p[positionOf(from.Place().clockwise(axis), face)] = from
		}
	}
	return p
}

// then returns the effect of p followed by q.
func (p *Permutation) then(q *Permutation) Permutation {
	var both Permutation
	for to, from := range q {
		both[to] = p[from]
	}
	return both
}

func (m Move) permutation() *Permutation { return &turnPermutations[m.Layer][m.Quarters&3] }

// Permutation returns the effect of the whole sequence, so that it can be
// applied in one step.
func (s Sequence) Permutation() Permutation {
	p := identity()
	for _, m := range s {
		p = p.then(m.permutation())
	}
	return p
}
