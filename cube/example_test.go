package cube_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/cubemaze/cubemaze/cube"
)

func Example() {
	moves, err := cube.Parse("[R, U]", nil)
	if err != nil {
		log.Fatal(err)
	}
	c := cube.Solved().Apply(moves)
	fmt.Println(moves, "has order", c.Order())
	fmt.Println(c)
	// Output:
	// R U R' U' has order 6
	// UULUUFUUFRRUBRRURRFFDFFUFFFDDRDDDDDDBLLLLLLLLBRRBBBBBB
}

func ExampleReadState() {
	_, err := cube.ReadState("WWWWWWWGW RRRRRRRRR GWGGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB", cube.Western)
	fmt.Println(err)
	// Output: impossible cube: an edge is flipped (flip any one edge to mend it)
}

func ExampleSequence_Counts() {
	moves, _ := cube.Parse("R R y F2 M2", nil)
	fmt.Printf("%v: %+v\n", moves.Merged(), moves.Counts())
	// Output: y M2: {HTM:2 QTM:4 STM:1 Turns:4}
}

func ExamplePuzzle_Apply() {
	noBack := cube.Puzzle{Rule: func(_ *cube.Cube, quarter cube.Move) error {
		if quarter.Layer == cube.B {
			return errors.New("the back is glued")
		}
		return nil
	}}
	moves, _ := cube.Parse("R U B2", nil)
	_, err := noBack.Apply(cube.Solved(), moves)
	fmt.Println(err)
	// Output: move 3 (B2) is blocked: the back is glued
}
