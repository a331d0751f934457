package guide

import "github.com/cubemaze/cubemaze/cube"

// Place returns how many moves of the solution are made, and the puzzle as it stands.
func (g *Guide) Place() (done int, c cube.Cube) { return g.walk.Done(), g.walk.Cube() }

// Resume goes to a place that was reached before. It reports false, and stays at the start, if this solution does not pass there.
func (g *Guide) Resume(done int, c cube.Cube) bool {
	g.walk.GoTo(done)
	if g.walk.Cube() != c {
		g.walk.GoTo(0)
	}
	return g.walk.Cube() == c
}
