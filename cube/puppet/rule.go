package puppet

import (
	"fmt"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
)

// BlockedError is why a quarter turn cannot be made.
type BlockedError struct {
	// Corners are the two corners that would collide, or else the one corner of
	// the block that would be split, as they stand before that quarter turn.
	Corners []Corner
}

func (e *BlockedError) Error() string {
	if len(e.Corners) == 1 {
		return fmt.Sprintf("it would split the %s block", e.Corners[0].Name())
	}
	return fmt.Sprintf("the %s and %s corners would collide", e.Corners[0].Name(), e.Corners[1].Name())
}

func (g Grip) rule() cube.Rule {
	geometry := shapes.SharedGeometry()
	raised := shapes.RaisedIn(g.Scheme())
	// splits has a bit for each slot of the block's corner that forbids a layer to turn.
	var splits [cube.Layers]uint8
	for layer := range cube.Layers {
		for slot, stickers := range geometry.Stickers {
			for _, p := range stickers {
				if layer.Holds(p) != layer.Holds(p.Face().Center()) && !parallel(layer.Face(), p.Face()) {
					splits[layer] |= 1 << slot
				}
			}
		}
	}
	return func(c *cube.Cube, quarter cube.Move) error {
		before := geometry.Before(quarter)
		shape := before.Shape(c, raised)
		block := slices.Index(shape[:], 0)
		if block < 0 || slices.Contains(shape[block+1:], 0) { // no puzzle has none, or two
			return g.Validate(*c)
		}
		if splits[quarter.Layer]>>block&1 != 0 {
			return &BlockedError{[]Corner{g.cornerAt(c, before[block][0])}}
		}
		if a, b, overlap := geometry.Overlap(shape); overlap {
			return &BlockedError{[]Corner{g.cornerAt(c, before[a][0]), g.cornerAt(c, before[b][0])}}
		}
		return nil
	}
}

func parallel(a, b cube.Face) bool { return a == b || a == b.Opposite() }

// FreeTurns returns the face turns that can be made now, of the three faces
// that turn. Each face may have four, in the order R, R', R2, R2'.
func (g Grip) FreeTurns(c cube.Cube) cube.Sequence {
	var (
		free   cube.Sequence
		puzzle = cube.Puzzle{Rule: g.rule()}
	)
	for _, layer := range g.TurningFaces(c) {
		for _, quarters := range []int32{1, -1, 2, -2} {
			m := cube.Move{Layer: layer, Quarters: quarters}
			if _, err := puzzle.Apply(c, cube.Sequence{m}); err == nil {
				free = append(free, m)
			}
		}
	}
	return free
}

// TurningFaces returns the layers with the green, white and orange centres, as
// the cube is held now. No other face can ever turn.
func (g Grip) TurningFaces(c cube.Cube) [3]cube.Layer {
	_, hold := shapes.Upright(c, g.Scheme())
	moves := hold.Rename(cube.Sequence{{Layer: cube.R}, {Layer: cube.D}, {Layer: cube.B}})
	return [3]cube.Layer{moves[0].Layer, moves[1].Layer, moves[2].Layer}
}
