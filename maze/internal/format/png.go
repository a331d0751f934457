package format

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"slices"

	"github.com/cubemaze/cubemaze/maze/internal/bitgrid"
	"github.com/cubemaze/cubemaze/maze/internal/raster"
)

// A picture is read as the grid that a person sees in it, which package raster finds. The way leads from one gap
// in its border to the other. What WritePNG wrote is known by its palette, and has its ends in colour.

func parsePNG(p *parser, file io.Reader) error {
	picture, err := decodePNG(file)
	if err != nil {
		return err
	}
	if p.Format == PNG {
		p.Layout = parseOwnPNG(picture)
	}
	if p.Layout == nil && p.Format != Pixels {
		if err := p.parseDrawing(picture); err != nil {
			return err
		}
	}
	// Without a border there is just one reading, but nothing says where its ends are.
	if p.Format == Pixels || p.Layout == nil && p.Format == PNG && p.opts.givesAnEnd() {
		p.Layout = layoutOf(picture.Bounds().Size(), raster.Dark(picture))
		p.Layout.markTopAndBottom()
		p.note("each pixel is a square, and the dark ones are wall")
	}
	switch {
	case p.Layout == nil:
		return errorf("no closed border can be found in this picture: a PNG is read as a rectangular maze with a wall all round it, " +
			"or with --format pixels as a pixel for each square")
	case !p.hasStart():
		return errorf("no start: the border does not have just two gaps; give --start X,Y")
	case !p.hasFinish():
		return errorf("no finish: the border does not have just two gaps; give --finish X,Y")
	}
	return nil
}

// decodePNG checks the size that the file claims before memory is taken for it.
func decodePNG(file io.Reader) (image.Image, error) {
	const damaged = "the picture is damaged or cut off: %v"
	var header bytes.Buffer
	config, err := png.DecodeConfig(io.TeeReader(io.LimitReader(file, 16<<20), &header))
	if err != nil {
		return nil, errorf(damaged, err)
	}
	if err := bitgrid.CheckSize(config.Width, config.Height); err != nil {
		return nil, errorf("%v", err)
	}
	picture, err := png.Decode(io.MultiReader(&header, file))
	if err != nil {
		return nil, errorf(damaged, err)
	}
	return picture, nil
}

// layoutOf returns a layout whose floor is where isWall does not hold.
func layoutOf(size image.Point, isWall func(x, y int) bool) *Layout {
	m, _ := newLayout(size.X, size.Y) // it is no larger than the picture
	for y := range size.Y {
		for x := range size.X {
			if !isWall(x, y) {
				m.Floor.Add(image.Pt(x, y))
			}
		}
	}
	return m
}

// parseDrawing looks for a grid in the picture. If there is none, the parser is left without a layout.
func (p *parser) parseDrawing(picture image.Image) error {
	size := picture.Bounds().Size()
	analysed := raster.New(picture)
	var grid *candidate
	var err error
	switch p.Format {
	case DarkWalls:
		grid = newCandidate(analysed.DarkWalls())
	case LightWalls:
		grid = newCandidate(analysed.LightWalls())
	default:
		grid, err = chooseWalls(analysed, size)
	}
	if grid == nil {
		return err
	}
	p.Layout = grid.layout

	isPixelPerSquare := grid.Size == size
	if !isPixelPerSquare {
		p.positionHint = "--format pixels counts the picture's pixels"
	}
	if grid.Irregular {
		p.note("no regular grid was found, so each pixel within the border is a square")
	} else if !isPixelPerSquare {
		p.note("%dx%d squares were found in the picture's %dx%d pixels", grid.Size.X, grid.Size.Y, size.X, size.Y)
	}
	if grid.LightWalls {
		p.note("the light lines were taken for walls")
	}
	if grid.OtherColours {
		p.note("squares in other colours than that of the walls were taken for floor")
	}

	m := p.Layout
	leadsDown := isPixelPerSquare && m.firstFloorIn(0) != nowhere && m.firstFloorIn(m.height()-1) != nowhere
	if gaps := m.gaps(); len(gaps) == 2 && !leadsDown {
		p.useGaps(gaps[0], gaps[1])
	} else if leadsDown || p.opts.givesAnEnd() {
		m.markTopAndBottom()
	}
	return nil
}

