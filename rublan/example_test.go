package rublan_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

const yellowUp = `USE western
MACRO main
  _toTop Y
ENDMACRO

MACRO toTop
  WHILENOT $0 ison TO4
    !x
  ENDWHILE
ENDMACRO`

func Example() {
	program, diagnostics := rublan.Compile(rublan.Source{Name: "up.rub", Text: yellowUp}, rublan.Options{})
	if err := diagnostics.Err(); err != nil {
		log.Fatal(err)
	}
	m := rublan.NewMachine(program)
	if err := m.Start(cube.Solved(), "main"); err != nil {
		log.Fatal(err)
	}
	if err := m.Run(context.Background()); err != nil {
		log.Fatal(err)
	}
	top := m.Cube()[cube.Up.Center()]
	fmt.Println(cube.Western[top].Name(), "is on top after", m.Steps(), "steps")
	// Output: yellow is on top after 10 steps
}

func ExampleCompile_diagnostics() {
	_, diagnostics := rublan.Compile(rublan.Source{Name: "typo.rub", Text: "MACRO main\n  !rle\nENDMACRO"}, rublan.Options{})
	fmt.Println(diagnostics.Err())
	// Output: typo.rub:2:6: "rle" is not a move; did you mean rLE?
}

func ExampleMachine_Step() {
	program, _ := rublan.Compile(rublan.Source{Name: "up.rub", Text: yellowUp}, rublan.Options{})
	m := rublan.NewMachine(program)
	err := m.Start(cube.Solved(), "toTop", "G")
	for ; err == nil && !m.Done(); err = m.Step() {
		line := m.Next()
		fmt.Println(line.Place, line.Text)
	}
	// Output:
	// up.rub:7 WHILENOT G ison TO4
	// up.rub:8 !x
	// up.rub:9 ENDWHILE
	// up.rub:7 WHILENOT G ison TO4
	// up.rub:10 ENDMACRO
}
