package shapes

import (
	"math"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
)

// Turn is one of the nine face turns: R, R2, R', then those of D and of B.
type Turn uint8

// Turns is the number of face turns.
const Turns Turn = 9

// Face returns 0, 1 or 2 for R, D or B.
func (t Turn) Face() int { return int(t / 3) }

// Inverse returns the turn that takes t back.
func (t Turn) Inverse() Turn { return t - t%3 + 2 - t%3 }

// Move returns the turn as a move, a half turn clockwise.
func (t Turn) Move() cube.Move {
	return cube.Move{Layer: [...]cube.Layer{cube.R, cube.D, cube.B}[t/3], Quarters: [...]int32{1, 2, -1}[t%3]}
}

// Node numbers a shape in a [Graph].
type Node uint16

const (
	// CubeShape is the shape of the solved puzzle.
	CubeShape Node = 0
	// Blocked stands where a turn leads to no shape.
	Blocked Node = math.MaxUint16
)

// Graph is all the shapes that turns can make from one shape, nearest first.
type Graph struct {
	Shapes []Shape
	// Next is where each turn leads. A half turn counts if either direction is free.
	Next [][Turns]Node
	// Distance is the fewest turns to the first shape.
	Distance []uint8
	nodes    map[Shape]Node
}

// Reachable returns the graph around the cube shape, which is built on first use.
var Reachable = sync.OnceValue(func() *Graph {
	solved := cube.Solved()
	return Explore(ShapeOf(&solved))
})

// Explore searches breadth first from a shape.
func Explore(start Shape) *Graph {
	g := &Graph{nodes: map[Shape]Node{}}
	g.add(start, 0)
	geometry := SharedGeometry()
	for len(g.Next) < len(g.Shapes) {
		node := len(g.Next)
		var next [Turns]Node
		for first := Turn(0); first < Turns; first += 3 {
			after, free := geometry.turnsOfFace(g.Shapes[node], first.Move())
			for i, shape := range after {
				next[first+Turn(i)] = Blocked
				if free[i] {
					next[first+Turn(i)] = g.add(shape, g.Distance[node]+1)
				}
			}
		}
		g.Next = append(g.Next, next)
	}
	return g
}

// turnsOfFace returns the shape after one, two and three quarter turns, and which
// of them a single face turn reaches.
func (g *Geometry) turnsOfFace(shape Shape, quarter cube.Move) (after [3]Shape, free [3]bool) {
	for i := range after {
		// A cube of 0s and 1s turns as the bulges do.
		var marks cube.Cube
		for slot, stickers := range g.Stickers {
			for axis, p := range stickers {
				marks[p] = cube.Face(shape[slot] >> axis & 1)
			}
		}
		shape = g.Before(quarter).Shape(&marks, &Raised{1: 1})
		_, _, overlap := g.Overlap(shape)
		after[i] = shape
		free[i] = !overlap
	}
	free[1] = free[1] && (free[0] || free[2])
	return after, free
}

func (g *Graph) add(shape Shape, distance uint8) Node {
	node, known := g.nodes[shape]
	if !known {
		node = Node(len(g.Shapes))
		g.nodes[shape] = node
		g.Shapes = append(g.Shapes, shape)
		g.Distance = append(g.Distance, distance)
	}
	return node
}

// Find returns the node of a shape, if the graph has it.
func (g *Graph) Find(shape Shape) (Node, bool) {
	node, found := g.nodes[shape]
	return node, found
}

// ShortestPath returns the fewest turns from a shape to the graph's first shape.
func (g *Graph) ShortestPath(node Node) []Turn {
	way := make([]Turn, 0, g.Distance[node])
	for g.Distance[node] > 0 {
		for turn, next := range g.Next[node] {
			if next != Blocked && g.Distance[next] < g.Distance[node] {
				way = append(way, Turn(turn))
				node = next
				break
			}
		}
	}
	return way
}

// Moves writes turns that start from a shape, each half turn in a free direction.
func (g *Graph) Moves(node Node, turns []Turn) cube.Sequence {
	moves := make(cube.Sequence, len(turns))
	for i, turn := range turns {
		moves[i] = turn.Move()
		if moves[i].Quarters == 2 && g.Next[node][turn-1] == Blocked {
			moves[i] = moves[i].Inverse()
		}
		node = g.Next[node][turn]
	}
	return moves
}
