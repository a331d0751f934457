package render

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"sync/atomic"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
)

// Shape is the kind of body that a cube's stickers belong to.
type Shape uint8

// The shapes.
const (
	CubeShape Shape = iota
	PuppetShape
)

// Pose is one moment of the animation that leads to a scene's state. The zero Pose is that state, at rest.
type Pose struct {
	// Earlier takes the scene's stickers back to where they were before the turn.
	Earlier *cube.Permutation
	Turn    picture.Turn
}

// solid is the three-dimensional picture of a scene, as one camera sees it in an area of cells.
type solid struct {
	Scene

	shape Shape
	seen  picture.Scene
	area  image.Rectangle
	frame *picture.Frame
}

// spareFrame is kept for the next solid, because a frame is large and one is needed fifty times a second.
// A sync.Pool would lose it to the collector, and keep one for each processor.
var spareFrame atomic.Pointer[picture.Frame]

// newSolid renders a scene into a frame of samples. The caller gives the frame back with release.
func newSolid(s Scene, shape Shape, pose Pose, camera picture.Camera, area image.Rectangle) *solid {
	v := &solid{Scene: s, shape: shape, area: area, frame: cmp.Or(spareFrame.Swap(nil), new(picture.Frame))}
	v.seen = picture.Scene{Camera: camera, Turn: pose.Turn, Marks: s.marks(), Flat: s.Palette != AllColors}
	if pose.Earlier != nil {
		v.goBack(pose.Earlier)
	}
	v.seen.Body = picture.Cube(v.Cube, s.Scheme)
	if shape == PuppetShape {
		// Only one corner reaches as far as a frame allows for, and seldom sideways, so the frame may overhang.
		overhang := image.Pt((min(area.Dx(), 2*area.Dy())+10)/20, (area.Dy()+10)/20)
		v.seen.Body = picture.Puppet(v.Cube, s.Scheme)
		v.area = image.Rectangle{area.Min.Sub(overhang), area.Max.Add(overhang)}
	}
	v.ringShownStickers()
	if !s.labelled() && !v.small() {
		v.seen.Arrow = v.Next
		if shape == CubeShape { // bulges may hide most of a painted arrow, so they keep their characters too
			v.Next = cube.Move{}
		}
	}

	per := image.Pt(samplesPerCell, samplesPerCell) // samples in a cell
	if s.plain() {
		per = image.Pt(2, 4)
	}
	v.frame.Width = v.area.Dx() * per.X
	v.frame.Height = v.area.Dy() * per.Y
	v.frame.Tall = 2 * float64(per.X) / float64(per.Y)
	v.frame.Draw(&v.seen)
	return v
}

// goBack puts the stickers and their marks where they were before a turn. The cursor and the next move
// belong to the state after it, so they are hidden.
func (v *solid) goBack(earlier *cube.Permutation) {
	marks := v.seen.Marks
	for to, from := range earlier {
		v.seen.Marks[to] = marks[from]
	}
	v.Cube = v.Cube.Permute(earlier)
	v.Cursor = nil
	v.Next = cube.Move{}
}

// ringShownStickers rings the cursor. The Puppet Cube's block shows several stickers as one square, which gets their rings.
func (v *solid) ringShownStickers() {
	if v.Cursor != nil {
		v.Cursor = new(v.seen.Body.ShownAs(*v.Cursor))
		v.seen.Marks[*v.Cursor] = picture.Pointed
	}
	for p, mark := range v.seen.Marks {
		if shown := v.seen.Body.ShownAs(cube.Position(p)); mark >= picture.Ringed {
			v.seen.Marks[shown] = max(mark, v.seen.Marks[shown])
		}
	}
}

func (v *solid) release() { spareFrame.Store(v.frame) }

func (v *solid) draw(c *canvas) {
	if v.plain() {
		traceDots(c, v.frame, v.area.Min)
	} else {
		fitBlocks(c, v.frame, v.area.Min, v.Palette)
	}
	if v.labelled() || v.Next.Quarters != 0 || v.Cursor != nil || v.small() && len(v.Marked)+len(v.Shown) > 0 {
		v.annotate(c)
	}
}

// small reports whether a ring or a painted arrow would be too thin to be seen.
func (v *solid) small() bool { return v.area.Dy() < [...]int{CubeShape: 16, PuppetShape: 26}[v.shape] }

// probes are points spread over a cell, in eighths.
var probes = [...]image.Point{{2, 3}, {6, 5}, {6, 3}, {2, 5}, {2, 1}, {6, 1}, {2, 7}, {6, 7}}

// probe returns the sample at a point of a cell, which is counted from the area's corner.
func (v *solid) probe(cell, eighths image.Point) picture.Sample {
	at := cell.Mul(8).Add(eighths)
	return v.frame.At(at.X*v.frame.Width/(8*v.area.Dx()), at.Y*v.frame.Height/(8*v.area.Dy()))
}

// stickerIn returns the sticker that covers most of a cell, and how many of the probes hit it.
func (v *solid) stickerIn(cell image.Point) (most cube.Position, count int) {
	var counts [picture.NoSticker + 1]uint8
	for _, point := range probes {
		p := v.probe(cell, point).Sticker
		counts[p]++
		if p != picture.NoSticker && int(counts[p]) > count {
			most = p
			count = int(counts[p])
		}
	}
	return most, count
}

