// Package bitgrid is a two-dimensional bit set, with a bit for each square of a maze.
//
// The readers fill it and the search takes it over, both 64 squares at a time, which is why a maze of
// millions of squares is solved in milliseconds.
package bitgrid

import (
	"fmt"
	"image"
	"iter"
	"math/bits"
	"slices"
)

// The limits of a grid. The one on rows keeps a very thin maze from costing far more than its squares.
const (
	MaxSquares = 1 << 28
	MaxRows    = 1 << 24
)

// The limits as a message names them.
const (
	SquareLimit = "the limit of 2^28 (268,435,456) squares"
	RowLimit    = "the limit of 2^24 (16,777,216) rows"
)

// CheckSize returns an error if a maze cannot have this size.
func CheckSize(width, height int) error {
	switch {
	case width < 1 || height < 1:
		return fmt.Errorf("a maze of %dx%d has no squares", width, height)
	case width > MaxSquares/height:
		return fmt.Errorf("a maze of %dx%d is past %s", width, height, SquareLimit)
	case height > MaxRows:
		return fmt.Errorf("a maze of %dx%d is past %s", width, height, RowLimit)
	}
	return nil
}

// A Grid is a set of the squares of a rectangle.
type Grid struct {
	width, height int
	words         []uint64 // the rows end to end, without padding
}

// wordsFor includes a spare word, so that 64 bits can be read from any square on.
func wordsFor(squares int) int { return squares/64 + 2 }

// New returns an empty grid.
func New(width, height int) *Grid {
	return &Grid{width: width, height: height, words: make([]uint64, wordsFor(width*height))}
}

// NewGrowing returns a grid without rows, with room for [Grid.AppendRow] to add about so many squares.
func NewGrowing(width, squares int) *Grid {
	return &Grid{width: width, words: make([]uint64, 0, wordsFor(squares))}
}

// AppendRow adds a row at the bottom. Each word holds 64 of its squares, the leftmost in the lowest bit.
func (g *Grid) AppendRow(row []uint64) {
	y := g.height
	g.height++
	length := wordsFor(g.width * g.height)
	if length > cap(g.words) {
		g.words = slices.Grow(g.words, length)
	}
	g.words = g.words[:length]
	for i, word := range row {
		g.AddWord(image.Pt(64*i, y), word)
	}
}

// Width returns the number of squares in a row.
func (g *Grid) Width() int { return g.width }

// Height returns the number of rows.
func (g *Grid) Height() int { return g.height }

// Contains reports whether p lies within the rectangle.
func (g *Grid) Contains(p image.Point) bool {
	return uint(p.X) < uint(g.width) && uint(p.Y) < uint(g.height)
}

func (g *Grid) index(p image.Point) uint { return uint(p.Y*g.width + p.X) }

// Has reports whether p is in the set. A point outside the rectangle never is.
func (g *Grid) Has(p image.Point) bool {
	i := uint(p.Y*g.width + p.X) // a call of index would keep Has's callers from being inlined
	return g.Contains(p) && g.words[i/64]&(1<<(i%64)) != 0
}

// Add puts p in the set, unless it lies outside the rectangle.
func (g *Grid) Add(p image.Point) {
	if i := g.index(p); g.Contains(p) {
		g.words[i/64] |= 1 << (i % 64)
	}
}

// Remove takes p out of the set. It writes only if p is there, so the untouched pages of a large set take no memory.
func (g *Grid) Remove(p image.Point) {
	if i := g.index(p); g.Has(p) {
		g.words[i/64] &^= 1 << (i % 64)
	}
}

// Word returns 64 squares of a row, with p in the lowest bit. Those past the end of the row are 0.
func (g *Grid) Word(p image.Point) uint64 {
	i := g.index(p)
	word := g.words[i/64]>>(i%64) | g.words[i/64+1]<<(64-i%64)
	return word & g.rowMask(p)
}

// AddWord adds the squares of a word, as [Grid.Word] would return it. Those past the end of the row are ignored.
func (g *Grid) AddWord(p image.Point, word uint64) {
	i := g.index(p)
	word &= g.rowMask(p)
	g.words[i/64] |= word << (i % 64)
	g.words[i/64+1] |= word >> (64 - i%64)
}

// rowMask has a bit for each of the 64 squares from p on that lie within its row.
func (g *Grid) rowMask(p image.Point) uint64 { return ^uint64(0) >> max(p.X+64-g.width, 0) }

// All yields the squares of the set in reading order.
func (g *Grid) All() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for w, word := range g.words {
			for ; word != 0; word &= word - 1 {
				i := w*64 + bits.TrailingZeros64(word)
				if !yield(image.Pt(i%g.width, i/g.width)) {
					return
				}
			}
		}
	}
}

// IsEmpty reports whether the set has no square.
func (g *Grid) IsEmpty() bool {
	return !slices.ContainsFunc(g.words, func(word uint64) bool { return word != 0 })
}

// Clone returns a copy.
func (g *Grid) Clone() *Grid {
	return &Grid{width: g.width, height: g.height, words: slices.Clone(g.words)}
}
