package puppet

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
)

// Validate returns nil if turning the solved puzzle can give c, and otherwise a
// [*cube.StateError] with the cause: a broken block, overlapping corners, an
// island shape, or anything that an ordinary cube is refused for.
//
// There are no further causes: every reachable shape can have its like corners
// in any order, and its edges in any state that an ordinary cube allows.
func (g Grip) Validate(c cube.Cube) error {
	broken := g.checkBlock(c)
	if fault, ok := errors.AsType[*cube.StateError](c.Validate(g.Scheme())); ok {
		if broken != nil {
			fault.Reason += "; " + broken.Reason
			fault.Positions = append(fault.Positions, broken.Positions...)
		}
		return fault
	}
	if broken != nil {
		return broken
	}
	return g.checkShape(c)
}

// checkBlock compares the stickers that lie between the red, blue and yellow
// centres with those centres. It passes over unknown stickers.
func (g Grip) checkBlock(c cube.Cube) *cube.StateError {
	var wrong []cube.Position
	for _, p := range g.block(c) {
		if c[p] != cube.Unknown && c[p] != c[p.Face().Center()] {
			wrong = append(wrong, p)
		}
	}
	if wrong == nil {
		return nil
	}
	scheme := g.Scheme()
	p := wrong[0]
	return &cube.StateError{
		Reason: fmt.Sprintf("the red-blue-yellow block is broken: %v must be %s",
			p, scheme[c[p.Face().Center()]].Name()),
		Positions: wrong,
	}
}

// block returns the positions of the block's twelve stickers, or nothing if
// the centres do not tell where it is.
func (g Grip) block(c cube.Cube) (positions []cube.Position) {
	var corner cube.Vector
	raised := shapes.RaisedIn(g.Scheme())
	for side := range cube.Faces {
		if center := c[side.Center()]; center < cube.Faces && raised[center] == 0 {
			corner = corner.Plus(side.Normal())
		}
	}
	if corner[0]*corner[1]*corner[2] == 0 {
		return nil
	}
	for p := range cube.Positions {
		place := p.Place()
		if place.Dot(corner) == place.Dot(place) && c[p.Face().Center()] < cube.Faces {
			positions = append(positions, p)
		}
	}
	return positions
}

func (g Grip) checkShape(c cube.Cube) error {
	geometry := shapes.SharedGeometry()
	corners := g.Corners(c)
	if a, b, overlap := geometry.Overlap(geometry.Stickers.Shape(&c, shapes.RaisedIn(g.Scheme()))); overlap {
		return &cube.StateError{
			Reason: fmt.Sprintf("the %s corner at %v and the %s corner at %v overlap",
				corners[a].Name(), corners[a].Stickers[1], corners[b].Name(), corners[b].Stickers[1]),
			Positions: slices.Concat(corners[a].Stickers[:], corners[b].Stickers[:]),
		}
	}
	upright, _ := shapes.Upright(c, g.Scheme())
	shape := shapes.ShapeOf(&upright)
	if _, found := shapes.Reachable().Find(shape); !found {
		return &cube.StateError{Reason: fmt.Sprintf(
			"this shape lies on an island of %d, from which no turns lead to the cube shape",
			len(shapes.Explore(shape).Shapes))}
	}
	return nil
}
