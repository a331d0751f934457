package render

import (
	"image"
	"image/color"
	"maps"
	"math"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
)

// labelCells returns, for each sticker that has room for a character, the cell that lies best within it.
func (v *solid) labelCells() map[cube.Position]image.Point {
	type claim struct {
		cell  image.Point
		count int
	}
	var claims [cube.Positions][]claim
	for y := range v.area.Dy() {
		for x := range v.area.Dx() {
			if p, count := v.stickerIn(image.Pt(x, y)); count >= len(probes)/2 {
				claims[p] = append(claims[p], claim{image.Pt(x, y), count})
			}
		}
	}
	cells := map[cube.Position]image.Point{}
	for p, all := range claims {
		var sum image.Point
		var weight float64
		for _, k := range all {
			sum, weight = sum.Add(k.cell.Mul(k.count)), weight+float64(k.count)
		}
		best := math.Inf(-1)
		for _, k := range all {
			offCentre := math.Hypot(float64(k.cell.X)-float64(sum.X)/weight, 2*(float64(k.cell.Y)-float64(sum.Y)/weight))
			if score := float64(k.count) - offCentre; score > best {
				cells[cube.Position(p)], best = k.cell, score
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
		text, with := v.arrowOn(p), v.labelInk(v.colorIn(cell, p), mark)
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
	way := heading(v.Next, p)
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

// clearance is the room round a caption, without which it would seem to name a face of the net.
var clearance = image.Pt(4, 0)

// caption names the faces that a camera sees, in the corners of its area, if they all are free and
// could not be taken for those of another picture.
func caption(c *canvas, s Scene, camera picture.Camera, area, other image.Rectangle) {
	if area.Empty() {
		return
	}
	const out, aside = 0.88, 0.5 // a point on the circle that holds the body
	centre, radius := area.Min.Add(area.Max).Div(2), min(float64(area.Dx())/2, float64(area.Dy()))
	names := map[image.Point]string{}
	for face := range cube.Faces {
		x, y, toward := camera.Sees(face.Normal())
		if toward < 0.15 {
			continue
		}
		at, inset := image.Pt(centre.X+int(aside*radius), 0), int((float64(area.Dy())-out*radius)/2)
		if x < -0.01 {
			at.X = centre.X - int(aside*radius) - len(face.Name())
		}
		if at.Y = area.Max.Y - 1 - inset; y > 0.01 {
			at.Y = area.Min.Y + inset
		}
		at.X = min(max(at.X, area.Min.X), area.Max.X-len(face.Name()))
		cells := image.Rect(at.X, at.Y, at.X+len(face.Name()), at.Y+1)
		if !cells.In(c.bounds()) || !c.free(image.Rectangle{cells.Min.Sub(clearance), cells.Max.Add(clearance)}) || cells.Overlaps(other.Inset(other.Dy()/5)) {
			return
		}
		names[at] = face.Name()
	}
	for at, name := range names {
		c.write(at.X, at.Y, name, s.tint(greyColor))
	}
}
