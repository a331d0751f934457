package picture

import (
	"image/color"
	"math"

	"github.com/cubemaze/cubemaze/cube"
)

// The look of a side, in boxes.
const (
	// The plastic at each edge is thinSeam wide. Where colours cannot be blended, that would break up in a coarse
	// frame, so there it is seamRows of samples, up to thickSeam.
	thinSeam, thickSeam, seamRows = 0.065, 0.1, 1.8

	cornerRadius = 0.11
	ringWidth    = 0.07  // beyond the seam, which it covers too
	outlineWidth = 0.045 // round an arrow
)

// side is one square of a box. Its points are u and v, from -0.5 to 0.5.
type side struct {
	// As the camera measures them:
	centre, normal, uAxis, vAxis vector
	turning                      bool

	sample    Sample // within the seam
	seam      color.RGBA
	seamWidth float64
	// The sticker is all that lies within radius of the rectangle from uMin, vMin to uMax, vMax.
	uMin, uMax, vMin, vMax, radius float64
	// notches tells, for low and high u and v, whether the sticker bends round that corner, as an L does.
	notches [2][2]bool
	arrow   arrow
}

// tangents returns two directions along a face.
func tangents(face cube.Face) (u, v cube.Vector) {
	n := face.Normal()
	return cube.Vector{n[1], n[2], n[0]}, cube.Vector{n[2], n[0], n[1]}
}

// sides yields the sides that no neighbour covers and that face the eye.
func (s *Scene) sides(l lens) func(func(*side) bool) {
	still := s.Camera.axes()
	carried := s.Turn.carried(still)
	arrowFace := s.arrowFace()
	seamWidth := thinSeam
	if s.Flat {
		seamWidth = min(max(thinSeam, seamRows*-l.stepY), thickSeam)
	}
	turns := func(k box) bool { return s.Turn.Quarters != 0 && s.Turn.Layer.Holds(k.mover) }
	return func(yield func(*side) bool) {
		var d side
		for cell, k := range s.Body.filled {
			camera, turning := still, turns(k)
			if turning {
				camera = carried
			}
			for face := range cube.Faces {
				u, v := tangents(face)
				d = side{normal: camera.measure(vectorOf(face.Normal())), turning: turning, seamWidth: seamWidth}
				d.centre = camera.measure(vectorOf(cell)).plus(d.normal.times(0.5))
				next := *s.Body.at(cell.Plus(face.Normal()))
				if d.normal.z*l.distance <= d.normal.dot(d.centre) || next.filled && turns(next) == turning {
					continue
				}
				d.uAxis, d.vAxis = camera.measure(vectorOf(u)), camera.measure(vectorOf(v))
				s.dress(&d, cell, face)
				if face == arrowFace && s.bearsArrow(cell, k) {
					d.arrow = newArrow(s.Arrow, cell, face)
				}
				if !yield(&d) {
					return
				}
			}
		}
	}
}

// dress gives the side of a cell its sticker and its seam.
func (s *Scene) dress(d *side, cell cube.Vector, face cube.Face) {
	k := *s.Body.at(cell)
	sticker := k.sticker(face)
	mark, paint := s.markOf(k, sticker), bareColor
	if sticker != NoSticker && (mark != Dimmed || !s.Flat) {
		paint = StickerColor(s.Body.colors[sticker], mark)
	}
	if !s.Flat {
		paint = shaded(paint, lightOn(d.normal))
	}
	d.sample = Sample{paint, sticker, 1 + uint16(k.piece)*uint16(cube.Faces) + uint16(face)}

	d.seam, d.radius = plasticColor, cornerRadius
	switch mark {
	case Ringed:
		d.seam, d.radius = RingColor, cornerRadius-ringWidth
	case Pointed:
		d.seam, d.radius = PointerColor, cornerRadius-ringWidth
	case Unmarked, Dimmed:
	}
	runsOn := func(way cube.Vector) bool { // a sticker covers all the boxes of its piece
		next := s.Body.at(cell.Plus(way))
		return next.filled && next.piece == k.piece
	}
	extent := func(way cube.Vector) float64 {
		if runsOn(way) {
			return 0.5
		}
		return 0.5 - d.seamWidth - cornerRadius
	}
	u, v := tangents(face)
	d.uMin, d.uMax, d.vMin, d.vMax = -extent(u.Times(-1)), extent(u), -extent(v.Times(-1)), extent(v)
	for i, along := range [...]cube.Vector{u.Times(-1), u} {
		for j, across := range [...]cube.Vector{v.Times(-1), v} {
			d.notches[i][j] = runsOn(along) && runsOn(across) && !runsOn(along.Plus(across))
		}
	}
}

// markOf returns the mark of a sticker or, for a bare side, the one that its whole piece has.
func (s *Scene) markOf(k box, sticker cube.Position) Mark {
	if sticker != NoSticker {
		return s.Marks[sticker]
	}
	least := Pointed
	for _, p := range pieces[k.piece] {
		least = min(least, s.Marks[p])
	}
	return least
}

// colorAt returns the colour of a point.
func (d *side) colorAt(u, v float64) color.RGBA {
	if d.arrow.heads > 0 {
		if outside := d.arrow.outside(u, v); outside < 0 {
			return RingColor
		} else if outside < outlineWidth {
			return plasticColor
		}
	}
	if du, dv := beyond(u, d.uMin, d.uMax), beyond(v, d.vMin, d.vMax); du*du+dv*dv > d.radius*d.radius {
		return d.seam
	}
	if math.Abs(u) > 0.5-d.seamWidth && math.Abs(v) > 0.5-d.seamWidth && d.notches[int(u+1)][int(v+1)] {
		return d.seam
	}
	return d.sample.Color
}

// beyond returns how far x lies outside a range.
func beyond(x, low, high float64) float64 {
	switch {
	case x < low:
		return low - x
	case x > high:
		return x - high
	}
	return 0
}
