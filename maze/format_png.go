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
	if r.format == pngPicture {
		r.draft = ownDraft(picture)
	}
	if r.draft == nil && r.format != pixels {
		if err := r.readDrawing(picture); err != nil {
			return err
		}
	}
	// Without a border there is just one reading, but nothing says where its ends are.
	if r.format == pixels || r.draft == nil && r.format == pngPicture && r.opts.placesAnEnd() {
		r.draft = draftOf(picture.Bounds().Size(), raster.Dark(picture))
		r.draft.markTopAndBottom()
		r.note("each pixel is a square, and the dark ones are wall")
	}
	switch {
	case r.draft == nil:
		return faultf("no closed border can be found in this picture: a PNG is read as a rectangular maze with a wall all round it, " +
			"or with --format pixels as a pixel for each square")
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

// A candidate is the grid that a picture has if its walls are dark, or if they are light.
type candidate struct {
	*raster.Grid

	draft *Draft
	gaps  int
}

func newCandidate(grid *raster.Grid) *candidate {
	if grid == nil {
		return nil
	}
	d := draftOf(grid.Size, grid.IsWall)
	return &candidate{grid, d, len(d.gaps())}
}

// isMargin reports whether what the candidate takes for its border is rather the ground around the maze.
func (c *candidate) isMargin(size image.Point) bool {
	return c.Frame.Size() == size && c.gaps == 0 && !c.EvenBorder
}

// flaws counts the ways in which the candidate is unlike a maze.
func (c *candidate) flaws(other *candidate, size image.Point) (n int) {
	hasRing := other.gaps == 0 && other.Frame.In(c.Frame) // a corridor all round, which is the other's border
	for _, isFlaw := range []bool{c.gaps > 2, c.draft.regions() > 1, c.isMargin(size), hasRing} {
		if isFlaw {
			n++
		}
	}
	return n
}

// chooseWalls tells dark walls from light ones. The floor of a maze looks much like the walls of another, so
// both may have a border. It returns nil if neither has.
func chooseWalls(picture *raster.Picture, size image.Point) (*candidate, error) {
	dark := newCandidate(picture.DarkWalls())
	if dark != nil && dark.Size == size && dark.gaps > 0 && !dark.Irregular {
		return dark, nil // a pixel for each square, and no ground around it
	}
	light := newCandidate(picture.LightWalls())
	if light == nil || light.gaps > 2 || light.isMargin(size) || max(light.Size.X, light.Size.Y) < 5 && light.gaps != 2 {
		return dark, nil
	}
	isCells := light.draft.checkCells() == nil
	if !isCells && (light.Cover >= 0.62 || light.Irregular && light.gaps != 2) {
		return dark, nil // such walls are rather the floor of a room
	}
	if dark == nil {
		if isCells || light.gaps == 2 || light.draft.regions() == 1 {
			return light, nil
		}
		return nil, nil
	}
	darkFlaws, lightFlaws := dark.flaws(light, size), light.flaws(dark, size)
	// A dark maze that lacks only a path, within a margin of one square, is also a flawless light one.
	lacksOnlyAPath := dark.gaps == 2 && dark.draft.regions() == 2
	switch {
	case lightFlaws <= darkFlaws && light.HasThinWalls():
		return light, nil
	case lightFlaws < darkFlaws && (!lacksOnlyAPath || light.gaps > 0 && dark.Frame.In(light.Frame)):
		return light, nil
	case darkFlaws < lightFlaws || darkFlaws == 0:
		return dark, nil
	}
	return nil, ambiguous(Reading{darkWalls, "the walls are dark"}, Reading{lightWalls, "the walls are light"})
}

// readDrawing looks for a grid in the picture. Without one there is no draft.
func (r *reading) readDrawing(picture image.Image) (err error) {
	var grid *candidate
	switch colours := raster.New(picture); r.format {
	case darkWalls:
		grid = newCandidate(colours.DarkWalls())
	case lightWalls:
		grid = newCandidate(colours.LightWalls())
	default:
		grid, err = chooseWalls(colours, picture.Bounds().Size())
	}
	if grid == nil {
		return err
	}
	r.draft = grid.draft
	isPlain := grid.Size == picture.Bounds().Size()
	switch {
	case grid.Irregular:
		r.note("no regular grid was found, so each pixel within the border is a square")
	case !isPlain:
		r.note("%dx%d squares were found in the picture's %dx%d pixels", grid.Size.X, grid.Size.Y, picture.Bounds().Dx(), picture.Bounds().Dy())
	}
	if !isPlain {
		r.otherCount = "--format pixels counts the picture's pixels"
	}
	if grid.LightWalls {
		r.note("the light lines were taken for walls")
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
	return nil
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
