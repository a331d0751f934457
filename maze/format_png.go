package maze

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"slices"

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
	frame := picture.Bounds()
	r.draft = ownDraft(picture)
	if r.draft == nil {
		frame = r.readDrawing(picture)
	}
	if pixels, ok := r.asPixels(picture, frame); ok {
		*r = pixels
	}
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

// ownDraft reads what WritePNG wrote, whose colours mark the ends. For any other picture it returns nil.
func ownDraft(picture image.Image) *Draft {
	own, ok := picture.(*image.Paletted)
	if !ok || !slices.Equal(own.Palette, palette) {
		return nil
	}
	first := bytes.IndexByte(own.Pix, byte(Start))
	if first < 0 {
		return nil
	}
	scale := 1 // the start is one square
	for own.ColorIndexAt(first%own.Stride+scale, first/own.Stride) == byte(Start) {
		scale++
	}
	if own.Rect.Dx()%scale != 0 || own.Rect.Dy()%scale != 0 {
		return nil
	}
	d := draftOf(own.Rect.Size().Div(scale), func(x, y int) bool { return own.ColorIndexAt(x*scale, y*scale) == byte(Wall) })
	for p := range d.floor.All() {
		if square := Square(own.ColorIndexAt(p.X*scale, p.Y*scale)); square == Start || square == Finish {
			d.Set(p, square)
		}
	}
	return d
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
	d := r.draft
	leadsDown := isPlain && d.firstGapIn(0) != nowhere && d.firstGapIn(d.Height()-1) != nowhere
	if gaps := d.gaps(); len(gaps) == 2 && !leadsDown {
		r.takeGaps(gaps[0], gaps[1])
	} else if leadsDown || r.opts.placesAnEnd() {
		d.markTopAndBottom()
	}
	return grid.Frame
}

// asPixels reads the picture again with a pixel for each square, if the given ends count pixels. They are taken to,
// unless they fit the grid that was seen in the frame and make no sense as pixels: in the margin, or both in one small corner.
func (r *reading) asPixels(picture image.Image, frame image.Rectangle) (_ reading, ok bool) {
	size, seen, start, finish := picture.Bounds().Size(), r.draft, r.opts.Start, r.opts.Finish
	if !r.opts.placesAnEnd() {
		return reading{}, false
	}
	if seen != nil && r.opts.check(seen) == nil {
		inMargin := func(p *Point) bool { return p != nil && !image.Point(*p).In(frame) }
		inCorner := start != nil && finish != nil && size.X >= 4*seen.Width()
		if seen.Width() == size.X && seen.Height() == size.Y || inMargin(start) || inMargin(finish) || inCorner {
			return reading{}, false
		}
	}
	pixels := reading{origin: origin{format: pngPicture}, opts: r.opts, draft: draftOf(size, raster.Dark(picture))}
	pixels.draft.markTopAndBottom()
	if seen != nil {
		pixels.note("with --start or --finish each pixel is a square, and a margin is floor; without them the picture has %dx%d squares",
			seen.Width(), seen.Height())
	}
	return pixels, pixels.hasBothEnds()
}

// markTopAndBottom leads from the first gap in the top row to any in the bottom row.
func (d *Draft) markTopAndBottom() {
	d.start = d.firstGapIn(0)
	for p := (Point{0, d.Height() - 1}); p.X < d.Width(); p.X++ {
		if d.Open(p) {
			d.finishes.Add(p)
		}
	}
}

// firstGapIn returns the first floor in row y, or nowhere.
func (d *Draft) firstGapIn(y int) Point {
	for p := (Point{0, y}); p.X < d.Width(); p.X++ {
		if d.Open(p) {
			return p
		}
	}
	return nowhere
}
