package picture

import (
	"math"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
)

// reach is how many cells from its centre a body can reach along an axis.
const reach = 2

// Body is a puzzle as a solid: boxes on a grid of 5x5x5 cells, and the colours of its stickers.
// The zero Body is empty.
type Body struct {
	boxes  [2*reach + 1][2*reach + 1][2*reach + 1]box
	colors [cube.Positions]cube.Color
	radius float64 // of the sphere that it stays in, however it turns
}

// box is what fills a cell. It names pieces by their first stickers.
type box struct {
	filled bool
	// piece gives the box its stickers, and mover is the piece that it turns with. They differ only in a fused block.
	piece, mover cube.Position
}

// pieces holds the stickers of the piece that has each position.
var pieces = func() (all [cube.Positions][]cube.Position) {
	for p := range cube.Positions {
		all[p] = p.Piece()
	}
	return all
}()

// Cube returns the body of an ordinary cube. Its stickers may be [cube.Unknown].
func Cube(c cube.Cube, scheme cube.Scheme) Body {
	b := Body{radius: 1.5 * math.Sqrt(3)}
	for p := range cube.Positions {
		*b.at(p.Place()) = box{true, pieces[p][0], pieces[p][0]}
		b.colors[p] = cube.Colors
		if c[p] < cube.Faces {
			b.colors[p] = scheme[c[p]]
		}
	}
	return b
}

// Puppet returns the body of a Puppet Cube in its true shape. The scheme is that of its grip.
// The corners bulge, and the block is one piece, which has its corner's stickers.
func Puppet(c cube.Cube, scheme cube.Scheme) Body {
	b := Cube(c, scheme)
	grip := puppet.RDB
	b.radius = (reach + 0.5) * math.Sqrt(3)
	if scheme == puppet.RUF.Scheme() {
		grip = puppet.RUF
	}
	for _, corner := range grip.Corners(c) {
		piece := pieces[corner.Stickers[0]][0]
		fused := isBlock(c, corner)
		for i := range 8 {
			switch cell := corner.Low.Plus(cube.Vector{i & 1, i >> 1 & 1, i >> 2}); {
			case bulges(cell):
				*b.at(cell) = box{true, piece, piece}
			case fused:
				b.at(cell).piece = piece
			}
		}
	}
	return b
}

// bulges reports whether a cell lies outside the 3x3x3.
func bulges(cell cube.Vector) bool {
	return slices.Contains(cell[:], reach) || slices.Contains(cell[:], -reach)
}

// isBlock reports whether a corner is flat and matches its centres. Stickers that are still being entered
// may make other corners flat.
func isBlock(c cube.Cube, corner puppet.Corner) bool {
	return !bulges(corner.Low) && !bulges(corner.High) &&
		!slices.ContainsFunc(corner.Stickers[:], func(p cube.Position) bool {
			return c[p] >= cube.Unknown || c[p] != c[p.Face().Center()]
		})
}

// at returns the box in a cell, which is empty beyond the grid.
func (b *Body) at(cell cube.Vector) *box {
	if max(cell[0], cell[1], cell[2]) > reach || min(cell[0], cell[1], cell[2]) < -reach {
		return &box{}
	}
	return &b.boxes[cell[0]+reach][cell[1]+reach][cell[2]+reach]
}

// filled yields the cells that have boxes.
func (b *Body) filled(yield func(cube.Vector, box) bool) {
	for x, plane := range &b.boxes {
		for y, row := range plane {
			for z, cellBox := range row {
				if cellBox.filled && !yield(cube.Vector{x - reach, y - reach, z - reach}, cellBox) {
					return
				}
			}
		}
	}
}

// sticker returns the box's sticker that looks one way, or NoSticker.
func (b box) sticker(face cube.Face) cube.Position {
	for _, p := range pieces[b.piece] {
		if p.Face() == face {
			return p
		}
	}
	return NoSticker
}

// ShownAs returns the sticker that stands for a position in a picture: itself, or a big square of the block.
func (b *Body) ShownAs(p cube.Position) cube.Position { return b.at(p.Place()).sticker(p.Face()) }
