package shapes_test

import (
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
)

func TestEveryFreeTurnCanBeTakenBack(t *testing.T) {
	graph := shapes.Reachable()
	for shape, row := range graph.Next {
		for turn, next := range row {
			if next != shapes.Blocked && graph.Next[next][shapes.Turn(turn).Inverse()] != shapes.Node(shape) {
				t.Fatalf("%v from %v cannot be taken back", shapes.Turn(turn).Move(), graph.Shapes[shape])
			}
		}
	}
}

func TestEachWayHomeLeadsFromItsShapeInAnotherHold(t *testing.T) {
	graph, tilt := shapes.Reachable(), cube.Sequence{{Layer: cube.X, Quarters: 1}, {Layer: cube.Y, Quarters: 2}}
	held := cube.Solved().Apply(tilt).Recolor(shapes.Scheme().To(cube.Western))
	_, hold := shapes.Upright(held, cube.Western)
	for node := range shapes.Node(len(graph.Shapes)) {
		way := hold.Rename(graph.Moves(node, graph.ShortestPath(node)))
		c, _ := shapes.Upright(held.Apply(way.Inverse()), cube.Western)
		if found, _ := graph.Find(shapes.ShapeOf(&c)); found != node || len(way) != int(graph.Distance[node]) {
			t.Fatalf("%v does not lead home from %v", way, graph.Shapes[node])
		}
	}
}
