package ownalgs_test

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/algsheet"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/rublan/ownalgs"
)

func compile(t testing.TB, script string) *rublan.Program {
	t.Helper()
	program, faults := rublan.Compile(rublan.Source{Name: "mine", Text: script}, rublan.Options{})
	if program == nil {
		t.Fatal(faults.Err())
	}
	return program
}

func learn(t testing.TB, script string) *ownalgs.Method {
	t.Helper()
	method, err := ownalgs.Learn(t.Context(), compile(t, script))
	if err != nil {
		t.Fatal(err)
	}
	return method
}

func assign(t testing.TB, method *ownalgs.Method, stage, sheet string) []ownalgs.Assignment {
	t.Helper()
	entries, err := algsheet.Read(sheet)
	if err != nil {
		t.Fatal(err)
	}
	assignments, err := method.Assign(t.Context(), stage, entries)
	if err != nil {
		t.Fatal(err)
	}
	return assignments
}

func solvesCubes(t *testing.T, script string) {
	t.Helper()
	machine := rublan.NewMachine(compile(t, script))
	rng := rand.New(rand.NewPCG(2, 3))
	for range 1000 {
		start := cube.Random(rng)
		if err := errors.Join(machine.Start(start, ""), machine.Run(t.Context())); err != nil || !machine.Cube().IsSolved() {
			t.Fatalf("%v is not solved (%v) by\n%s", start, err, script)
		}
	}
}

// A row is an algorithm, with the macro that gets it and how it is lined up there.
type row struct{ text, macro, linedUp string }

func TestAssign(t *testing.T) {
	if testing.Short() {
		t.Skip("learning three methods takes long under the race detector")
	}
	for name, test := range map[string]struct {
		parts []string // scripts whose algorithms must each go to their own macro
		rows  []row
	}{
		"cfop": {[]string{"cfop-f2l", "cfop-oll", "cfop-pll"}, []row{
			{"Ub: R2 U' R' U' R U R U R U' R", "pll.Ua", "y2 R2 U' R' U' R U R U R U' R"},
			{"y (R U R' U') R' F R2 U' R' U' R U R' F' [U2]", "pll.T", "R U R' U' R' F R2 U' R' U' R U R' F'"},
			{"x R' U R' D2 R U' R' D2 R2", "pll.Aa", "x R' U R' D2 R U' R' D2 R2 x'"},
			{"E x' R U' R' D R U R' D' R U R' D R U' R' D'", "pll.E", "x' R U' R' D R U R' D' R U R' D R U' R' D' x"},
			{"R' U2 R U R' U R", "oll.27", "y' R' U2 R U R' U R"},
			{"L' U' L", "f2l.3", "y L' U' L y'"},
			{"R' F R F'", "f2l.1", "R' F R F'"},
			{"R U R' U' R' F R2 U' R' U' R U R' F", "", ""},
			{"R U R' L U L' R' U R", "", ""},
			{"R U R' D", "", ""},
			{"U y U'", "", ""},
		}},
		"cfop-2look": {nil, []row{
			{"R U R' U' R' F R2 U' R' U' R U R' F'", "pll.Aa", "y' R U R' U' R' F R2 U' R' U' R U R' F'"},
			{"F U R U' R' F'", "orientEdges.hook", "y2 F U R U' R' F'"},
		}},
		"roux": {[]string{"roux-cmll"}, []row{
			{"R U R' U R U2 r'", "cmll.Sune.leftBar", "R U R' U R U2 r'"},
			{"L U L' U L U2 L'", "cmll.Sune.leftBar", "U2 L U L' U L U2 L'"},
			{"R U R' U R U2 R", "", ""},
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			method := learn(t, "USE "+name)
			script := ownalgs.NewScript(name)
			for _, want := range test.rows {
				got := assign(t, method, "", want.text)
				if got[0].Macro != want.macro || algsheet.Notation(got[0].LinedUp) != want.linedUp {
					t.Errorf("%s: %s as %v, want %s as %s", want.text, got[0].Macro, got[0].LinedUp, want.macro, want.linedUp)
				}
				script = method.Script(script, got)
			}
			solvesCubes(t, script)
			for _, part := range test.parts {
				source, _ := methods.Find(part)
				_, stage, _ := strings.Cut(part, "-")
				for _, macro := range regexp.MustCompile(`MACRO (\w+\.[A-Z\d]\S*)\n *!(.*)\nENDMACRO`).FindAllStringSubmatch(source.Text, -1) {
					if got := assign(t, method, stage, "U "+macro[2])[0]; got.Macro != macro[1] {
						t.Errorf("%s goes to %q", macro[1], got.Macro)
					}
				}
			}
		})
	}
}

// The moves of this script's cases stand in the macro that recognises them, one on two lines.
const inline = `USE cfop-2look

MACRO orientEdges # mine
  WHILENOT TO4 ison TO1,TO3,TO5
    IF TO4 ison TO3,TO5
      :Line
      !F R U
      !R' U' F'
    ELSEIF TO4 ison TO5,TO7 | TO4 ison FR1,RI1,BA1
      :Other
      !f R U R' U' f'
    ELSE
      !U
    ENDIF
  ENDWHILE
ENDMACRO
`

func TestScriptChangesOnlyTheMoves(t *testing.T) {
	t.Parallel()
	method := learn(t, inline)
	got := assign(t, method, "orientEdges", "a: R U R' U' R' F R F'\nb: F R U R' U' F'\nc: M2 U M2 U2 M2 U M2")
	if !got[0].Taken() || got[0].Case != "Line" || !got[1].Spare || got[2].Case != "" {
		t.Errorf("%+v", got)
	}
	want := strings.Replace(inline, "!F R U\n      !R' U' F'", "!R U R' U' R' F R F'", 1)
	if script := method.Script(inline, got); script != want {
		t.Errorf("got\n%s\nwant\n%s", script, want)
	}
	if _, err := method.Assign(t.Context(), "nothing", nil); !errors.Is(err, ownalgs.ErrNoCases) {
		t.Errorf("a stage without cases: %v", err)
	}
}

// A sheet at its limit of 5,000 algorithms, each of which solves a case.
func BenchmarkAssign(b *testing.B) {
	method := learn(b, "USE cfop\n")
	const five = "R U R' U' R' F R2 U' R' U' R U R' F'\nR U R' U R U2 R'\nF R U R' U' F'\nM2 U M2 U2 M2 U M2\nR U' R' U R U R'\n"
	for b.Loop() {
		assign(b, method, "", strings.Repeat(five, 1000))
	}
}
