package reference

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

func TestLookingUp(t *testing.T) {
	// The cursor stands before ^, and the passage that is found has the words.
	for marked, want := range map[string]string{
		"  WHILE^NOT G ison TO7": "Repeat until",
		"  endif^":               "Branch",
		"^  ELSEIF 1":            "Branch",
		"IF G ^ison TO7":         "That sticker is green",
		"IF G ison TO^7":         "Positions",
		"IF 1 ^| 0":              "Both, either",
		"IF 1 ^x 0":              "Both, either",
		"IF ^NOT 1":              "The one operand",
		"!R ^x":                  "A move",
		"!^$0":                   "is replaced",
		"!R # ž^":                "Comment",
		"_^ison":                 "Call",
		":^IF":                   "Print the text",
		"USE cf^op":              "Add the macros",
		"SOLVE cr^oss":           "DF DR DB DL",
		"SOLVE eo WI^TH R":       "In these moves",
		"!st^ep step":            "One square ahead",
		"IF WALL ison AH^EAD":    "After it",
		"USE dw^arf":             "Dwarves",
		"SOLVE x^cross":          "cross FR DFR",
		"SOLVE or^iented(edges)": "Wherever they are",
		"SOLVE 2x^2x3":           "`2x2x3``2x2x2 DFL",
		"SOLVE m^ine":            "Goals",
		"SOLVE cross HO^LD y":    "After rotating",
		"!le^ft":                 "A quarter turn",
		"IF WALL ison LE^FT":     "After it",
		"IF WA^LL ison LEFT":     "Floor is whatever",
		"SH^OW cFR5":             "SHOW",
		"IF ^G ison TO7":         "That sticker is green",
	} {
		before, after, _ := strings.Cut(marked, "^")
		i := find(page(), topics(before+after, 1+utf8.RuneCountInString(before)))
		if i < 0 || !strings.Contains(page()[i].term+page()[i].text, want) {
			t.Errorf("%s: found passage %d, %+v", marked, i, page()[max(i, 0)])
		}
	}
	if i := find(page(), topics("  ", 2)); i != -1 {
		t.Errorf("a blank line leads to passage %d", i)
	}
}

func TestTheCubesSectionsAreThere(t *testing.T) {
	for _, title := range []string{"Conditions", positions, goals, dwarves, "Moves"} {
		if len(section(page(), title)) < 2 {
			t.Errorf("there is nothing on %s", title)
		}
	}
}

func TestNoMarkdownShows(t *testing.T) {
	th := theme.New(theme.Mode{})
	for _, p := range slices.Concat(manual()...) {
		for _, line := range p.draw(th, 52) {
			if line := ansi.Strip(line); ansi.StringWidth(line) > 52 || regexp.MustCompile("`|\\]\\(|\\*\\*|\\\\\\||^\\|").MatchString(line) {
				t.Errorf("%q", line)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("# a\n\n| b | c |\n|---|---|\n| `d \\| e` | *f* [g](h.md) |\n```\ni")
	f.Fuzz(func(t *testing.T, text string) {
		if got := parse(text); len(got) > len(text) {
			t.Errorf("%d passages", len(got))
		}
	})
}
