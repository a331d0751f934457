// Package cases names the case that a cube shows, such as "T perm" or "OLL 27, Sune".
//
// It asks the built-in methods, so a case has the name that they print for it. [Check] tries the algorithms by
// which a script replaces theirs.
package cases

import (
	"cmp"
	"context"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

// script has a macro for each kind of case. The first line that one prints is the case's name.
const script = `USE cfop
USE roux

MACRO main
  _head.eachFace head.unlessTwoLayers
  IF FR4 ison FR3,FR5,FR6,FR7,FR8 & RI4 ison RI3,RI5,RI6,RI7,RI8 & BA4 ison BA3,BA5,BA6,BA7,BA8 & LE4 ison LE3,LE5,LE6,LE7,LE8
    _oll
    _name.pll
  ENDIF
ENDMACRO

MACRO name.f2l
  _f2l.pair cBO4FR4RI4 cFR4RI4
ENDMACRO

MACRO name.oll
  _oll
ENDMACRO

MACRO name.pll
  IF NOT (FR0 ison FR1,FR2 & RI0 ison RI1,RI2 & BA0 ison BA1)
    _pll
  ENDIF
ENDMACRO

MACRO name.cmll
  _cmll
ENDMACRO

# A pair that must first be freed from other slots has no name.
MACRO f2l.bothElsewhere
ENDMACRO
`

var program = sync.OnceValue(func() *rublan.Program {
	compiled, faults := rublan.Compile(rublan.Source{Name: "cases", Text: script}, rublan.Options{})
	if compiled == nil {
		panic(faults.Err()) // It fails every test.
	}
	return compiled
})

// Name returns the OLL or PLL case of a cube that has two layers solved, on whichever side. Otherwise it is empty.
func Name(c cube.Cube) string { return firstLine(c, "main") }

// In returns the case of a cube that is held and ready for a stage: "f2l" (for the front right pair), "oll", "pll"
// or "cmll". It is empty if there is nothing to do, and for any other stage.
func In(stage string, c cube.Cube) string { return firstLine(c, "name."+stage) }

// firstLine runs a macro of the script, and returns the first line that it prints.
func firstLine(c cube.Cube, macro string) string {
	var first string
	machine := rublan.NewMachine(program())
	machine.Sink = rublan.PrintFunc(func(text string) { first = cmp.Or(first, text) })
	if err := machine.Start(c, macro); err != nil {
		return ""
	}
	if err := machine.Run(context.Background()); err != nil {
		return ""
	}
	return first
}
