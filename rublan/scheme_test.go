package rublan_test

import (
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

func TestAScriptChoosesItsColors(t *testing.T) {
	const helpers = `
MACRO is
  IF $0 ison FR4
  ENDIF
ENDMACRO
MACRO pass
  _is $0
ENDMACRO
MACRO holds
  IF $0
  ENDIF
ENDMACRO
MACRO turn
  !$0
ENDMACRO
MACRO at
  IF $0$1 ison FR4
  ENDIF
ENDMACRO
MACRO grow
  _grow R $1x
  _grow R $1y
ENDMACRO`
	for _, test := range []struct {
		name, above, main string
		want              cube.Scheme
	}{
		{"no colour", "", "!R", cube.Western},
		{"white alone", "", "IF cWFR4 ison cBO1\nENDIF", cube.Western},
		{"a position of the bottom", "", "IF BO4 ison BO1\nENDIF", cube.Western},
		{"a colour", "", "IF G ison FR4\nENDIF", cube.Rubikarna},
		{"a piece, in small letters", "", "WHILENOT W ison TO4 | cwr ison FR1\n!U\nENDWHILE", cube.Rubikarna},
		{"a piece that is shown", "", "SHOW cWR", cube.Rubikarna},
		{"an argument", "", "_is R", cube.Rubikarna},
		{"an argument that is handed on", "", "_pass B", cube.Rubikarna},
		{"an argument that is a whole condition", "", "_holds 0|YisonLE4", cube.Rubikarna},
		{"a whole condition with white alone", "", "_holds WisonLE4", cube.Western},
		{"an argument that is a move", "", "_turn R", cube.Western},
		{"an argument that is half a position", "", "_at BO 4", cube.Western},
		{"an argument of a built-in macro", "USE common", "_common.auf G 1", cube.Rubikarna},
		{"a colour in a text", "", ":G ison FR4", cube.Western},
		{"endless arguments", "", "_grow R", cube.Western},
		{"USE western", "USE western", "_is G", cube.Western},
	} {
		t.Run(test.name, func(t *testing.T) {
			source := rublan.Source{Name: "test", Text: test.above + "\nMACRO main\n" + test.main + "\nENDMACRO" + helpers}
			program, diagnostics := rublan.Compile(source, rublan.Options{})
			if program == nil {
				t.Fatal(diagnostics.Err())
			}
			if got := program.Puzzle().Scheme; got != test.want {
				t.Errorf("the scheme is %v, want %v", got, test.want)
			}
			given, _ := rublan.Compile(source, rublan.Options{Puzzle: cube.Puzzle{Scheme: cube.Western}})
			if got := given.Puzzle().Scheme; got != cube.Western {
				t.Errorf("with a scheme given it is %v", got)
			}
		})
	}
}

func TestBuiltInsAreForTheCubeOnSale(t *testing.T) {
	for _, method := range methods.OfKind(methods.Solving, methods.Example, methods.Part) {
		if method.Puzzle == cube.Puppet {
			continue // that puzzle has colours of its own
		}
		if warning := rublan.NeedsRubikarna(rublan.Source{Name: method.Name, Text: method.Text}, rublan.Options{}); warning != nil {
			t.Error(warning)
		}
	}
}
