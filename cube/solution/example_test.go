package solution_test

import (
	"fmt"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
)

func ExampleArrange() {
	moves, _ := cube.Parse("x2 R U U U R' y", nil)
	s := solution.Arrange(cube.Puzzle{}, cube.Solved(), []solution.Row{{Stage: "corner", Moves: moves}})
	fmt.Println("Hold it after", s.Grip)
	fmt.Println(s.Rows[0].Stage, s.Rows[0].Moves)
	// Output:
	// Hold it after x2
	// corner R U' R'
}
