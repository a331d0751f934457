// Package raster finds the grid of a maze in a picture, as a person would.
//
// It takes three steps:
//
//  1. Thresholding. The main colours give a guess at those of wall and floor, which turns the picture into a
//     mask with a bit for each pixel (colours.go).
//  2. Cropping. The mask's outermost long rows and columns are the maze's border (mask.go).
//  3. Segmentation. The run lengths of wall and floor give the usual widths of walls and corridors. Those cut what
//     is within the border into squares, either all of one size or as cells between thin walls, and each square
//     must come out clearly as wall or as floor (grid.go).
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

// A Picture is an image whose main colours are known. Its walls may be the dark ones or the light ones.
type Picture struct {
	at    func(x, y int) colour
	size  image.Point
	dark  []scheme // the likeliest first
	light scheme
}

// New finds the main colours of a picture. What is transparent lies on white, or on black if nothing would show.
func New(picture image.Image) *Picture {
	p := &Picture{size: picture.Bounds().Size()}
	for _, ground := range []uint32{white, black} {
		p.at = onGround(picture, ground)
		p.dark, p.light = guessSchemes(p.at, p.size)
		if p.light != (scheme{}) {
			break
		}
	}
	return p
}

// DarkWalls returns the grid whose walls are darker than its floor, or nil if they make no border.
func (p *Picture) DarkWalls() *Grid {
	for _, s := range p.dark {
		if grid := p.findGrid(s); grid != nil {
			return grid
		}
	}
	return nil
}

// LightWalls returns the grid whose walls are lighter than its floor, or nil if they make no border.
func (p *Picture) LightWalls() *Grid {
	grid := p.findGrid(p.light)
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

// findGrid returns the grid that the picture has in one scheme of colours, or nil if that shows no border.
func (p *Picture) findGrid(s scheme) *Grid {
	if s.wall == s.floor || min(p.size.X, p.size.Y) < 3 {
		return nil
	}
	walls := newMask(p.size, func(x, y int) bool { return s.isWall(p.at(x, y)) })
	frame, ok := walls.frame()
	if !ok {
		return nil
	}
	walls = walls.crop(frame)
	grid := &Grid{
		Size:       frame.Size(),
		IsWall:     walls.at,
		Frame:      frame,
		WallShare:  walls.wallShare(image.Rectangle{Max: walls.size}),
		EvenBorder: walls.hasEvenBorder(),
	}
	centre := image.Pt // of a square, within the frame
	if cuts, squares, isRegular := walls.squares(); squares != nil {
		grid.Size = squares.size
		grid.IsWall = squares.at
		centre = cuts.centre
	} else {
		grid.Irregular = !isRegular
	}
	if s.hasOtherColours && !grid.Irregular {
		grid.OtherColours = grid.anyFloor(func(x, y int) bool {
			pixel := frame.Min.Add(centre(x, y))
			return p.at(pixel.X, pixel.Y).distance(s.floor) > colourTolerance
		})
	}
	return grid
}

// anyFloor reports whether a square of floor passes a test.
func (g *Grid) anyFloor(test func(x, y int) bool) bool {
	for y := range g.Size.Y {
		for x := range g.Size.X {
			if !g.IsWall(x, y) && test(x, y) {
				return true
			}
		}
	}
	return false
}
