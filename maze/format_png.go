package maze

import (
	"bytes"
	"image"
	"image/png"
	"io"

	"github.com/cubemaze/cubemaze/maze/internal/raster"
)

// A picture is read as the grid that a person sees in it. The way leads from one gap in its border to the other.

const pngSignature = "\x89PNG\r\n\x1a\n"

func isPNG(head []byte) bool { return bytes.HasPrefix(head, []byte(pngSignature)) }

func readPNG(r *reading, file io.Reader) error {
	picture, err := decodePNG(file)
	if err != nil {
		return err
	}
	seen, frame := &reading{origin: r.origin, opts: r.opts}, picture.Bounds()
	if !seen.readOwnPicture(picture) {
		frame = seen.readDrawing(picture)
	}
	if r.opts.placesAnEnd() && r.takeAsPixels(picture, seen.draft, frame) {
		return nil
	}
	*r = *seen
	switch {
	case r.draft == nil:
		return faultf("no closed border can be found in this picture: a PNG is read as a rectangular maze with a wall all round it, " +
			"or with --start X,Y and --finish X,Y as a pixel for each square")
	case !r.hasStart():
		return faultf("no start: the border does not have just two gaps; give --start X,Y")
	case !r.hasFinish():
		return faultf("no finish: the border does not have just two gaps; give --finish X,Y")
	}
	return nil
}

func decodePNG(file io.Reader) (image.Image, error) {
	const damaged = "the picture is damaged or cut off: %v"
	var header bytes.Buffer
	config, err := png.DecodeConfig(io.TeeReader(io.LimitReader(file, 16<<20), &header))
	if err != nil {
		return nil, faultf(damaged, err)
	}
	if err := CheckSize(config.Width, config.Height); err != nil {
		return nil, faultf("%v", err)
	}
	picture, err := png.Decode(io.MultiReader(&header, file))
	if err != nil {
		return nil, faultf(damaged, err)
	}
	return picture, nil
}

// draftOf returns a draft whose floor is where isWall does not hold. The size is within the limit.
func draftOf(size image.Point, isWall func(x, y int) bool) *Draft {
	d, _ := NewDraft(size.X, size.Y)
	for y := range size.Y {
		for x := range size.X {
			if !isWall(x, y) {
				d.floor.Add(Point{x, y})
			}
		}
	}
	return d
}

// readOwnPicture reads what WritePNG wrote, whose colours mark the ends.
func (r *reading) readOwnPicture(picture image.Image) bool {
	own, ok := picture.(*image.Paletted)
	if !ok || !isOwnPalette(own.Palette) {
		return false
	}
	first := bytes.IndexByte(own.Pix, byte(Start))
	if first < 0 {
		return false
	}
	scale := 1 // the start is one square
	for own.ColorIndexAt(first%own.Stride+scale, first/own.Stride) == byte(Start) {
		scale++
	}
	if own.Rect.Dx()%scale != 0 || own.Rect.Dy()%scale != 0 {
		return false
	}
	r.draft = draftOf(own.Rect.Size().Div(scale), func(x, y int) bool { return own.ColorIndexAt(x*scale, y*scale) == byte(Wall) })
	for p := range r.draft.floor.All() {
		if square := Square(own.ColorIndexAt(p.X*scale, p.Y*scale)); square == Start || square == Finish {
			r.draft.Set(p, square)
		}
	}
	return true
}

// readDrawing looks for a grid in the picture, and returns where it lies. Without one there is no draft.
func (r *reading) readDrawing(picture image.Image) (frame image.Rectangle) {
	var grid *raster.Grid
	for found := range raster.Grids(picture) {
		d := draftOf(found.Size, found.IsWall)
		// Light walls can look like dark ones with the floor between, so they need a way in and out.
		if !found.LightWalls || len(d.gaps()) == 2 && (grid == nil || len(r.draft.gaps()) != 2 || found.HasThinWalls()) {
			r.draft, grid = d, found
		}
	}
	if grid == nil {
		return frame
	}
	isPlain := grid.Size == picture.Bounds().Size()
	switch {
	case grid.Irregular:
		r.doubt("no regular grid was found, so each pixel within the border is a square")
	case !isPlain:
		r.note("%dx%d squares were found in the picture's %dx%d pixels", grid.Size.X, grid.Size.Y, picture.Bounds().Dx(), picture.Bounds().Dy())
	}
	if grid.LightWalls {
		r.doubt("the light lines were taken for walls")
	}
	if grid.OtherColours {
		r.note("squares in other colours than that of the walls were taken for floor")
	}
	if (!isPlain || !r.draft.markTopAndBottom()) && !r.takeGaps() && r.opts.placesAnEnd() {
		r.draft.markTop()
		r.draft.markBottom()
	}
	return grid.Frame
}

// takeAsPixels reads a pixel for each square, if the given ends count pixels. They are taken to, unless
// they fit the grid that was seen and make no sense as pixels: in the margin, or both in one small corner.
func (r *reading) takeAsPixels(picture image.Image, seen *Draft, frame image.Rectangle) bool {
	size, start, finish := picture.Bounds().Size(), r.opts.Start, r.opts.Finish
	if seen != nil && r.opts.check(seen) == nil {
		inMargin := func(p *Point) bool { return p != nil && !image.Point(*p).In(frame) }
		inCorner := start != nil && finish != nil && size.X >= 4*seen.Width()
		if seen.Width() == size.X && seen.Height() == size.Y || inMargin(start) || inMargin(finish) || inCorner {
			return false
		}
	}
	r.draft = draftOf(size, raster.Dark(picture))
	r.draft.markTop()
	r.draft.markBottom()
	if !r.hasStart() || !r.hasFinish() || r.opts.check(r.draft) != nil {
		return false
	}
	if seen != nil {
		r.note("with --start or --finish each pixel is a square, and a margin is floor; without them the picture has %dx%d squares",
			seen.Width(), seen.Height())
	}
	return true
}

// markTopAndBottom leads from the first gap in the top row to any in the bottom row, if both have one.
func (d *Draft) markTopAndBottom() bool {
	if d.markTop() && d.markBottom() {
		return true
	}
	d.start = nowhere
	return false
}

func (d *Draft) markTop() bool {
	for x := 0; x < d.Width() && d.start == nowhere; x++ {
		if d.Open(Point{x, 0}) {
			d.start = Point{x, 0}
		}
	}
	return d.start != nowhere
}

func (d *Draft) markBottom() (found bool) {
	for x := range d.Width() {
		if p := (Point{x, d.Height() - 1}); d.Open(p) {
			d.finishes.Add(p)
			found = true
		}
	}
	return found
}
