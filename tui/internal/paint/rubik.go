package paint

import (
	"fmt"

	"github.com/cubemaze/cubemaze/cube"
)

// Rubik returns the rules for an ordinary cube. Its centres start as on most cubes on sale, and are
// painted like any other sticker, so a cube of any scheme can be entered.
func Rubik() Rules {
	rules := Rules{Scheme: cube.Western, Hint: rubikHint, Finish: finishRubik}
	// Round the sides first, which takes the least handling.
	for _, face := range []cube.Face{cube.Front, cube.Right, cube.Back, cube.Left, cube.Up, cube.Down} {
		for i := range 9 {
			rules.Blank[face.At(i)] = cube.Unknown
			rules.Order = append(rules.Order, face.At(i))
		}
		rules.Blank[face.Center()] = face
	}
	return rules
}

// Hold tells how to hold a puzzle so that a face looks as it does on the net.
func Hold(c cube.Cube, scheme cube.Scheme, face cube.Face) string {
	above := cube.Up
	switch face {
	case cube.Up:
		above = cube.Back
	case cube.Down:
		above = cube.Front
	}
	name := func(face cube.Face) string {
		if center := c[face.Center()]; center != cube.Unknown {
			return "the " + scheme[center].Name() + " centre"
		}
		return "the " + face.Name() + " face"
	}
	return fmt.Sprintf("Hold %s towards you, with %s on top.", name(face), name(above))
}

func rubikHint(c cube.Cube, scheme cube.Scheme, cursor cube.Position) string {
	way := map[cube.Face]string{
		cube.Front: "Start with the front.",
		cube.Right: "Turn to the right face.",
		cube.Back:  "Turn on to the back.",
		cube.Left:  "Turn on to the left face.",
		cube.Up:    "From the front, tip the top towards you.",
		cube.Down:  "From the front, tip the bottom towards you.",
	}
	return way[cursor.Face()] + "\n" + Hold(c, scheme, cursor.Face())
}

func finishRubik(c cube.Cube, scheme cube.Scheme) (cube.Cube, cube.Scheme, error) {
	c, scheme = c.AsHeld(scheme)
	return c, scheme, c.Validate(scheme)
}

// InUsualGrip returns the colours of a real cube as it is held for a scramble, however it was held for painting.
func InUsualGrip(scheme cube.Scheme) cube.Scheme {
	usual := scheme
	for o := range cube.Orientations {
		switch _, held := o.Solved().AsHeld(scheme); {
		case held == cube.Rubikarna:
			return held
		case held[cube.Up] == cube.White && held[cube.Front] == cube.Green:
			usual = held
		}
	}
	return usual
}
