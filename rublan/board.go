package rublan

import (
	"encoding/binary"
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
	firstProbe  = firstColor + cell(cube.Faces)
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

// permutation is the effect of a whole sequence, touching only the stickers that it moves.
// A quarter turn has only cycles of four, and any other cycle is made of such.
type permutation []fourCycle

// In a fourCycle each cell takes the sticker of the next. A shorter cycle repeats its last cell.
type fourCycle struct{ a, b, c, d cell }

func newPermutation(moves cube.Sequence) (s permutation) {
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

func (b *board) permute(s permutation) {
	for i := range s {
		f := &s[i]
		b[f.a], b[f.b], b[f.c], b[f.d] = b[f.b], b[f.c], b[f.d], b[f.a]
	}
}

// faceTurn is a face's quarter turn, the commonest line of all, done a word at
// a time: five writes to memory where a shuffle makes twenty.
type faceTurn struct {
	// Each of the sides takes three stickers from the next.
	sides [4]strip
	face  strip
}

// strip is the part of a ring that takes stickers from one ring.
type strip struct {
	mask       uint64
	ring, from cell  // their first cells
	rotation   uint8 // in bits
}

// asFaceTurn reports false for any moves but one quarter turn of a face.
func asFaceTurn(moves cube.Sequence) (faceTurn, bool) {
	if len(moves) != 1 || moves[0].Layer > cube.B || moves[0].Quarters%2 == 0 {
		return faceTurn{}, false
	}
	var strips [cube.Faces]strip
	for p, source := range moves.Permutation() {
		if to, from := cellOf[p], cellOf[source]; to != from {
			s := &strips[to/ringSize]
			s.ring, s.from, s.rotation = to-to%ringSize, from-from%ringSize, uint8(to-from)%ringSize*8
			s.mask |= 0xff << (to % ringSize * 8)
		}
	}
	face := moves[0].Layer.Face()
	turn, side := faceTurn{face: strips[face]}, strips[(face+1)%cube.Faces]
	for i := range turn.sides {
		turn.sides[i], side = side, strips[side.from/ringSize]
	}
	return turn, true
}

func (b *board) turn(t *faceTurn) {
	p, q, r, s := t.sides[0].ring, t.sides[1].ring, t.sides[2].ring, t.sides[3].ring
	first, second, third, fourth := b.ring(p), b.ring(q), b.ring(r), b.ring(s)
	b.setRing(p, t.sides[0].take(first, second))
	b.setRing(q, t.sides[1].take(second, third))
	b.setRing(r, t.sides[2].take(third, fourth))
	b.setRing(s, t.sides[3].take(fourth, first))
	b.setRing(t.face.ring, bits.RotateLeft64(b.ring(t.face.ring), int(t.face.rotation)))
}

// take returns a ring with the strip's stickers from another.
func (s *strip) take(ring, from uint64) uint64 {
	return ring ^ (ring^bits.RotateLeft64(from, int(s.rotation)))&s.mask
}

func (b *board) ring(first cell) uint64 {
	return binary.LittleEndian.Uint64(b[first : int(first)+ringSize])
}

func (b *board) setRing(first cell, ring uint64) {
	binary.LittleEndian.PutUint64(b[first:int(first)+ringSize], ring)
}
