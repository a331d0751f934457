package cube_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
)

func TestParse(t *testing.T) {
	names := cube.Names{"b2": moves(t, "R U"), "l": moves(t, "F")}
	for text, want := range map[string]string{
		"":                        "",
		"RDBDR'D":                 "R D B D R' D",
		"R2 R3 R2' R'2":           "R2 R3 R2' R2'",
		"r Rw2 M' X y2":           "Rw Rw2 M' x y2",
		"R’ U‘ F′ D´ Lʼ B`":       "R' U' F' D' L' B'",
		"R\u00a0U\u2003F\u200bD":  "R U F D",
		"|R, U|":                  "R U",
		"R // U (\r\nF":           "R F",
		"(R U)2 (R U)' (R U)'2":   "R U R U U' R' U' R' U' R'",
		"[R, U] [R: U2]":          "R U R' U' R U2 R'",
		"[F: [R, U]]'":            "F U R U' R' F'",
		"TOaCW rLE Ri (Bi) LEbCC": "U y' R' B' M'",
		"b2 b2' (l)2 l2 b2R":      "R U U' R' F F Lw2 Bw2 R",
	} {
		got, err := cube.Parse(text, names)
		if err != nil || got.String() != want {
			t.Errorf("Parse(%q) = %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestMovesAsPasted(t *testing.T) {
	const twice = "R U R U"
	for _, test := range []struct{ text, want, note string }{
		{"(R U)x2", twice, ""},
		{"(R U)X2 F", twice + " F", ""},
		{"(R U)*2", twice, ""},
		{"(R U) * 2", twice, ""},
		{"(R U)×2", twice, ""},
		{"(R U)^2", twice, ""},
		{"(R U) x 2", twice, ""},
		{"(U' R')'x2", twice, ""},
		{"[R: U]x2", "R U R' R U R'", ""},
		{"(R U) x2", "R U x2", ""},
		{"(R U)x F", "R U x F", ""},
		{"(R U)x2'", "R U x2'", ""},
		{"(R U) x 2R", "R U x M'", ""},
		{"(R U)\nx3 F", "R U x3 F", ""},
		{"R U x3", "R U x3", "write (…)3"},
		{"R U (x6) // sexy", "R U x6", "write (…)6"},
		{"R² U＇ (F D)³", "R2 U' F D F D F D", ""},
		{"(R U) x3", "R U x3", "write (…)3"},
		{"(R U) x12", "R U x12", "write (…)12"},
		{"2R 2L' 2U2 2D 2F 2B", "M' M' E2' E S S'", ""},
		{"Rv Lv Uv' Dv Fv Bv2", "x x' y' y' z z2'", ""},
		{"1R 3R 2Rw 2r' 3Rw 2-3Rw 1-2Uw", "R L' Rw Rw' x Lw' Uw", ""},
		{"[R U]2 {F D}'", twice + " D' F'", ""},
		{"[y] [U2 (R U)]", "y U2 R U", ""},
		{"[U'] R", "U' R", "for a rotation write"},
		{"R . U... TOaCW. F.D…", "R U U F D", ""},
		{"R/*120*/ U /* (\n // */ F", "R U F", ""},
		{"R U (21f)\nF (18f*) // best\nD (2f, 3q)\nB (12 HTM) ", "R U F D B", ""},
		{"(2f) R (2F)", "Fw R S", ""},
		{"R0 y0' (R U)0 F", "F", ""},
		{"Mi Ei Si Xi Yi zi Rwi RiUi", "M' E' S' x' y' z' Rw' R' U'", ""},
	} {
		got, note, err := cube.ReadMoves(test.text, nil)
		if err != nil || got.String() != test.want || !strings.Contains(note, test.note) || (note == "") != (test.note == "") {
			t.Errorf("%q: got %v with the note %q, %v; want %s", test.text, got, note, err, test.want)
		}
	}
}

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]string{
		"R Q":                    `column 3: "Q" is not a move`,
		"R’ TOdCW":               `column 4: "TOdCW" is not a move`,
		"R\r\nU\rF 2":            `line 3, column 3: "2" is not a move`,
		"R''":                    `column 3: "'" does not belong here`,
		"R)":                     `column 2: ")" does not belong here`,
		"(R]":                    `column 3: "]" does not belong here`,
		"U (R":                   `column 3: this bracket is never closed`,
		"[U2 [R, U]]":            `column 1: square brackets around others need a comma`,
		"[r] U":                  `column 1: [r] may be an old way to write a rotation`,
		"[u' f2]":                `column 1: [u' f2] may be`,
		"[R U":                   `column 1: this bracket is never closed`,
		"{R U)":                  `column 5: ")" does not belong here`,
		"R /* U":                 `column 3: this comment is never closed`,
		"4R":                     `column 1: "4R" is not a move of a cube with three layers`,
		"3-2Rw":                  `column 1: "3-2Rw" is not a move of`,
		"3(R U)":                 `column 1: "3" is not a move: a count stands after`,
		"1. 14.20 R U":           `column 1: "1" is not a move: leave out a line's number`,
		"2M":                     `column 1: "2M" is not a move`,
		"2Rv":                    `column 3: "2Rv" is not a move`,
		"(21f) R":                `column 2: "21f" is not a move`,
		"(R U)*":                 `column 6: "*" is not a move`,
		"((R)999999)0 (R)9":      `column 14: this expands to more than`,
		"[R, U, F]":              `column 6: "," does not belong here`,
		"R1000001":               `column 2: the amount is over the limit`,
		"((R U)999)999":          `column 1: this expands to more than`,
		"[(R)500000, U]":         `column 1: this expands to more than`,
		strings.Repeat("(", 101): `column 101: brackets are nested more than 100 deep`,
		strings.Repeat("q", 50):  `column 1: "` + strings.Repeat("q", 40) + `…" is not`,
	} {
		if _, err := cube.Parse(text, nil); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("Parse(%q): %v, want %s", text, err, want)
		}
	}
}

func TestCodes(t *testing.T) {
	const (
		codes = "FRaCW FRbCW FRcCW LEaCW LEbCW LEcCW TOaCW TObCW TOcCW rTO rBO rRI rLE rCW rCC"
		want  = "F S B' L M R' U E' D' x' x y y' z z'"
	)
	if got := moves(t, codes).String(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for _, code := range cube.Codes() {
		m := moves(t, code)[0]
		if len(code) > 2 && m.Code() != code {
			t.Errorf("%s is %v, whose code is %q", code, m, m.Code())
		}
		if stem, ok := strings.CutSuffix(code, "CC"); ok && moves(t, stem+"CW")[0] != m.Inverse() {
			t.Errorf("%s is not the inverse of %sCW", code, stem)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"R U2' Rw", "[R: [U, F2]]3 // x", "TOaCW (Ri)'", "R’|\n", "{2-3Rw Uv}x2 . /* a */ [Mi]*0 (4f*)"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := cube.Parse(text, nil)
		if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
			if line, column := syntax.Excerpt(); column < 1 || column > len(line) {
				t.Fatalf("column %d is outside %q", column, line)
			}
			return
		}
		if again, err := cube.Parse(parsed.String(), nil); err != nil || !slices.Equal(again, parsed) {
			t.Fatalf("%q does not read back: %v", text, err)
		}
	})
}
