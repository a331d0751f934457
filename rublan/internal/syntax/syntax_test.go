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
