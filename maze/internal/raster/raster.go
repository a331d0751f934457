// Package raster finds the grid of a maze in a picture, as a person would.
//
// It takes three steps. The main colours say which pixels may be wall (ink.go). The outermost long lines
// of those are the border (frame.go). The usual widths of walls and corridors then cut what is within it
// into squares, either all of one size or as cells between thin walls (cuts.go), and each square must
// come out clearly as wall or as floor.
package raster

import (
	"image"
	"iter"
)

// A Grid is the squares that were found in a picture.
type Grid struct {
	Size   image.Point
	IsWall func(x, y int) bool
	Frame  image.Rectangle // the pixels that it covers
	cover  float64         // the share of those that is wall

	Irregular    bool // no regular grid fits, so each pixel is a square
	LightWalls   bool // the walls are lighter than the floor
	OtherColours bool // some of the floor is in a third colour
}

// HasThinWalls reports whether the walls cover far less than the floor does.
func (g *Grid) HasThinWalls() bool { return g.cover < 0.4 }

// Grids yields the grid with dark walls in a closed border, if there is one, and then that with light walls.
func Grids(picture image.Image) iter.Seq[*Grid] {
	return func(yield func(*Grid) bool) {
		at, size := onWhite(picture), picture.Bounds().Size()
		dark, light := inksOf(at, size)
		for _, ink := range dark {
			if grid := ink.grid(at, size); grid != nil {
				// What fills the picture, a pixel to a square, is not worth a second look.
				if !yield(grid) || grid.Size == size && !grid.Irregular {
					return
				}
				break
			}
		}
		// Light walls must not be dark ones' corridors, nor the paper that something else is drawn on.
		if grid := light.grid(at, size); grid != nil && (grid.HasThinWalls() || grid.Frame.Size() == size && grid.cover < 0.62) {
			grid.LightWalls = true
			yield(grid)
		}
	}
}

// Dark returns a test for the pixels that are darker than middle grey, when the picture lies on white.
func Dark(picture image.Image) func(x, y int) bool {
	at := onWhite(picture)
	return func(x, y int) bool { return at(x, y).lightness() < 128 }
}

func (i ink) grid(at func(x, y int) colour, size image.Point) *Grid {
	if i.wall == i.floor || min(size.X, size.Y) < 3 {
		return nil
	}
	walls := newMask(size, func(x, y int) bool { return i.isWall(at(x, y)) })
	frame, ok := walls.frame()
	if !ok {
		return nil
	}
	walls = walls.within(frame)
	grid := &Grid{Size: frame.Size(), IsWall: walls.at, Frame: frame}
	centre := func(x, y int) (int, int) { return x, y }
	if cuts, squares, isRegular := walls.squares(); squares != nil {
		grid.Size, grid.IsWall, centre = squares.size, squares.at, cuts.centre
	} else {
		grid.Irregular = !isRegular
	}
	grid.cover = walls.share(image.Rectangle{Max: walls.size})
	for y := 0; y < grid.Size.Y && i.hasOthers && !grid.OtherColours && !grid.Irregular; y++ {
		for x := range grid.Size.X {
			px, py := centre(x, y)
			grid.OtherColours = grid.OtherColours || !grid.IsWall(x, y) && at(frame.Min.X+px, frame.Min.Y+py).distance(i.floor) > apart
		}
	}
	return grid
}
