package editing_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/editing"
)

func TestFormat(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "",
		"  If so  ;\t# title;;":   "If so;# title;;",
		"MACRO a;ENDIF;!R;IF 1\r": "MACRO a;  ENDIF;  !R;  IF 1;",
		" macro a;IF 1;# c;WHILENOT 0;: x ;ENDWHILE;ELSEIF 1;!R;ELSE; ;_a;ENDIF;   ENDMACRO": "macro a;  IF 1;    # c;" +
			"    WHILENOT 0;      : x;    ENDWHILE;  ELSEIF 1;    !R;  ELSE;;    _a;  ENDIF;ENDMACRO;",
	} {
		if got := strings.ReplaceAll(editing.Format(strings.ReplaceAll(text, ";", "\n")), "\n", ";"); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestIndent(t *testing.T) {
	for _, test := range [][3]string{
		{"MACRO a", "", "  "}, {"  IF 1", "!R", "    "}, {"\tELSE", "", "\t\t"}, {"    !R", "ENDIF", "  "},
		{"  IF 1", "ENDIF", "  "}, {"    !R", "ENDMACRO", ""}, {"  ENDIF", "", "  "},
	} {
		if got := editing.Indent(test[0], test[1]); got != test[2] {
			t.Errorf("%q after %q: got %q, want %q", test[1], test[0], got, test[2])
		}
	}
}

func TestTokens(t *testing.T) {
	kinds := strings.Fields("- comment keyword name move text argument color position operator goal")
	for line, want := range map[string]string{
		"  # why ":                         "comment(# why)",
		"MACRO #1 # odd":                   "keyword(MACRO) name(#1) comment(# odd)",
		"\t!$0CW # a":                      "move(!) argument($0) move(CW) comment(# a)",
		":a # b":                           "text(:a # b)",
		"_fix$2 W $1":                      "name(_fix) argument($2) argument($1)",
		"if cW$0 ison cFR5 x 1":            "keyword(if) color(cW) argument($0) keyword(ison) position(cFR5) operator(x)",
		"WHILENOT (NOT TO4ison)":           "keyword(WHILENOT) operator(() keyword(NOT) position(TO4) keyword(ison) operator())",
		"IF cBA$1 ison ri$0":               "keyword(IF) position(cBA) argument($1) keyword(ison) position(ri) argument($0)",
		"show cW$0 cFR5":                   "keyword(show) color(cW) argument($0) position(cFR5)",
		"GOAL left = eo DL # c":            "keyword(GOAL) name(left) goal(eo DL) comment(# c)",
		" solve f2l $0 with R U HOLD y":    "keyword(solve) goal(f2l ) argument($0) keyword(with) move(R U) keyword(HOLD) move(y)",
		"EXPECT NOT SOLVED(among(FR)) x 1": "keyword(EXPECT) keyword(NOT) keyword(SOLVED) goal(among(FR)) operator(x)",
		"IF WALL ison AHEAD,LEFT":          "keyword(IF) color(WALL) keyword(ison) position(AHEAD) operator(,) position(LEFT)",
		"_fix $0 # why $1":                 "name(_fix) argument($0) comment(# why $1)",
		"what $3":                          "argument($3)",
	} {
		var got []string
		for _, token := range editing.Tokens(line) {
			got = append(got, fmt.Sprintf("%s(%s)", kinds[token.Kind], line[token.Start:token.End]))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %s, want %s", line, got, want)
		}
	}
}

func TestGoalWord(t *testing.T) {
	const none = "none"
	for line, want := range map[string]string{
		"  SOLVE ": "", "SOLVE eo first-b": "first-b", "GOAL a = (2x": "2x", "IF 1 & SOLVED(cr": "cr", "EXPECT SOLVED(": "", "SOLVE $0+e": "e",
		"SOLVE": none, "SOLVE eo WITH R": none, "GOAL a": none, "IF SOLVED(eo) & ": none, "SOLVE eo # cr": none, "_call cr": none, "": none,
	} {
		start, end, ok := editing.GoalWord(line+"ss+DF", len(line))
		got := none
		if ok && end == len(line+"ss") {
			got = line[start:]
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func ExampleFormat() {
	fmt.Print(editing.Format("MACRO main\nIF 1\n!R\nENDIF\nENDMACRO"))
	// Output:
	// MACRO main
	//   IF 1
	//     !R
	//   ENDIF
	// ENDMACRO
}

func TestAnalyze(t *testing.T) {
	for text, want := range map[string]string{
		"USE common;GOAL g = DF;MACRO main;ENDMACRO":                 "true false [common] main [g] []",
		"USE common;USE absent;MACRO main;ENDMACRO":                  "false true [common] main [] [t:2:5: only a built-in script can be used here: file does not exist]",
		"USE cfop-pll;MACRO main;_pll;ENDMACRO;MACRO pll.H;ENDMACRO": `main [] [t:5:7: warning: macro "pll.H" does not solve its case`,
	} {
		a := editing.Analyze(rublan.Source{Name: "t", Text: strings.ReplaceAll(text, ";", "\n")}, rublan.Options{})
		var used []string
		for _, source := range a.Used {
			used = append(used, source.Name)
		}
		got := fmt.Sprintln(a.Program != nil, a.Incomplete, used, a.Macros()[0].Name, a.Goals(), a.Diagnostics)
		if !strings.Contains(got, want) {
			t.Errorf("%s:\n got %swant %s", text, got, want)
		}
	}
}
