package cube

import (
	"strconv"
	"strings"
)

// Face is a side of the cube. As the value of a sticker, it is the side
// where that sticker belongs.
type Face uint8

// The faces, in the order of a state string.
const (
	Up Face = iota
	Right
	Front
	Down
	Left
	Back
	// Unknown is a sticker that has not been entered.
	Unknown
)

// Faces is the number of faces, so that "for face := range Faces" visits each.
const Faces Face = 6

const faceLetters = "URFDLB?"

// Each face's outward direction, and the directions of its rows and columns.
var faceTable = [Faces]struct {
	code, name          string
	normal, right, down Vector
}{
	Up:    {"TO", "top", Vector{0, 1, 0}, Vector{1, 0, 0}, Vector{0, 0, 1}},
	Right: {"RI", "right", Vector{1, 0, 0}, Vector{0, 0, -1}, Vector{0, -1, 0}},
	Front: {"FR", "front", Vector{0, 0, 1}, Vector{1, 0, 0}, Vector{0, -1, 0}},
	Down:  {"BO", "bottom", Vector{0, -1, 0}, Vector{1, 0, 0}, Vector{0, 0, -1}},
	Left:  {"LE", "left", Vector{-1, 0, 0}, Vector{0, 0, 1}, Vector{0, -1, 0}},
	Back:  {"BA", "back", Vector{0, 0, -1}, Vector{-1, 0, 0}, Vector{0, -1, 0}},
}

// String returns the face's letter in standard notation, or "?".
func (f Face) String() string { return string(faceLetters[min(f, Unknown)]) }

// Code returns the face's name in Rublan, such as "TO".
func (f Face) Code() string { return faceTable[f].code }

// Name returns the face's name in words, such as "top".
func (f Face) Name() string { return faceTable[f].name }

// Opposite returns the face on the other side.
func (f Face) Opposite() Face { return (f + 3) % Faces }

// Normal returns the direction in which the face looks.
func (f Face) Normal() Vector { return faceTable[f].normal }

// At returns the position with an index from 0 to 8 on this face.
func (f Face) At(index int) Position { return Position(int(f)*9 + index) }

// Center returns the position in the middle of this face.
func (f Face) Center() Position { return f.At(4) }

// Position is one of the places for a sticker, counted as in a state string.
type Position uint8

// Positions is the number of positions.
const Positions Position = 54

// ParsePosition reads a name such as "FR2", in any letter case.
func ParsePosition(name string) (Position, bool) {
	if len(name) != 3 || name[2] < '0' || name[2] > '8' {
		return 0, false
	}
	for face := range Faces {
		if strings.EqualFold(name[:2], face.Code()) {
			return face.At(int(name[2] - '0')), true
		}
	}
	return 0, false
}

// String returns the position's name, such as "FR2".
func (p Position) String() string { return p.Face().Code() + strconv.Itoa(p.Index()) }

// Face returns the face that the position lies on.
func (p Position) Face() Face { return Face(p / 9) }

// Index returns the position's number on its face, from 0 to 8.
func (p Position) Index() int { return int(p % 9) }

// Place returns where the piece that owns the position stands.
func (p Position) Place() Vector {
	face := faceTable[p.Face()]
	row, column := p.Index()/3-1, p.Index()%3-1
	return face.normal.Plus(face.right.Times(column)).Plus(face.down.Times(row))
}

// Piece returns the one, two or three positions of the piece that owns p.
func (p Position) Piece() []Position {
	place := p.Place()
	piece := make([]Position, 0, 3)
	for face := range Faces {
		if place.Dot(face.Normal()) == 1 {
			piece = append(piece, positionOf(place, face))
		}
	}
	return piece
}

// positionOf returns the sticker that the piece at a place shows on a face.
func positionOf(place Vector, face Face) Position {
	row := place.Dot(faceTable[face].down) + 1
	column := place.Dot(faceTable[face].right) + 1
	return face.At(row*3 + column)
}

// Vector is a direction or a place: x to the right, y up, z to the front.
// The pieces stand at -1, 0 and 1 on each axis.
type Vector [3]int

// Plus returns the sum of two vectors.
func (v Vector) Plus(w Vector) Vector { return Vector{v[0] + w[0], v[1] + w[1], v[2] + w[2]} }

// Times returns the vector scaled by n.
func (v Vector) Times(n int) Vector { return Vector{v[0] * n, v[1] * n, v[2] * n} }

// Dot returns the scalar product.
func (v Vector) Dot(w Vector) int { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }

// clockwise turns v by a quarter about a unit axis that points at the viewer.
func (v Vector) clockwise(axis Vector) Vector {
	cross := Vector{v[1]*axis[2] - v[2]*axis[1], v[2]*axis[0] - v[0]*axis[2], v[0]*axis[1] - v[1]*axis[0]}
	return cross.Plus(axis.Times(v.Dot(axis)))
}

// facing returns the face that looks in a direction along an axis.
func facing(normal Vector) Face {
	face := Up
	for face.Normal() != normal {
		face++
	}
	return face
}
