package edit_test

import (
	"fmt"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/edit"
)

func Example() {
	m, _ := maze.Builtin(maze.Options{})
	e := edit.New(m)
	fmt.Println(e.ToggleWall())

	e.Press(maze.Point{X: 0, Y: 0})
	e.Drag(maze.Point{X: 5, Y: 0})
	fmt.Println(e.Modified())
	fmt.Println(e.Undo(), e.Modified())
	// Output:
	// the start is here: put it somewhere else first
	// true
	// <nil> false
}
