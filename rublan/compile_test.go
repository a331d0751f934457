package rublan_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/rublan"
)

func TestLimitsOfAScript(t *testing.T) {
	// Each message is given by its start, from the line number on.
	for text, want := range map[string][]string{
		"IF " + strings.Repeat("(", 201) + ";ENDIF": {"2:204: brackets are nested more than 200 deep"},
		":" + strings.Repeat("a", 64<<10-1):         {},
		":" + strings.Repeat("a", 64<<10):           {"2:1: the line is longer than the limit of 64 KiB"},
		"#" + strings.Repeat(" ", 8<<20):            {"1:1: the script is larger than the limit of 8 MiB"},
	} {
		program, diagnostics := rublan.Compile(script(text), rublan.Options{})
		ok := len(diagnostics) == len(want) && (program == nil) == (diagnostics.Err() != nil)
		for i := 0; ok && i < len(want); i++ {
			ok = strings.HasPrefix(diagnostics[i].Error(), "t.rub:"+want[i])
		}
		if !ok {
			t.Errorf("%.80s:\n got %q\nwant %q", text, diagnostics, want)
		}
	}
}

func TestJunkGivesABoundedReport(t *testing.T) {
	_, diagnostics := rublan.Compile(script(strings.Repeat("_junk;", 5000)), rublan.Options{})
	if last := diagnostics[len(diagnostics)-1]; len(diagnostics) != 1000 || !strings.Contains(last.Reason, "no more are listed") {
		t.Errorf("%d messages, ending with %v", len(diagnostics), last)
	}
}

func TestShortLinesCannotFillMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("it expands ten million moves")
	}
	var text strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&text, "!(x)%d;", 1_000_000-i)
	}
	_, diagnostics := rublan.Compile(script(text.String()), rublan.Options{})
	if len(diagnostics) != 1 || !strings.HasPrefix(diagnostics[0].Error(), "t.rub:12:1: the script's lines expand to more") {
		t.Errorf("got %q", diagnostics)
	}
}

func library(_, name string) (rublan.Source, error) {
	text, ok := map[string]string{
		"base": "MACRO main;_one;_two;ENDMACRO;MACRO one;:base one;ENDMACRO;MACRO two;:base two;ENDMACRO;MACRO spare;ENDMACRO",
		"left": "USE base;MACRO one;:left one;ENDMACRO",
	}[name]
	if !ok {
		return rublan.Source{}, fs.ErrNotExist
	}
	return rublan.Source{Name: name, Text: script(text).Text}, nil
}

func TestUseNeedsALoader(t *testing.T) {
	if _, diagnostics := rublan.Compile(script("USE base;MACRO main;ENDMACRO"), rublan.Options{}); diagnostics.Err() == nil {
		t.Error("USE works without a loader")
	}
}

func TestFindingThingsInAProgram(t *testing.T) {
	source := script("USE base;MACRO two;# why;:own;ENDMACRO;")
	program, diagnostics := rublan.Compile(source, rublan.Options{Load: library})
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics)
	}
	used, _ := program.Source("base")
	_, hasAbsent := program.Source("absent")
	for got, want := range map[string]string{
		fmt.Sprint(program.Definition("one")):                            "base:5 true",
		fmt.Sprint(program.Definition("two")):                            "t.rub:2 true",
		fmt.Sprint(program.Definition("three")):                          ":0 false",
		fmt.Sprint(program.StepAt(rublan.Place{File: "t.rub", Line: 2})): "t.rub:4 true",
		fmt.Sprint(program.StepAt(rublan.Place{File: "t.rub", Line: 1})): ":0 false",
		fmt.Sprintln(used.Name, hasAbsent, program.Puzzle().Scheme):      "base false western\n",
		fmt.Sprint(rublan.Parse(source).Macros()[0].Name):                "two",
		fmt.Sprint(rublan.Parse(script("!Q")).Err()):                     "<nil>",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestUsedScriptsAreBounded(t *testing.T) {
	loads, half := 0, "#"+strings.Repeat("a", rublan.MaxScriptSize/2-1)
	options := rublan.Options{Load: func(_, name string) (rublan.Source, error) {
		loads++
		return rublan.Source{Name: name, Text: half}, nil
	}}
	const main = "MACRO main;ENDMACRO"
	if _, diagnostics := rublan.Compile(script(strings.Repeat("USE a;USE b;", 100)+main), options); len(diagnostics) > 0 || loads != 2 {
		t.Errorf("at the limit: %d loads, %v", loads, diagnostics)
	}
	_, diagnostics := rublan.Compile(script("USE a;USE b;USE c;USE d;"+main), options)
	if got := fmt.Sprint(diagnostics); got != "[t.rub:2:5: the used scripts together are larger than the limit of 8 MiB]" || loads != 5 {
		t.Errorf("past the limit: %d loads, %s", loads, got)
	}
}

func TestBlocksMayBeNestedVeryDeep(t *testing.T) {
	const depth = 50_000
	m, got := start(t, script(strings.Repeat("IF 1;", depth)+":in;"+strings.Repeat("ELSE;ENDIF;", depth)), rublan.Options{})
	if err := m.Run(t.Context()); err != nil || got.String() != "<in>" || m.Steps() != 2*depth+2 {
		t.Errorf("got %v in %d steps, %v", got, m.Steps(), err)
	}
}
