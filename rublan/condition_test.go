package rublan_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

// onRubikarna returns an empty program, and a machine with a solved cube in Rubikarna's colours.
func onRubikarna(t *testing.T) (*rublan.Program, *rublan.Machine) {
	t.Helper()
	program, diagnostics := rublan.Compile(script(""), rublan.Options{Puzzle: cube.Puzzle{Scheme: cube.Rubikarna}})
	if program == nil {
		t.Fatal(diagnostics)
	}
	return program, rublan.NewMachine(program)
}

func TestConditions(t *testing.T) {
	program, m := onRubikarna(t)
	for text, want := range map[string]bool{
		"1 | 0 & 0": false, "1 | (0 & 0)": true, "0 & 0 | 1": true, "1 X 1 x 1": true,
		"NOT 1 | 1": true, "NOT (1 | 1)": false, "notnot1": true, "1 & NOT 0": true,

		"R ison FR4": true, "G ison TO7": false, "w ISON bo4": true, "RisonFR0xBisonTO7": false,
		"1x ( G ison FR6 | (cGR ison cLE1 & B ison TO7) )": true,

		"cRG ison cFR5": true, "cGR ison cRI3": true, "cWYO ison cLE6": true, "cYOW ison cRI6": false,
		"cGRB ison RI0": true, "GRB ison cRI0": true, "cW ison cBO4": true, "cBO ison cTO1": true,
		"cRG ison cFR2": false, "NOT cRG ison cFR2": true, "cRRG ison cFR5": false, "cRR ison cFR5": false,

		"FR4 ison FR0": true, "FR4 ison TO7": false, "cFR4RI4 ison cFR5": true, "cWFR4 ison cFR7": true, "cBBA4 ison cTO1": true,

		"B ison TO1, TO3,TO5": true, "B ison TO1,FR1": false, "NOT B ison TO1,FR1": true, "1 | B ison TO1,FR1": true,
		"1 x B ison FR1,TO1": true, "1 & B ison TO1,FR1": false,

		strings.Repeat("0|(", 200) + "1 x B ison TO0,FR0" + strings.Repeat(")", 200): true,
	} {
		condition, err := program.ParseCondition(text)
		if err != nil || m.Holds(condition) != want {
			t.Errorf("%s: %v, want %t", text, err, want)
		}
	}
}

// expression draws a condition, and works out its value without the package.
func expression(t *rapid.T, depth int) (text string, value bool) {
	for i := range rapid.IntRange(1, 4).Draw(t, "operands") {
		holds := rapid.Bool().Draw(t, "holds")
		operand := rapid.SampledFrom(map[bool][]string{
			true:  {"1", "R ison FR0", "cRG ison FR5", "B ison TO0,TO1"},
			false: {"0", "R ison TO0", "cRG ison FR2", "B ison TO0,FR1"},
		}[holds]).Draw(t, "operand")
		if depth > 0 && rapid.Bool().Draw(t, "brackets") {
			operand, holds = expression(t, depth-1)
			operand = "(" + operand + ")"
		}
		if rapid.Bool().Draw(t, "not") {
			operand, holds = "NOT "+operand, !holds
		}
		operator := ""
		if i > 0 {
			operator = rapid.SampledFrom([]string{"&", "|", "x"}).Draw(t, "operator")
		}
		text = fmt.Sprint(text, operator, operand)
		value = map[string]bool{"": holds, "&": value && holds, "|": value || holds, "x": value != holds}[operator]
	}
	return text, value
}

func TestOperatorsGroupFromTheLeft(t *testing.T) {
	program, m := onRubikarna(t)
	rapid.Check(t, func(t *rapid.T) {
		text, want := expression(t, 3)
		if condition, err := program.ParseCondition(text); err != nil || m.Holds(condition) != want {
			t.Errorf("%s: %v, want %t", text, err, want)
		}
	})
}

// A short condition has instructions of its own on an IF line.
func TestIfBranchesAsItsConditionSays(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		text, want := expression(rt, rapid.IntRange(0, 1).Draw(rt, "depth"))
		m, _ := start(t, script("IF "+text+";!R;ENDIF"), rublan.Options{})
		if err := m.Run(t.Context()); err != nil || m.Cube().IsSolved() == want {
			rt.Errorf("%s: %v, want %t", text, err, want)
		}
	})
}
