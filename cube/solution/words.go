package solution

import (
	"fmt"

	"github.com/cubemaze/cubemaze/cube"
)

// InWords describes a move for someone who does not read notation.
func InWords(move cube.Move) string {
	face := move.Layer.Face().Name()
	way := "clockwise"
	if move.Quarters < 0 {
		way = "anticlockwise"
	}
	if move.Quarters%2 == 0 {
		way = "twice " + way
	}
	switch layer := move.Layer; {
	case layer.IsRotation():
		return fmt.Sprintf("Turn the whole cube %s, as seen from the %s", way, face)
	case layer >= cube.M:
		return fmt.Sprintf("Turn the middle layer %s, as seen from the %s", way, face)
	case layer >= cube.Uw:
		return fmt.Sprintf("Turn the two %s layers %s", face, way)
	}
	return fmt.Sprintf("Turn the %s face %s", face, way)
}
