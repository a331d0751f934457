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
	// These are in the camera's coordinates.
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
func (s *Scene) sides(view projection) func(func(*side) bool) {
	still := s.Camera.axes()
	turned := s.Turn.turningAxes(still)
	arrowFace := s.arrowFace()
	seamWidth := thinSeam
	if s.Flat {
		seamWidth = min(max(thinSeam, seamRows*-view.stepY), thickSeam)
	}
	turns := func(cellBox box) bool { return s.Turn.Quarters != 0 && s.Turn.Layer.Holds(cellBox.mover) }
	return func(yield func(*side) bool) {
		var square side
		for cell, cellBox := range s.Body.filled {
			camera := still
			turning := turns(cellBox)
			if turning {
				camera = turned
			}
			for face := range cube.Faces {
				u, v := tangents(face)
				square = side{normal: camera.measure(vectorOf(face.Normal())), turning: turning, seamWidth: seamWidth}
				square.centre = camera.measure(vectorOf(cell)).plus(square.normal.times(0.5))
				next := *s.Body.at(cell.Plus(face.Normal()))
				if square.normal.z*view.distance <= square.normal.dot(square.centre) || next.filled && turns(next) == turning {
					continue
				}
				square.uAxis = camera.measure(vectorOf(u))
				square.vAxis = camera.measure(vectorOf(v))
				s.applySticker(&square, cell, face)
				if face == arrowFace && s.hasArrow(cell, cellBox) {
					square.arrow = newArrow(s.Arrow, cell, face)
				}
				if !yield(&square) {
					return
				}
			}
		}
	}
}

// applySticker gives the side of a cell its sticker and its seam.
func (s *Scene) applySticker(square *side, cell cube.Vector, face cube.Face) {
	cellBox := *s.Body.at(cell)
	sticker := cellBox.sticker(face)
	mark := s.markOf(cellBox, sticker)
	paint := bareColor
	if sticker != NoSticker && (mark != Dimmed || !s.Flat) {
		paint = StickerColor(s.Body.colors[sticker], mark)
	}
	if !s.Flat {
		paint = shaded(paint, lightOn(square.normal))
	}
	square.sample = Sample{paint, sticker, 1 + uint16(cellBox.piece)*uint16(cube.Faces) + uint16(face)}

	square.seam = plasticColor
	square.radius = cornerRadius
	switch mark {
	case Ringed:
		square.seam = RingColor
		square.radius = cornerRadius - ringWidth
	case Pointed:
		square.seam = PointerColor
		square.radius = cornerRadius - ringWidth
	case Unmarked, Dimmed:
	}
	continues := func(way cube.Vector) bool { // a sticker covers all the boxes of its piece
		next := s.Body.at(cell.Plus(way))
		return next.filled && next.piece == cellBox.piece
	}
	extent := func(way cube.Vector) float64 {
		if continues(way) {
			return 0.5
		}
		return 0.5 - square.seamWidth - cornerRadius
	}
	u, v := tangents(face)
	square.uMin, square.uMax = -extent(u.Times(-1)), extent(u)
	square.vMin, square.vMax = -extent(v.Times(-1)), extent(v)
	for i, along := range [...]cube.Vector{u.Times(-1), u} {
		for j, across := range [...]cube.Vector{v.Times(-1), v} {
			square.notches[i][j] = continues(along) && continues(across) && !continues(along.Plus(across))
		}
	}
}

// markOf returns the mark of a sticker or, for a bare side, the one that its whole piece has.
func (s *Scene) markOf(cellBox box, sticker cube.Position) Mark {
	if sticker != NoSticker {
		return s.Marks[sticker]
	}
	least := Pointed
	for _, p := range pieces[cellBox.piece] {
		least = min(least, s.Marks[p])
	}
	return least
}

// colorAt returns the colour of a point.
func (s *side) colorAt(u, v float64) color.RGBA {
	if s.arrow.heads > 0 {
		if outside := s.arrow.outside(u, v); outside < 0 {
			return RingColor
		} else if outside < outlineWidth {
			return plasticColor
		}
	}
	if du, dv := beyond(u, s.uMin, s.uMax), beyond(v, s.vMin, s.vMax); du*du+dv*dv > s.radius*s.radius {
		return s.seam
	}
	if math.Abs(u) > 0.5-s.seamWidth && math.Abs(v) > 0.5-s.seamWidth && s.notches[int(u+1)][int(v+1)] {
		return s.seam
	}
	return s.sample.Color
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
func (s *Scene) hasArrow(cell cube.Vector, cellBox box) bool {
	axis := s.Arrow.Layer.Face().Normal()
	return s.Arrow.Layer.Holds(cellBox.mover) && cell.Dot(axis) == cellBox.mover.Place().Dot(axis)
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
