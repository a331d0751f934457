package maze

import (
	"iter"
	"math/bits"
	"slices"
)

// A Set is a set of the squares of one grid. It takes a bit for each square.
type Set struct {
	width, height int
	words         bitmap // the rows end to end, and a spare word
}

// NewSet returns an empty set for a grid of the given size.
func NewSet(width, height int) *Set {
	return &Set{width, height, make(bitmap, width*height/64+2)}
}

// Has reports whether p is in the set. A point outside the grid never is.
func (s *Set) Has(p Point) bool { return s.inside(p) && s.words.bit(s.index(p)) != 0 }

// Add puts p in the set, unless it lies outside the grid.
func (s *Set) Add(p Point) {
	if s.inside(p) {
		s.words.set(s.index(p))
	}
}

// All yields the squares of the set in reading order.
func (s *Set) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for w, word := range s.words {
			for ; word != 0; word &= word - 1 {
				if !yield(s.point(uint32(w*64 + bits.TrailingZeros64(word)))) {
					return
				}
			}
		}
	}
}

func (s *Set) isEmpty() bool {
	return !slices.ContainsFunc(s.words, func(word uint64) bool { return word != 0 })
}

func (s *Set) clone() *Set { return &Set{s.width, s.height, slices.Clone(s.words)} }

func (s *Set) inside(p Point) bool { return uint(p.X) < uint(s.width) && uint(p.Y) < uint(s.height) }

func (s *Set) index(p Point) uint32 { return uint32(p.Y*s.width + p.X) }

func (s *Set) point(i uint32) Point { return Point{int(i) % s.width, int(i) / s.width} }

type bitmap []uint64

func (b bitmap) bit(i uint32) uint64 { return b[i/64] >> (i % 64) & 1 }
func (b bitmap) set(i uint32)        { b[i/64] |= 1 << (i % 64) }
func (b bitmap) clear(i uint32)      { b[i/64] &^= 1 << (i % 64) }

// setWord sets those of the 64 bits from i on that are set in word.
func (b bitmap) setWord(i uint32, word uint64) {
	b[i/64] |= word << (i % 64)
	b[i/64+1] |= word >> (64 - i%64)
}

// word returns the 64 bits from i on.
func (b bitmap) word(i uint32) uint64 { return b[i/64]>>(i%64) | b[i/64+1]<<(64-i%64) }