// markTopAndBottom leads from the first gap in the top row to any in the bottom row.
func (m *Layout) markTopAndBottom() {
	m.Start = m.firstFloorIn(0)
	for x := range m.width() {
		if at := image.Pt(x, m.height()-1); m.Floor.Has(at) {
			m.Finishes.Add(at)
		}
	}
}

// firstFloorIn returns the first floor in row y, or nowhere.
func (m *Layout) firstFloorIn(y int) image.Point {
	for x := range m.width() {
		if at := image.Pt(x, y); m.Floor.Has(at) {
			return at
		}
	}
	return nowhere
}

// A candidate is the grid that a picture has if its walls are dark, or if they are light.
type candidate struct {
	*raster.Grid

	layout *Layout
	gaps   int
}

func newCandidate(grid *raster.Grid) *candidate {
	if grid == nil {
		return nil
	}
	m := layoutOf(grid.Size, grid.IsWall)
	return &candidate{Grid: grid, layout: m, gaps: len(m.gaps())}
}

// borderIsMargin reports whether what the candidate takes for its border is rather the ground around the maze.
func (c *candidate) borderIsMargin(pictureSize image.Point) bool {
	return c.Frame.Size() == pictureSize && c.gaps == 0 && !c.EvenBorder
}

// hasClosedBorder reports whether the border has at most two gaps, which are a small part of it.
func (c *candidate) hasClosedBorder() bool {
	floor, all := c.layout.borderFloor()
	return c.gaps <= 2 && 4*floor <= all
}

// hasWayThrough reports whether the border has two gaps, and a way leads from one to the other.
func (c *candidate) hasWayThrough() bool {
	gaps := c.layout.gaps()
	return len(gaps) == 2 && c.layout.floodFill(gaps[0][0], c.layout.Floor.Has).Has(gaps[1][0])
}

// flaws counts the ways in which the candidate is unlike a maze.
func (c *candidate) flaws(other *candidate, pictureSize image.Point) int {
	hasRing := other.gaps == 0 && other.Frame.In(c.Frame) // a corridor all round, which is the other's border
	count := 0
	for _, isFlaw := range []bool{c.gaps > 2, !c.layout.isConnected(), c.borderIsMargin(pictureSize), hasRing} {
		if isFlaw {
			count++
		}
	}
	return count
}

// chooseWalls tells dark walls from light ones. The floor of a maze looks much like the walls of another, so
// both may have a border; then the one with fewer flaws is taken. It returns nil if neither is a maze.
func chooseWalls(picture *raster.Picture, size image.Point) (*candidate, error) {
	const maxWallShare = 0.62 // light "walls" that cover more are the floor of a room
	dark := newCandidate(picture.DarkWalls())
	if dark != nil && dark.Size == size && dark.gaps > 0 && !dark.Irregular {
		return dark, nil // a pixel for each square, and no ground around it
	}
	light := newCandidate(picture.LightWalls())
	if light == nil || !light.hasClosedBorder() || light.borderIsMargin(size) {
		return dark, nil
	}
	hasTwoGaps := light.gaps == 2
	isTiny := max(light.Size.X, light.Size.Y) < 5
	isCells := light.layout.checkCells() == nil
	switch {
	case isTiny && !hasTwoGaps:
		return dark, nil
	case !isCells && (light.WallShare >= maxWallShare || light.Irregular && !hasTwoGaps):
		return dark, nil
	case dark == nil && (isCells || hasTwoGaps || light.layout.isConnected()):
		return light, nil
	case dark == nil:
		return nil, nil
	case dark.hasWayThrough() && (!hasTwoGaps || !light.HasThinWalls()):
		return dark, nil // whatever is walled off beside that way
	}

	darkFlaws, lightFlaws := dark.flaws(light, size), light.flaws(dark, size)
	// A dark maze without a path, within a margin of one square, may be a flawless light one too.
	// A margin has no gaps, though.
	lightIsNoMargin := light.gaps > 0 && dark.Frame.In(light.Frame)
	mayBeSealedDark := dark.gaps == 2 && !lightIsNoMargin
	switch {
	case lightFlaws <= darkFlaws && light.HasThinWalls(), lightFlaws < darkFlaws && !mayBeSealedDark:
		return light, nil
	case darkFlaws < lightFlaws || darkFlaws == 0:
		return dark, nil
	}
	return nil, ambiguous(Reading{DarkWalls, "the walls are dark"}, Reading{LightWalls, "the walls are light"})
}

