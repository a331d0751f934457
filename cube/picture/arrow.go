package picture

import (
	"math"

	"github.com/cubemaze/cubemaze/cube"
)

// arrowFace returns the face that bears the arrow: of the four that its layer crosses, the one that is seen best.
// It is cube.Unknown if there is no arrow.
func (s *Scene) arrowFace() cube.Face {
	best, most := cube.Unknown, 0.0
	for face := range cube.Faces {
		_, _, out := s.Camera.Sees(face.Normal())
		if s.Arrow.Quarters != 0 && face.Normal().Dot(s.Arrow.Layer.Face().Normal()) == 0 && out > most {
			best, most = face, out
		}
	}
	return best
}

// bearsArrow reports whether a box lies in the arrow's layer. A bulge that reaches out of that turns too, but has none.
func (s *Scene) bearsArrow(cell cube.Vector, k box) bool {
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
	along, across := a.start+u*a.du+v*a.dv, math.Abs(u*a.dv-v*a.du)
	nearest := max(tail-along, along-(tip-headLength), across-shaft)
	for head := range a.heads {
		point := tip - float64(head)*headLength
		nearest = min(nearest, max(point-headLength-along, across-(point-along)*headWidth/headLength))
	}
	return nearest
}
