package syntax

import (
	"fmt"
	"strings"
	"testing"
)

// outline writes a tree with the numbers of its lines.
func outline(body []Statement) string {
	var parts []string
	for _, s := range body {
		if s.Block == nil {
			parts = append(parts, fmt.Sprint(s.Line.Number))
			continue
		}
		for _, branch := range s.Block.Branches {
			parts = append(parts, fmt.Sprintf("%d(%s)", branch.Header.Number, outline(branch.Body)))
		}
		parts = append(parts, fmt.Sprint(s.Block.End.Number))
	}
	return strings.Join(parts, " ")
}

func TestParse(t *testing.T) {
	const text = "USE a\r\nMACRO m\rIF 1\n!R\n# why\nELSE\nWHILENOT 0\n:b\nENDIF\n_m\nENDMACRO"
	var faults []string
	file := Parse(text, func(at Ref, f *Fault) { faults = append(faults, at.In(text)+": "+f.Reason) })
	m := file.Macros[0]
	got := fmt.Sprintf("%s; %s: %s; %d; %s", file.Uses[0].In(text), m.Name, outline(m.Body), m.End.Number, faults)
	if want := "USE a; m: 3(4) 6(7(8) 0) 9 10; 11; [WHILENOT 0: this WHILENOT is never closed: ENDWHILE is missing]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestLex(t *testing.T) {
	for text, want := range map[string]string{
		"1x(GisonFR6|B ISON TO7,TO1)": "1 x ( G ison FR6 | B ISON TO7 , TO1 )",
		"notNOT0&WALLisonAHEADx1":     "not NOT 0 & WALL ison AHEAD x 1",
		" cW$0 ison ž ?":              "cW$0 ison ž ?",
	} {
		var got []string
		for token := range Lex(text, 0) {
			got = append(got, token.Text)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %s", text, got, want)
		}
	}
}

func FuzzCondition(f *testing.F) {
	f.Add("NOT (a ison b,c x 1) | 0")
	f.Fuzz(func(t *testing.T, text string) {
		tree, fault := ParseCondition(text, 0, Wording{})
		if fault == nil && len(tree) == 0 || fault != nil && fault.Offset > len(text) {
			t.Errorf("got %v, %v", tree, fault)
		}
	})
}

// written writes a condition's tree back, with brackets around each operand.
func written(c Condition) string {
	var text strings.Builder
	for _, operand := range c {
		text.WriteString(symbols[operand.Operator])
		if operand.Negated {
			text.WriteString("NOT")
		}
		switch v := operand.Value.(type) {
		case Condition:
			fmt.Fprintf(&text, "(%s)", written(v))
		case Test:
			fmt.Fprintf(&text, "(%s on %d)", v.Subject.Text, len(v.Places))
		case Solved:
			fmt.Fprintf(&text, "(goal %s)", v.Goal.Text)
		case Constant:
			fmt.Fprintf(&text, "(%t)", v)
		}
	}
	return text.String()
}

func TestParseCondition(t *testing.T) {
	for text, want := range map[string]string{
		"NOT a ison b,c x (NOT NOT 1|0)": "NOT(a on 2)x((true)|(false))",
		"solved (a(b) | c)&1":            "(goal a(b) | c)&(true)",
		"1 & (a is b)":                   `(true)&((a on 0)); 7: expected ison, but found "is"; ison is one word`,
		"a ison b,":                      "(a on 1); 9: expected a place, but the line ends",
		"1 | ?":                          `(true); 4: expected a thing, 0, 1, NOT or (, but found "?"`,
		"(1":                             "((true)); 0: this bracket is never closed",
		"SOLVED(a(b)":                    "; 6: this bracket is never closed",
	} {
		tree, f := ParseCondition(text, 0, Wording{"a thing", "a place"})
		got := written(tree)
		if f != nil {
			got += fmt.Sprintf("; %d: %s", f.Offset, f.Reason)
		}
		if got != want {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestGoalLines(t *testing.T) {
	terms, clauses := ScanSolve(Scan("solve a b+with+R U  HOLD # any"))
	if got := fmt.Sprint(terms, clauses); got != "{1 6 a b+} [{{1 10 with} {1 14 +R U}} {{1 20 HOLD} {1 24 }}]" {
		t.Errorf("got %s", got)
	}
	for line, want := range map[string]string{"GOAL a=b = c # d": "a: b = c", "GOAL a b = c": ": ", "GOAL a": ": "} {
		if name, terms, _ := ScanGoal(Scan(line)); name.Text+": "+terms.Text != want {
			t.Errorf("%s: got %v, %v", line, name, terms)
		}
	}
}

func TestArguments(t *testing.T) {
	args := []string{"SHOW", "ENDIF", strings.Repeat("a", MaxLineSize)}
	for text, want := range map[string]string{
		"$0 c$10$5 # why": "SHOW cENDIF0",
		"IF$1":            "IFENDIF",
		"$1":              "ENDIF must be written out: a keyword cannot come from an argument",
		":$2":             TooLong().Reason,
	} {
		line, f := Scan(text).WithArguments(args)
		if f != nil {
			line.Text = f.Reason
		}
		if line.Text != want {
			t.Errorf("%s: got %s, want %s", text, line.Text, want)
		}
	}
	if got := MissingArguments("$4 $0 $3 $4", args); got != "arguments $4, $3 were not given: " {
		t.Errorf("got %s", got)
	}
	if !CanBecome("f$0x$1", "fax") || CanBecome("f$0x$1", "ofx") || CanBecome("f$0x", "fa") {
		t.Error("names are matched wrongly")
	}
}