// palette is that of WritePNG. An index is a square.
var palette = color.Palette{
	wallSquare:   color.RGBA{0x20, 0x22, 0x2b, 0xff},
	floorSquare:  color.RGBA{0xff, 0xff, 0xff, 0xff},
	startSquare:  color.RGBA{0x3f, 0xc4, 0x63, 0xff},
	finishSquare: color.RGBA{0xff, 0x6b, 0x6b, 0xff},
	pathSquare:   color.RGBA{0x5a, 0xb0, 0xff, 0xff},
}

// parseOwnPNG parses what WritePNG wrote. For any other picture it returns nil.
func parseOwnPNG(picture image.Image) *Layout {
	own, ok := picture.(*image.Paletted)
	if !ok || !slices.Equal(own.Palette, palette) {
		return nil
	}
	first := bytes.IndexByte(own.Pix, byte(startSquare))
	if first < 0 {
		return nil
	}
	scale := 1 // in pixels; the start is one square wide
	for own.ColorIndexAt(first%own.Stride+scale, first/own.Stride) == byte(startSquare) {
		scale++
	}
	if own.Rect.Dx()%scale != 0 || own.Rect.Dy()%scale != 0 {
		return nil
	}
	squareAt := func(x, y int) square { return square(own.ColorIndexAt(x*scale, y*scale)) }
	m := layoutOf(own.Rect.Size().Div(scale), func(x, y int) bool { return squareAt(x, y) == wallSquare })
	for at := range m.Floor.All() {
		if s := squareAt(at.X, at.Y); s == startSquare || s == finishSquare {
			m.set(at, s)
		}
	}
	return m
}

// CheckPNG returns an error if a picture cannot hold the maze.
func CheckPNG(m *Layout) (notes []string, _ error) { return nil, m.checkEndsDiffer() }

// WritePNG draws the maze and the path, at a size that is good to look at.
func WritePNG(w io.Writer, m *Layout, path Path) error {
	const (
		goodSide = 1200    // pixels
		maxScale = 16      // pixels for a square
		large    = 1 << 24 // pixels; packing more of them tightly takes ten times as long
	)
	picture := &lazyImage{
		layout:  m,
		onPath:  m.squaresOf(path),
		scale:   min(max(goodSide/max(m.width(), m.height()), 1), maxScale),
		pixelsY: -1,
	}
	var encoder png.Encoder
	if size := picture.Bounds().Size(); size.X*size.Y > large {
		encoder.CompressionLevel = png.BestSpeed
	}
	return encoder.Encode(w, picture)
}

// A lazyImage is a maze as an [image.PalettedImage]. It holds only the row of pixels that the encoder is at.
type lazyImage struct {
	layout  *Layout
	onPath  *bitgrid.Grid
	scale   int
	pixels  []byte
	pixelsY int
}

func (i *lazyImage) ColorModel() color.Model { return palette }

func (i *lazyImage) Bounds() image.Rectangle {
	return image.Rect(0, 0, i.layout.width()*i.scale, i.layout.height()*i.scale)
}

func (i *lazyImage) At(x, y int) color.Color { return palette[i.ColorIndexAt(x, y)] }

func (i *lazyImage) ColorIndexAt(x, y int) uint8 {
	if y != i.pixelsY {
		i.drawPixels(y)
	}
	return i.pixels[x]
}

func (i *lazyImage) drawPixels(y int) {
	if i.pixels == nil {
		i.pixels = make([]byte, i.Bounds().Dx())
	}
	i.pixelsY = y
	indexes := symbolTable{byte(wallSquare), byte(floorSquare), byte(startSquare), byte(finishSquare), byte(pathSquare)}
	i.layout.drawRow(i.pixels[:i.layout.width()], y/i.scale, indexes, i.onPath)
	// Stretching from the right overwrites no square before it is used.
	for x := len(i.pixels) - 1; x > 0 && i.scale > 1; x-- {
		i.pixels[x] = i.pixels[x/i.scale]
	}
}
