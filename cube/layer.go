package cube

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
