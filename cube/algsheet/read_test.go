package algsheet_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/algsheet"
)

const (
	sune = "R U R' U R U2 R'"
	ua   = "M2 U M U2 M' U M2"
)

var sheets = []struct {
	name, text string
	want       []string // line, name and moves
}{
	{"bare", sune + "\n\n" + ua, []string{"1//" + sune, "3//" + ua}},
	{"names", "Sune: " + sune + "\r\nUa perm - " + ua + "\rOLL 27 " + sune, []string{"1/Sune/" + sune, "2/Ua perm/" + ua, "3/OLL 27/" + sune}},
	{"names that spell moves", "Rb " + sune + "\nF: " + sune + "\nF2L 4 R U R'\nF perm " + sune, []string{"1/Rb/" + sune, "2/F/" + sune, "3/F2L 4/R U R'", "4/F perm/" + sune}},
	{"list", "# PLL\n1. Ua = (M2 U M) U2 (M' U M2) // fast\n- **Sune**: `" + sune + "` (7 moves)", []string{"2/Ua/" + ua, "3/Sune/" + sune}},
	{"marks", "*" + sune + "*\n_" + ua + "_\n•" + ua + "\n  !(R U)*2", []string{"1//" + sune, "2//" + ua, "3//" + ua, "4//R U R U"}},
	{"typography", "Sune\u00a0R U R’ U R U² R′\nR U R` U R U2 R`", []string{"1/Sune/" + sune, "2//" + sune}},
	{"packed", "Sune RUR'URU2R'\nH M2UM2U2M2UM2\n(RUR'U)(RU2R')", []string{"1/Sune/" + sune, "2/H/M2 U M2 U2 M2 U M2", "3//" + sune}},
	{"a missing space", "r' (R2U R' U) (RU R')\nR2U R'", []string{"1//Rw' R2 U R' U R U R'", "2//R2 U R'"}},
	{"groups", "F (R U R' U')x2 F'\na,[R, U] [U']", []string{"1//F R U R' U' R U R' U' F'", "2/a/R U R' U' U'"}},
	{"alternatives", "Both: " + sune + " or " + ua, []string{"1/Both/" + sune, "1/Both/" + ua}},
	{"csv", "Name,Setup,Algorithm\nSune,R U2 R' U' R U' R',\"" + sune + "\n" + ua + "\"\n", []string{"2/Sune/" + sune, "3/Sune/" + ua}},
	{"semicolons", "sep=;\nCase;Alg;Scramble\n27;" + sune + ";F R F'", []string{"3/27/" + sune}},
	{"setup label", "Sune\nSetup: R U2 R' U' R U' R'\nAlg: " + sune, []string{"3/Alg/" + sune}},
	{"markdown", "| # | Case | Moves | Note |\n|--:|---|---|---|\n| 4 | **E** ![E](https://example.org/a?case=R U F) | [" + ua + "](https://example.org/?alg=R_U) | Bar on F, led by R |", []string{"3/E/" + ua}},
	{"html", "<tr><td>Sune</td><td><ul><li>R U R&#39; U <b>R U2 R'</b></li><li>" + ua + "</li></ul></td></tr>", []string{"1/Sune/" + sune, "1/Sune/" + ua}},
	{"slip", "T: R U R' Q R' F R2", []string{`1/T/"Q" is not a move`}},
	{"bracket", "T: (R U R' U' R' F", []string{`1/T/this bracket is never closed: ")" is missing`}},
	{"stray bracket", "T [old," + sune, []string{"1/T [old/" + sune}},
}

func TestRead(t *testing.T) {
	for _, sheet := range sheets {
		entries, err := algsheet.Read(sheet.text)
		var got []string
		for _, e := range entries {
			what := e.Moves.String()
			if e.Err != nil {
				what = e.Err.Error()
			}
			got = append(got, fmt.Sprintf("%d/%s/%s", e.Line, e.Name, what))
		}
		if err != nil || !slices.Equal(got, sheet.want) {
			t.Errorf("%s: %q, %v; want %q", sheet.name, got, err, sheet.want)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       "no algorithm",
		"\n(R U)999 F":                           "line 2 is longer than the limit of 200 moves",
		"Full BLD, after F2L":                    "no algorithm",
		strings.Repeat("R U\n", 5001):            "5,000",
		strings.Repeat(" ", algsheet.MaxBytes+1): "2 MiB",
	} {
		if _, err := algsheet.Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: %v, want %q", text, err, want)
		}
	}
}

func TestCore(t *testing.T) {
	for text, want := range map[string]string{
		"y U2 R U R' U' y": "R U R'",
		"x R2 F R U2 x'":   "x R2 F R U2",
		"x R2 F x' U":      "x R2 F",
		"U y":              "",
		"r U r'":           "r U r'",
	} {
		moves, _ := cube.Parse(text, nil)
		if got := algsheet.Notation(algsheet.Core(moves)); got != want {
			t.Errorf("%s: %q, want %q", text, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, sheet := range sheets {
		f.Add(sheet.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		entries, _ := algsheet.Read(text)
		for _, e := range entries {
			if e.Line < 1 || (e.Err == nil) != (len(e.Moves) > 0) || (e.Err == nil) != (len(e.Readings()) > 0) {
				t.Errorf("%+v", e)
			}
		}
	})
}
