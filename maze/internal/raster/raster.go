// Package raster finds the grid of a maze in a picture, as a person would.
//
// It takes three steps. The main colours say which pixels may be wall (ink.go). The outermost long lines
// of those are the border (frame.go). The usual widths of walls and corridors then cut what is within it
// into squares, either all of one size or as cells between thin walls (cuts.go), and each square must
// come out clearly as wall or as floor.
package raster

import "image"

// A Grid is the squares that were found in a picture.
type Grid struct {
	Size      image.Point
	IsWall    func(x, y int) bool
	Frame     image.Rectangle // the pixels that it covers
	WallShare float64         // the share of those that is wall

	Irregular    bool // no regular grid fits, so each pixel is a square
	EvenBorder   bool // the border is about as thick as the other walls
	LightWalls   bool // the walls are lighter than the floor
	OtherColours bool // some of the floor is in a third colour
}

// HasThinWalls reports whether the walls cover far less than the floor does.
func (g *Grid) HasThinWalls() bool { return g.WallShare < 0.4 }

// A Picture is an image whose main colours are known.
type Picture struct {
	at    func(x, y int) colour
	size  image.Point
	dark  []ink
	light ink
}

// New finds the main colours of a picture. What is transparent lies on white, or on black if nothing would show.
func New(picture image.Image) *Picture {
	p := &Picture{size: picture.Bounds().Size()}
	for _, ground := range []uint32{white, black} {
		p.at = onGround(picture, ground)
		p.dark, p.light = inksOf(p.at, p.size)
		if p.light != (ink{}) {
			break
		}
	}
	return p
}

// DarkWalls returns the grid whose walls are darker than its floor, or nil if they make no border.
func (p *Picture) DarkWalls() *Grid {
	for _, ink := range p.dark {
		if grid := ink.grid(p.at, p.size); grid != nil {
			return grid
		}
	}
	return nil
}

// LightWalls returns the grid whose walls are lighter than its floor, or nil if they make no border.
func (p *Picture) LightWalls() *Grid {
	grid := p.light.grid(p.at, p.size)
	if grid != nil {
		grid.LightWalls = true
	}
	return grid
}

// Dark returns a test for the pixels that are darker than middle grey, when the picture lies on white.
func Dark(picture image.Image) func(x, y int) bool {
	at := onGround(picture, white)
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
	grid := &Grid{Size: frame.Size(), IsWall: walls.at, Frame: frame, EvenBorder: walls.hasEvenBorder()}
	centre := func(x, y int) (int, int) { return x, y }
	if cuts, squares, isRegular := walls.squares(); squares != nil {
		grid.Size, grid.IsWall, centre = squares.size, squares.at, cuts.centre
	} else {
		grid.Irregular = !isRegular
	}
	grid.WallShare = walls.share(image.Rectangle{Max: walls.size})
	for y := 0; y < grid.Size.Y && i.hasOthers && !grid.OtherColours && !grid.Irregular; y++ {
		for x := range grid.Size.X {
			px, py := centre(x, y)
			grid.OtherColours = grid.OtherColours || !grid.IsWall(x, y) && at(frame.Min.X+px, frame.Min.Y+py).distance(i.floor) > apart
		}
	}
	return grid
}