// labelCells returns, for each sticker that has room for a character, the cell that lies best within it.
func (v *solid) labelCells() map[cube.Position]image.Point {
	type candidate struct {
		cell  image.Point
		count int
	}
	var candidates [cube.Positions][]candidate
	for y := range v.area.Dy() {
		for x := range v.area.Dx() {
			if p, count := v.stickerIn(image.Pt(x, y)); count >= len(probes)/2 {
				candidates[p] = append(candidates[p], candidate{image.Pt(x, y), count})
			}
		}
	}
	cells := map[cube.Position]image.Point{}
	for p, all := range candidates {
		var sum image.Point
		var weight float64
		for _, k := range all {
			sum = sum.Add(k.cell.Mul(k.count))
			weight += float64(k.count)
		}
		best := math.Inf(-1)
		for _, k := range all {
			offCentre := math.Hypot(float64(k.cell.X)-float64(sum.X)/weight, 2*(float64(k.cell.Y)-float64(sum.Y)/weight))
			if score := float64(k.count) - offCentre; score > best {
				cells[cube.Position(p)] = k.cell
				best = score
			}
		}
	}
	return cells
}

// annotate writes labels, arrows, marks and the cursor on the stickers.
func (v *solid) annotate(c *canvas) {
	cells := v.labelCells()
	if v.Cursor != nil {
		v.showThrough(c, cells)
	}
	for p, cell := range cells {
		mark := v.seen.Marks[p]
		text := v.arrowOn(p)
		with := v.labelInk(v.colorIn(cell, p), mark)
		switch {
		case v.atCursor(p) && (!v.labelled() || v.Cube[p] >= cube.Unknown):
			text = "◆"
		case text != "":
		case v.labelled():
			text = v.label(p, 1)
		case v.small():
			text = markGlyph(mark)
		}
		c.write(v.area.Min.X+cell.X, v.area.Min.Y+cell.Y, text, with)
	}
}

// showThrough points to the cursor's sticker if that has no cell, because a bulge covers it or it is too small.
func (v *solid) showThrough(c *canvas, cells map[cube.Position]image.Point) {
	_, seen := cells[*v.Cursor]
	if at, facing := v.frame.Locate(&v.seen, *v.Cursor); facing && !seen {
		cell := image.Pt(at.X*v.area.Dx()/v.frame.Width, at.Y*v.area.Dy()/v.frame.Height)
		maps.DeleteFunc(cells, func(_ cube.Position, other image.Point) bool { return other == cell })
		c.write(v.area.Min.X+cell.X, v.area.Min.Y+cell.Y, "◇", v.labelInk(picture.PointerColor, picture.Pointed))
	}
}

// colorIn returns the colour that a sticker has in a cell: as it is lit, where pictures have light.
func (v *solid) colorIn(cell image.Point, p cube.Position) color.RGBA {
	if !v.seen.Flat {
		for _, point := range probes {
			sample := v.probe(cell, point)
			if paint := sample.Color; sample.Sticker == p && paint != black && paint != picture.PointerColor && paint != picture.RingColor {
				return paint
			}
		}
	}
	return v.color(p, v.seen.Marks[p])
}

// arrowOn returns the arrow along which the next move carries a sticker across the screen, or nothing.
func (v *solid) arrowOn(p cube.Position) string {
	way := travel(v.Next, p)
	if way == (image.Point{}) {
		return ""
	}
	face := p.Face()
	x, y, _ := v.seen.Camera.Sees(face.At(4 + way.X + 3*way.Y).Place().Plus(face.Normal().Times(-1)))
	if v.Next.Quarters%2 == 0 {
		return string([]rune("⇉⇈⇇⇊")[sector(x, y, 4)])
	}
	return string([]rune("→↗↑↖←↙↓↘")[sector(x, y, 8)])
}

// sector returns which of some directions is nearest, counted anticlockwise from the right.
func sector(x, y float64, count int) int {
	return (int(math.Round(math.Atan2(y, x)/(2*math.Pi)*float64(count))) + count) % count
}

// captionMargin is the room round a caption, without which it would seem to name a face of the net.
var captionMargin = image.Pt(4, 0)

// caption names the faces that a camera sees, in the corners of its area, if they all are free and
// could not be taken for those of another picture.
func caption(c *canvas, s Scene, shape Shape, camera picture.Camera, area, other image.Rectangle) {
	if area.Empty() {
		return
	}
	// A caption stands so many radii of the body upwards and sideways. The Puppet Cube's corners reach further.
	const out = 0.88
	aside := [...]float64{CubeShape: 0.5, PuppetShape: 0.63}[shape]
	centre := area.Min.Add(area.Max).Div(2)
	radius := min(float64(area.Dx())/2, float64(area.Dy()))
	names := map[image.Point]string{}
	for face := range cube.Faces {
		x, y, toward := camera.Sees(face.Normal())
		if toward < 0.15 {
			continue
		}
		at := image.Pt(centre.X+int(aside*radius), 0)
		inset := int((float64(area.Dy()) - out*radius) / 2)
		if x < -0.01 {
			at.X = centre.X - int(aside*radius) - len(face.Name())
		}
		at.Y = area.Max.Y - 1 - inset
		if y > 0.01 {
			at.Y = area.Min.Y + inset
		}
		at.X = min(max(at.X, area.Min.X), area.Max.X-len(face.Name()))
		cells := image.Rect(at.X, at.Y, at.X+len(face.Name()), at.Y+1)
		withMargin := image.Rectangle{cells.Min.Sub(captionMargin), cells.Max.Add(captionMargin)}
		if !cells.In(c.bounds()) || !c.free(withMargin) || cells.Overlaps(other.Inset(other.Dy()/5)) {
			return
		}
		names[at] = face.Name()
	}
	for at, name := range names {
		c.write(at.X, at.Y, name, s.tint(greyColor))
	}
}
