package cases_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/cases"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

func check(t *testing.T, text string) rublan.Diagnostics {
	t.Helper()
	program, faults := rublan.Compile(rublan.Source{Name: "mine", Text: text}, rublan.Options{})
	if program == nil {
		t.Fatal(faults.Err())
	}
	return cases.Check(program)
}

func ExampleCheck() {
	program, _ := rublan.Compile(rublan.Source{Name: "mine.rub", Text: `USE cfop
MACRO pll.Ua
  !R2 U' R' U' R U R U R U' R
ENDMACRO`}, rublan.Options{})
	fmt.Println(cases.Check(program)[0])
	// Output: mine.rub:2:7: warning: macro "pll.Ua" solves its case from another side: start it with y2
}

func TestCheck(t *testing.T) {
	for _, test := range []struct{ method, macro, moves, want string }{
		{"cfop", "pll.Ua", "y2 R2 U' R' U' R U R U R U' R", ""},
		{"cfop", "pll.Jb", "R U R' F' R U R' U' R' F R2 U' R'", ""},
		{"cfop", "pll.Aa", "x R' U R' D2 R U' R' D2 R2", "end it with x'"},
		{"cfop", "pll.Aa", "y x R' U R' D2 R U' R' D2 R2", "start it with y', and end it with x'"},
		{"cfop", "pll.T", "R U R' U' R' F R2 U' R' U' R U R' F", "does not solve its case"},
		{"cfop", "pll.Ua", "M2 U' M U2 M' U' M2", "does not solve its case"},
		{"cfop-2look", "oll.27", "R' U2 R U R' U R", "start it with y'"},
		{"cfop", "f2l.3", "y L' U' L", ""},
		{"cfop", "f2l.1", "R U' R'", "start it with U"},
		{"cfop", "f2l.BR3", "R U R'", "does not solve its case"},
		{"roux", "cmll.H.rows", "F (R U R' U')3 F'", ""},
		{"roux", "cmll.Sune.leftBar", "r U R' U R U2 r'", ""},
		{"roux", "cmll.Sune.leftBar", "R U R' U R U2 r'", ""},
		{"roux", "cmll.Sune.leftBar", "R' U2 R U R' U R", "start it with U'"},
		{"roux", "pll.T", "R", ""},
		{"cfop\nMACRO pll\n_pll.T\nENDMACRO", "pll.T", "R", ""},
	} {
		got := check(t, fmt.Sprintf("USE %s\nMACRO %s\n!%s\nENDMACRO", test.method, test.macro, test.moves))
		if (test.want == "") != (got == nil) || !strings.Contains(fmt.Sprint(got), test.want) {
			t.Errorf("%s as %s: %v, want %q", test.macro, test.moves, got, test.want)
		}
	}
}

// A copy of each built-in algorithm passes, and one that turns nothing does not.
func TestCheckKnowsEveryAlgorithm(t *testing.T) {
	algorithm := regexp.MustCompile(`(?m)^MACRO \w+\.[A-Z\d].*\n *!.*\nENDMACRO\n`)
	for script, count := range map[string]int{"cfop-f2l": 77, "cfop-oll": 57, "cfop-pll": 21, "roux-cmll": 42} {
		method, _ := methods.Find(script)
		copied := "USE " + script + "\nMACRO main\nENDMACRO\n" + strings.Join(algorithm.FindAllString(method.Text, -1), "")
		if got := check(t, copied); got != nil {
			t.Errorf("%s: %v", script, got)
		}
		if got := check(t, strings.ReplaceAll(copied, "!", ":")); len(got) != count {
			t.Errorf("%s: %d warnings, want %d", script, len(got), count)
		}
	}
}
