package rublan

import (
	"math/bits"

	"github.com/cubemaze/cubemaze/cube"
)

// board is the cube as the machine keeps it. A sticker is one bit, so the
// colours of a piece in any order are the OR of its stickers.
//
// First come the six faces, each as the ring of eight stickers around its
// centre, so that turning a face rotates a word. Then come the centres, and
// then the six colours themselves and the answers of probes, so that every test
// compares cells. The rest is room that lets any cell start a ring without a bounds check.
type board [256 + ringSize]uint8

// cell is an index into a board.
type cell uint8

const (
	ringSize    = 8
	firstCenter = ringSize * cell(cube.Faces)
	firstColor  = cell(cube.Positions)
	firstAnswer = firstColor + cell(cube.Faces)
)

// cellOf says where a board keeps each position.
var cellOf = func() (cells [cube.Positions]cell) {
	for face := range cube.Faces {
		cells[face.Center()] = firstCenter + cell(face)
		for i, index := range [ringSize]int{0, 1, 2, 5, 8, 7, 6, 3} {
			cells[face.At(index)] = cell(int(face)*ringSize + i)
		}
	}
	return cells
}()

// stickers is the part of a board that moves.
type stickers [cube.Positions]uint8

func (b *board) stickers() *stickers { return (*stickers)(b[:]) }

func (b *board) set(c *cube.Cube) {
	for p, face := range c {
		b[cellOf[p]] = 1 << (face & 7)
	}
	for face := range cube.Faces {
		b[firstColor+cell(face)] = 1 << face
	}
}

func (b *board) cube() (c cube.Cube) {
	for p, at := range &cellOf {
		c[p] = cube.Face(bits.TrailingZeros8(b[at]))
	}
	return c
}

// shuffle is the effect of a whole sequence, touching only the stickers that it moves.
// A quarter turn has only cycles of four, and any other cycle is made of such.
type shuffle []fourCycle

// In a fourCycle each cell takes the sticker of the next. A shorter cycle repeats its last cell.
type fourCycle struct{ a, b, c, d cell }

func newShuffle(moves cube.Sequence) (s shuffle) {
	var seen [cube.Positions]bool
	from := moves.Permutation()
	for start := range cube.Positions {
		cycle := make([]cell, 0, cube.Positions)
		for p := start; !seen[p]; p = from[p] {
			cycle, seen[p] = append(cycle, cellOf[p]), true
		}
		// The cycle's first sticker is handed on, three cells at a time, until it stands on the last.
		for i, last := 0, len(cycle)-1; i < last; i += 3 {
			s = append(s, fourCycle{cycle[i], cycle[i+1], cycle[min(i+2, last)], cycle[min(i+3, last)]})
		}
	}
	return s
}

func (b *board) shuffle(s shuffle) {
	for i := range s {
		f := &s[i]
		b[f.a], b[f.b], b[f.c], b[f.d] = b[f.b], b[f.c], b[f.d], b[f.a]
	}
}
