package puppet

import (
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
)

// ToShape returns a shortest way back to the cube shape, for the cube as it is
// held. Only the corners and centres matter. Its length is the shape's distance.
func (g Grip) ToShape(c cube.Cube) (cube.Sequence, error) {
	upright, hold := shapes.Upright(c, g.Scheme())
	graph := shapes.Reachable()
	node, found := graph.Find(shapes.ShapeOf(&upright))
	if !found {
		return nil, g.Validate(c)
	}
	return hold.Rename(graph.Moves(node, graph.ShortestPath(node))), nil
}

// ShapeDistance returns the fewest face turns from a valid state to the cube
// shape, which is 0 in that shape. It is -1 if no turns lead there.
func (g Grip) ShapeDistance(c cube.Cube) int {
	way, err := g.ToShape(c)
	if err != nil {
		return -1
	}
	return len(way)
}

// Census counts the puzzle's shapes.
type Census struct {
	// Shapes counts all arrangements of the bulges, and Free those without overlap.
	Shapes, Free int
	// Reachable counts the shapes that turns can make from the cube shape.
	Reachable int
	// Within counts the shapes that are at most 0, 1, 2... face turns from the cube shape.
	Within []int
	// Islands counts, by size, the groups of free shapes that turns join to
	// each other but not to the cube shape.
	Islands map[int]int
}

// TakeCensus computes the census from the blocking rule.
func TakeCensus() Census {
	reachable := shapes.Reachable()
	census := Census{Reachable: len(reachable.Shapes), Islands: map[int]int{}}
	for node, distance := range reachable.Distance {
		census.Within = append(census.Within[:distance], node+1)
	}
	onIsland := map[shapes.Shape]bool{}
	forEachShape(shapes.Shape{}, 0, [4]int{1: 3, 2: 3, 3: 1}, func(shape shapes.Shape) {
		census.Shapes++
		if _, _, overlap := shapes.SharedGeometry().Overlap(shape); overlap {
			return
		}
		census.Free++
		if _, found := reachable.Find(shape); found || onIsland[shape] {
			return
		}
		island := shapes.Explore(shape).Shapes
		census.Islands[len(island)]++
		for _, member := range island {
			onIsland[member] = true
		}
	})
	return census
}

// blockSlot is front-up-left.
const blockSlot = 0b110

// forEachShape visits every way to fill the slots from one on with the bulges that
// are left, which are counted by size.
func forEachShape(shape shapes.Shape, slot int, left [4]int, visit func(shapes.Shape)) {
	switch slot {
	case shapes.Slots:
		visit(shape)
	case blockSlot:
		forEachShape(shape, slot+1, left, visit)
	default:
		for bulge := range shapes.Bulge(8) {
			if rest := left; rest[bulge.Size()] > 0 {
				rest[bulge.Size()]--
				shape[slot] = bulge
				forEachShape(shape, slot+1, rest, visit)
			}
		}
	}
}
