package script_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan"
)

const leftHand = `USE dwarf
MACRO main
  WHILENOT FINISH ison HERE
    !left
    WHILENOT FLOOR ison AHEAD
      !right
    ENDWHILE
    !step
  ENDWHILE
ENDMACRO`

func ExampleEntrant() {
	program, diagnostics := rublan.Compile(rublan.Source{Name: "hand.rub", Text: leftHand}, rublan.Options{Worlds: script.Worlds()})
	if err := diagnostics.Err(); err != nil {
		log.Fatal(err)
	}
	m, err := maze.Read("hook", strings.NewReader("#####\n#  F#\n# ###\n#S  #\n#####\n"), maze.Options{})
	if err != nil {
		log.Fatal(err)
	}
	simulation, err := dwarf.NewSimulation(m, []dwarf.Entrant{script.Entrant("hand", program)}, dwarf.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := simulation.Run(context.Background(), nil); err != nil {
		log.Fatal(err)
	}
	hand := simulation.Snapshot().Dwarves[0]
	fmt.Println(hand.Name, hand.Status, "after", hand.Moves, "moves")
	// Output: hand arrived after 4 moves
}
