package goal_test

import (
	"fmt"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
)

func Example() {
	g, _ := goal.Parse("cross FR DFR", nil)
	moves, _ := cube.Parse("R U R'", nil)
	c := cube.Solved().Apply(moves)
	fmt.Println(g.Holds(c), g.Wrong(c))
	// Output: false [FR DFR]
}
