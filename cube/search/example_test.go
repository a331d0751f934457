package search_test

import (
	"context"
	"fmt"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/search"
)

func ExampleSolve() {
	scramble, _ := cube.Parse("F R U R' U' F'", nil)
	c := cube.Solved().Apply(scramble)
	oll, _ := goal.Parse("oll", nil)
	fmt.Println(search.Solve(context.Background(), c, oll, search.Options{}))

	twoFaces, _ := search.ParseMoves("R U")
	_, err := search.Solve(context.Background(), c, oll, search.Options{Moves: twoFaces})
	fmt.Println(err)
	// Output:
	// F U R U' R' F' <nil>
	// impossible with the moves U R: they cannot flip UF or UB
}
