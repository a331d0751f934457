package rdb_test

import (
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/rdb"
)

func TestEveryFreeTurnCanBeTakenBack(t *testing.T) {
	graph := rdb.Reachable()
	for shape, row := range graph.Next {
		for turn, next := range row {
			if next != rdb.Blocked && graph.Next[next][rdb.Turn(turn).Inverse()] != rdb.Node(shape) {
				t.Fatalf("%v from %v cannot be taken back", rdb.Turn(turn).Move(), graph.Shapes[shape])
			}
		}
	}
}

func TestEachWayHomeLeadsFromItsShapeInAnotherHold(t *testing.T) {
	graph, tilt := rdb.Reachable(), cube.Sequence{{Layer: cube.X, Quarters: 1}, {Layer: cube.Y, Quarters: 2}}
	held := cube.Solved().Apply(tilt).Recolor(rdb.Scheme().To(cube.Western))
	_, hold := rdb.Upright(held, cube.Western)
	for node := range rdb.Node(len(graph.Shapes)) {
		way := hold.Rename(graph.Moves(node, graph.WayHome(node)))
		c, _ := rdb.Upright(held.Apply(way.Inverse()), cube.Western)
		if found, _ := graph.Find(rdb.ShapeOf(&c)); found != node || len(way) != int(graph.Distance[node]) {
			t.Fatalf("%v does not lead home from %v", way, graph.Shapes[node])
		}
	}
}
