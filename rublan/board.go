package rublan

import (
	"encoding/binary"
	"math/bits"

	"github.com/cubemaze/cubemaze/cube"
)

// A board is the cube as the machine keeps it. Each sticker is a byte in which one bit stands for its colour,
// so the colours of a piece, in any order, are the OR of its stickers.
//
//	cells  0 to 47   the six faces, each as the ring of eight stickers around its centre
//	      48 to 53   the centres
//	      54 to 59   the six colours themselves
//	      60 and up  the answers of probes
//
// A ring is one 64-bit word, so turning a face rotates that word. Colours and answers have cells so that every
// test is a comparison of cells. The size lets any cell start a ring without a bounds check.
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

// A permutation is the effect of a whole sequence, as a product of 4-cycles of the stickers that it moves.
// A quarter turn's cycles all have that length, and any other cycle is split or padded to it.
type permutation []fourCycle

// In a fourCycle each cell takes the sticker of the next. A shorter cycle repeats its last cell.
type fourCycle struct{ a, b, c, d cell }

func newPermutation(moves cube.Sequence) (cycles permutation) {
	var seen [cube.Positions]bool
	from := moves.Permutation()
	for start := range cube.Positions {
		cycle := make([]cell, 0, cube.Positions)
		for p := start; !seen[p]; p = from[p] {
			cycle = append(cycle, cellOf[p])
			seen[p] = true
		}
		// The cycle's first sticker moves on by three cells with each 4-cycle, until it stands on the last cell.
		for i, last := 0, len(cycle)-1; i < last; i += 3 {
			cycles = append(cycles, fourCycle{cycle[i], cycle[i+1], cycle[min(i+2, last)], cycle[min(i+3, last)]})
		}
	}
	return cycles
}

func (b *board) permute(cycles permutation) {
	for i := range cycles {
		f := &cycles[i]
		b[f.a], b[f.b], b[f.c], b[f.d] = b[f.b], b[f.c], b[f.d], b[f.a]
	}
}

// A faceTurn is a face's quarter turn, the commonest line of all, done a word at
// a time: five writes to memory where a permutation makes twenty.
type faceTurn struct {
	// Each of the sides takes three stickers from the next.
	sides [4]strip
	face  strip
}

// A strip is those stickers of a ring that a turn replaces, by the stickers of one other ring, rotated.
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
			s.ring = to - to%ringSize
			s.from = from - from%ringSize
			s.rotation = uint8(to-from) % ringSize * 8
			s.mask |= 0xff << (to % ringSize * 8)
		}
	}
	face := moves[0].Layer.Face()
	turn := faceTurn{face: strips[face]}
	side := strips[(face+1)%cube.Faces]
	for i := range turn.sides {
		turn.sides[i] = side
		side = strips[side.from/ringSize]
	}
	return turn, true
}

func (b *board) turn(t *faceTurn) {
	// The loop over the sides is unrolled, so that the four rings stay in registers.
	p := t.sides[0].ring
	q := t.sides[1].ring
	r := t.sides[2].ring
	s := t.sides[3].ring
	first := b.ring(p)
	second := b.ring(q)
	third := b.ring(r)
	fourth := b.ring(s)
	b.setRing(p, t.sides[0].take(first, second))
	b.setRing(q, t.sides[1].take(second, third))
	b.setRing(r, t.sides[2].take(third, fourth))
	b.setRing(s, t.sides[3].take(fourth, first))
	b.setRing(t.face.ring, bits.RotateLeft64(b.ring(t.face.ring), int(t.face.rotation)))
}

// take returns a ring in which the strip is replaced from another ring.
func (s *strip) take(ring, from uint64) uint64 {
	return ring ^ (ring^bits.RotateLeft64(from, int(s.rotation)))&s.mask
}

func (b *board) ring(first cell) uint64 {
	return binary.LittleEndian.Uint64(b[first : int(first)+ringSize])
}

func (b *board) setRing(first cell, ring uint64) {
	binary.LittleEndian.PutUint64(b[first:int(first)+ringSize], ring)
}
