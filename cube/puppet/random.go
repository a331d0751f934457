package puppet

import (
	"math/rand/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
)

// The pieces that turns can exchange while the shape stays the same, in the
// numbering of [cube.Pieces].
var (
	notchedCorners = []int{0, 2, 5}                     // URF ULB DLF
	hollowCorners  = []int{3, 4, 6}                     // UBR DFR DBL
	looseEdges     = []int{0, 3, 4, 5, 6, 7, 8, 10, 11} // all but UF UL FL
)

// randomState takes a random state in the cube shape to a random shape. That is
// uniform, because the way to a shape pairs its states off with those of the
// cube shape, where every state that obeys an ordinary cube's laws is reachable.
func randomState(rng *rand.Rand) cube.Cube {
	p := cube.Solved().Pieces()
	shuffleSlots(rng, p.Edges[:], looseEdges)
	shuffleSlots(rng, p.Corners[:], notchedCorners)
	shuffleSlots(rng, p.Corners[:], hollowCorners)
	if p.CornersOdd() != p.EdgesOdd() {
		p.Edges[0], p.Edges[3] = p.Edges[3], p.Edges[0]
	}
	for _, edge := range looseEdges[1:] {
		p.Flips[edge] = uint8(rng.IntN(2))
		p.Flips[looseEdges[0]] ^= p.Flips[edge]
	}
	graph := shapes.Reachable()
	node := shapes.Node(rng.IntN(len(graph.Shapes)))
	return inCubeShape(p).Apply(graph.Moves(node, graph.ShortestPath(node)).Inverse())
}

// inCubeShape twists each corner so that it bulges as its slot does when solved.
func inCubeShape(p cube.Pieces) cube.Cube {
	solved := cube.Solved()
	c := p.Cube()
	want := shapes.ShapeOf(&solved)
	for slot, stickers := range shapes.SharedGeometry().Stickers {
		for shapes.ShapeOf(&c)[slot] != want[slot] {
			c[stickers[0]], c[stickers[1]], c[stickers[2]] = c[stickers[1]], c[stickers[2]], c[stickers[0]]
		}
	}
	return c
}

// shuffleSlots shuffles the pieces in some slots.
func shuffleSlots(rng *rand.Rand, pieces []uint8, slots []int) {
	rng.Shuffle(len(slots), func(i, j int) {
		pieces[slots[i]], pieces[slots[j]] = pieces[slots[j]], pieces[slots[i]]
	})
}
