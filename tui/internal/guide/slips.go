package guide

import (
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
)

// Explain looks for the slips that have made the puzzle look as seen. If it is sure of them, it puts in the moves
// that mend them. Otherwise it says why not, with the cubes that it cannot choose between.
func (g *Guide) Explain(seen cube.Cube, faces int) (doubt string, candidates []cube.Cube) {
	found := solution.FindSlips(g.puzzle, g.walk.Cube(), g.walk.Made(), seen)
	for _, d := range found {
		candidates = append(candidates, d.Cube)
	}
	if len(found) == 0 {
		return "One or two slips in the last dozen moves do not explain that.", nil
	}
	switch slips := found[0].Slips; {
	case len(slips) == 0 && faces < int(cube.Faces):
		return "So far it looks as it should.", nil
	case len(slips) == 0:
		g.news = "Your cube is as it should be."
	case len(found) > 1 || len(slips) > faces: // among so many pairs of slips, one may fit a face by chance
		return "That may be a slip, but it takes more to tell.", candidates
	case faces == 1: // it may hide a second slip
		return "Perhaps " + inWords(slips) + ".", candidates
	default:
		g.news = "It seems " + inWords(slips) + ". Check that the picture is now your cube."
	}
	g.walk.Mend(found[0])
	g.trail, g.hidden, g.scroll = nil, false, 0
	g.jumpedFrom = nil
	return "", nil
}

func inWords(slips []solution.Slip) string {
	words := make([]string, len(slips))
	for i, slip := range slips {
		words[i] = slip.String()
	}
	return strings.Join(words, ", and ")
}
