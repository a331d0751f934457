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
func (s *Scene) sides(l projection) func(func(*side) bool) {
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
			camera := still
			turning := turns(k)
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
				d.uAxis = camera.measure(vectorOf(u))
				d.vAxis = camera.measure(vectorOf(v))
				s.applySticker(&d, cell, face)
				if face == arrowFace && s.hasArrow(cell, k) {
					d.arrow = newArrow(s.Arrow, cell, face)
				}
				if !yield(&d) {
					return
				}
			}
		}
	}
}

// applySticker gives the side of a cell its sticker and its seam.
func (s *Scene) applySticker(d *side, cell cube.Vector, face cube.Face) {
	k := *s.Body.at(cell)
	sticker := k.sticker(face)
	mark := s.markOf(k, sticker)
	paint := bareColor
	if sticker != NoSticker && (mark != Dimmed || !s.Flat) {
		paint = StickerColor(s.Body.colors[sticker], mark)
	}
	if !s.Flat {
		paint = shaded(paint, lightOn(d.normal))
	}
	d.sample = Sample{paint, sticker, 1 + uint16(k.piece)*uint16(cube.Faces) + uint16(face)}

	d.seam = plasticColor
	d.radius = cornerRadius
	switch mark {
	case Ringed:
		d.seam = RingColor
		d.radius = cornerRadius - ringWidth
	case Pointed:
		d.seam = PointerColor
		d.radius = cornerRadius - ringWidth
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
	d.uMin = -extent(u.Times(-1))
	d.uMax = extent(u)
	d.vMin = -extent(v.Times(-1))
	d.vMax = extent(v)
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

// arrowFace returns the face that bears the arrow: of the four that its layer crosses, the one that is seen best.
// It is cube.Unknown if there is no arrow.
func (s *Scene) arrowFace() cube.Face {
	best := cube.Unknown
	most := 0.0
	for face := range cube.Faces {
		_, _, out := s.Camera.Sees(face.Normal())
		if s.Arrow.Quarters != 0 && face.Normal().Dot(s.Arrow.Layer.Face().Normal()) == 0 && out > most {
			best = face
			most = out
		}
	}
	return best
}

// hasArrow reports whether a box lies in the arrow's layer. A bulge that reaches out of that turns too, but has none.
func (s *Scene) hasArrow(cell cube.Vector, k box) bool {
	axis := s.Arrow.Layer.Face().Normal()
	return s.Arrow.Layer.Holds(k.mover) && cell.Dot(axis) == k.mover.Place().Dot(axis)
}

// arrow is the part of a move's arrow that lies on one side. The whole runs along a row of three.
type arrow struct {
	heads  int     // two for a half turn; none where there is no arrow
	du, dv float64 // the way that it points
	start  float64 // how far along the row the side's centre lies
}

func newArrow(m cube.Move, cell cube.Vector, face cube.Face) arrow {
	way := vectorOf(face.Normal()).cross(vectorOf(m.Layer.Face().Normal()))
	if m.Quarters < 0 {
		way = way.times(-1)
	}
	u, v := tangents(face)
	return arrow{2 - int(m.Quarters&1), way.dot(vectorOf(u)), way.dot(vectorOf(v)), way.dot(vectorOf(cell))}
}

// outside returns about how far a point lies outside the arrow; it is negative within.
func (a arrow) outside(u, v float64) float64 {
	const tail, tip, headLength, headWidth, shaft = -1.15, 1.3, 0.55, 0.3, 0.075
	along := a.start + u*a.du + v*a.dv
	across := math.Abs(u*a.dv - v*a.du)
	nearest := max(tail-along, along-(tip-headLength), across-shaft)
	for head := range a.heads {
		point := tip - float64(head)*headLength
		nearest = min(nearest, max(point-headLength-along, across-(point-along)*headWidth/headLength))
	}
	return nearest
}
