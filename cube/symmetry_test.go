package cube_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
)

func TestTheImageOfATurnedCubeIsTheImageTurned(t *testing.T) {
	c := cube.Random(rand.New(rand.NewPCG(1, 2)))
	images := map[cube.Cube]bool{}
	for s := range cube.Symmetries {
		image := s.Cube(c)
		images[image] = true
		if !s.Maps(&c, &image) || s.Inverse().Cube(image) != c || s.Cube(cube.Solved()) != cube.Solved() {
			t.Errorf("symmetry %d disagrees with itself", s)
		}
		if keeps := s.Face(cube.Up)%3 == cube.Up; keeps != (s < cube.UDSymmetries) {
			t.Errorf("symmetry %d takes U to %v", s, s.Face(cube.Up))
		}
		for layer := range cube.Layers {
			m := cube.Move{Layer: layer, Quarters: 1}
			if s.Cube(c.Turn(m)) != image.Turn(s.Move(m)) {
				t.Errorf("symmetry %d: %v does not become %v", s, m, s.Move(m))
			}
		}
	}
	if len(images) != 48 {
		t.Errorf("%d different images", len(images))
	}
}

func TestOrientations(t *testing.T) {
	for o := range cube.Orientations {
		if got, ok := o.Solved().Orientation(); !ok || got != o || len(o.Rotations()) > 2 {
			t.Errorf("orientation %d, after %v, is read as %d", o, o.Rotations(), got)
		}
		for goal := range cube.Orientations {
			if o.Solved().Apply(o.RotationsTo(goal)) != goal.Solved() {
				t.Errorf("%v does not lead from %d to %d", o.RotationsTo(goal), o, goal)
			}
		}
	}
}

func TestRecoloring(t *testing.T) {
	c := after(t, "R U x F")
	if got := c.Recolor(cube.Western.To(cube.Rubikarna)).Colors(cube.Rubikarna); got != c.Colors(cube.Western) {
		t.Errorf("the colours have changed to %s", got)
	}
	if got := c.Recolor(cube.MatchCenters(c, cube.Solved())); got.String() != c.Facelets() {
		t.Errorf("with its centres at home it is %v", got)
	}
}

func TestTheSolutionOfADifferenceLeadsToItsTarget(t *testing.T) {
	for _, way := range []string{"F U2", "M D", "x R y", ""} {
		c := after(t, "R U z S")
		target := c.Apply(moves(t, way))
		difference, rotations := c.Toward(target)
		turns := target.Apply(rotations.Inverse())
		if want := difference.Pieces(); turns.Apply(rotations) != target || new(turns.Pieces()).Then(&want) != c.Pieces() {
			t.Errorf("%s: the difference is %v, with %v", way, difference, rotations)
		}
	}
}

func TestATraceFollowsASticker(t *testing.T) {
	corners, edges := after(t, "R").Traces()
	if got := fmt.Sprint(corners[0].Stickers, edges[0].Stickers); got != "[URF FRD DRB BRU] [UR FR DR BR]" {
		t.Errorf("got %s", got)
	}
}
