package solution

import (
	"fmt"

	"github.com/cubemaze/cubemaze/cube"
)

// viewpoints say from where a face's turn looks clockwise, and what someone in front sees of a quarter turn either way.
var viewpoints = [cube.Faces]struct{ from, clockwise, anticlockwise string }{
	cube.Up:    {"above", "its front goes left", "its front goes right"},
	cube.Down:  {"below", "its front goes right", "its front goes left"},
	cube.Right: {"the right", "its front goes up", "its front goes down"},
	cube.Left:  {"the left", "its front goes down", "its front goes up"},
	cube.Front: {"the front", "its top goes right", "its top goes left"},
	cube.Back:  {"behind", "its top goes to the left face", "its top goes to the right face"}, // from behind, "left" alone would be the other way
}

// GripInWords says how a cube is held, as in "white on top, green in front".
func GripInWords(c cube.Cube, scheme cube.Scheme) string {
	name := func(face cube.Face) string { return scheme[c[face.Center()]].Name() }
	return name(cube.Up) + " on top, " + name(cube.Front) + " in front"
}

// InWords tells someone who reads no notation how to make a move on c.
func InWords(move cube.Move, c cube.Cube, scheme cube.Scheme) string {
	face := move.Layer.Face()
	view := viewpoints[face]
	var part string
	switch layer := move.Layer; {
	case layer.IsRotation():
		return "Turn the whole cube, to have " + GripInWords(c.Turn(move), scheme)
	case layer >= cube.M:
		part = map[cube.Layer]string{cube.M: "the layer between left and right", cube.E: "the layer between top and bottom", cube.S: "the layer behind the front"}[layer]
	case layer >= cube.Uw:
		part = "the two " + face.Name() + " layers"
	default:
		part = "the " + face.Name() + " face"
	}
	way := "clockwise"
	seen := view.clockwise
	if move.Quarters < 0 {
		way = "anticlockwise"
		seen = view.anticlockwise
	}
	if move.Quarters%2 == 0 {
		way = "twice " + way
	}
	return fmt.Sprintf("Turn %s %s, seen from %s: %s", part, way, view.from, seen)
}
