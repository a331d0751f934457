package cubie

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
)

// PositionSet is a set of positions.
type PositionSet uint64

// Only returns the set of one position.
func Only(p cube.Position) PositionSet { return 1 << p }

// Has reports whether the set has a position.
func (s PositionSet) Has(p cube.Position) bool { return s&Only(p) != 0 }

// Count returns how many positions the set has.
func (s PositionSet) Count() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest position of a set that is not empty.
func (s PositionSet) First() cube.Position { return cube.Position(bits.TrailingZeros64(uint64(s))) }

// All yields the positions in order.
func (s PositionSet) All() iter.Seq[cube.Position] {
	return func(yield func(cube.Position) bool) {
		for s != 0 && yield(s.First()) {
			s &= s - 1
		}
	}
}

// Slots returns every position of the slots that the set touches.
func (s PositionSet) Slots() (whole PositionSet) {
	for p := range s.All() {
		whole |= SlotAt(p).Slot()
	}
	return whole
}

// Piece is an edge, a corner or a centre. It also names the slot that is its home.
type Piece uint8

// Pieces is the number of pieces.
const Pieces Piece = 26

// pieceNames has the face of the reference sticker first in each name. Edges and corners are in the order of [cube.Pieces].
var pieceNames = strings.Fields("UR UF UL UB DR DF DL DB FR FL BL BR  UFR UFL UBL UBR DFR DFL DBL DBR  U R F D L B")

// Kind tells edges, corners and centres apart. It is how many stickers they have.
type Kind int

// The kinds of piece.
const (
	Center Kind = 1
	Edge   Kind = 2
	Corner Kind = 3
)

// Kinds lists them.
var Kinds = []Kind{Corner, Edge, Center}

func (k Kind) String() string {
	return [...]string{Center: "centre", Edge: "edge", Corner: "corner"}[k]
}

// Positions returns the positions of all pieces of the kind.
func (k Kind) Positions() PositionSet { return layout.kinds[k] }

// Homes returns the reference position of each slot of the kind. An oriented piece has its reference sticker on one.
func (k Kind) Homes() PositionSet { return layout.kinds[k] & layout.homes }

// faceSet has a bit for each of a piece's faces, and so names it.
type faceSet uint8

// pieceLayout says which positions belong to which piece.
type pieceLayout struct {
	stickers [Pieces][]cube.Position // of each slot, the reference position first
	slots    [Pieces]PositionSet
	slotAt   [cube.Positions]Piece
	byFaces  [1 << cube.Faces]Piece
	kinds    [Corner + 1]PositionSet
	homes    PositionSet // the reference positions of all slots
}

var layout = newPieceLayout()

func newPieceLayout() (l pieceLayout) {
	for p := range cube.Positions {
		var faces faceSet
		for _, sticker := range p.Piece() {
			faces |= 1 << sticker.Face()
		}
		piece := Piece(slices.IndexFunc(pieceNames, func(name string) bool { return facesNamed(name) == faces }))
		l.slotAt[p] = piece
		l.byFaces[faces] = piece
		l.slots[piece] |= Only(p)
		l.kinds[piece.Kind()] |= Only(p)
		if pieceNames[piece][:1] == p.Face().String() {
			l.stickers[piece] = slices.Insert(l.stickers[piece], 0, p)
			l.homes |= Only(p)
		} else {
			l.stickers[piece] = append(l.stickers[piece], p)
		}
	}
	return l
}

// facesNamed returns the faces in a name, or none if a letter is no face or comes twice.
func facesNamed(name string) (faces faceSet) {
	for _, letter := range name {
		face := strings.IndexRune("URFDLB", letter)
		if face < 0 || faces&(1<<face) != 0 {
			return 0
		}
		faces |= 1 << face
	}
	return faces
}

// PieceNamed returns the piece with these face letters, in any order.
func PieceNamed(name string) (Piece, bool) {
	faces := facesNamed(name)
	piece := layout.byFaces[faces]
	return piece, facesNamed(piece.String()) == faces
}

// SlotAt returns the slot that a position belongs to.
func SlotAt(p cube.Position) Piece { return layout.slotAt[p] }

func (p Piece) String() string { return pieceNames[p] }

// Kind returns what kind of piece it is.
func (p Piece) Kind() Kind { return Kind(len(pieceNames[p])) }

// Home returns where the piece's reference sticker belongs.
func (p Piece) Home() cube.Position { return layout.stickers[p][0] }

// Slot returns the positions of the piece's home.
func (p Piece) Slot() PositionSet { return layout.slots[p] }
