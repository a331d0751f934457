//go:build unix

package mms_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/maze"
)

// The mouse here is one line of shell: it turns east and walks two cells.
func Example() {
	m, err := maze.Read("corridor", strings.NewReader("+---+---+---+\n| S       G |\n+---+---+---+\n"), maze.Options{})
	if err != nil {
		log.Fatal(err)
	}
	program := mms.Program{Name: "mouse", Command: `sh -c "echo turnRight; read reply; echo moveForward 2; read reply"`}
	mice, err := mms.Enter([]mms.Program{program}, mms.Options{})
	if err != nil {
		log.Fatal(err)
	}
	sim, err := dwarf.NewSimulation(m, mice, dwarf.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer sim.Close()
	if err := sim.Run(context.Background(), nil); err != nil {
		log.Print(err)
	}
	mouse := sim.Snapshot().Dwarves[0]
	fmt.Println(mouse.Name, mouse.Status, "after", mouse.Moves, "squares")
	// Output: mouse arrived after 4 squares
}
