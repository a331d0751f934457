package debug_test

import (
	"fmt"
	"log"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/debug"
)

func Example() {
	source := rublan.Source{Name: "spin.rub", Text: "MACRO main\n  WHILENOT 0\n    !y\n  ENDWHILE\nENDMACRO"}
	program, _ := rublan.Compile(source, rublan.Options{})
	s, err := debug.New(program, cube.Solved(), debug.Options{
		Breakpoints: debug.Breakpoints{{File: "spin.rub", Line: 3}: "B ison FR4"},
	})
	if err != nil {
		log.Fatal(err)
	}
	if s.Continue().Run(1000) == debug.AtBreakpoint {
		fmt.Println("after", s.Steps(), "steps, next is", s.Next().Text)
	}
	s.Back()
	fmt.Println("after", s.Steps(), "steps, next is", s.Next().Text)
	// Output:
	// after 7 steps, next is !y
	// after 6 steps, next is WHILENOT 0
}
