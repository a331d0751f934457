package review_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/review"
	"github.com/cubemaze/cubemaze/cube/solution"
)

// Each is the scramble F R U' and the solution U R' F', in two lines where it has lines.
var pastedSolves = []struct{ name, text, rows, note string }{
	{"bare", "F R U'\nU R'\nF'\n", "|", ""},
	{"comments", "\ufeffF R U’ // WCA\r\n\r\nU R' // cross: green\r\nF' /* done */\r\n// 3 moves", "cross: green|done", ""},
	{"labels", "Scramble: F R U'\nCross: U R'\nF2L 1: F'", "Cross|F2L 1", ""},
	{"bold labels", "**Scramble:** F R U'\n**1st pair:** U R'\nOLL(CP):F'", "1st pair|OLL(CP)", ""},
	{"headings", "Scramble\nF R U'\n\nCross\nU R'\nF2L\nF'", "Cross|F2L", ""},
	{"a title", "Jo - 4.22 single (UK Open, round 1\nF R U'\nU R'\nF'", "|", "line 1"},
	{"a title that starts like moves", "My best\nF R U'\nU R'\nF'", "|", "line 1"},
	{"a forum's", "/* Scramble */\nF R\nU'\n\n/* Solve */\nU R'\nF'\n// View at alg.cubing.net", "Solve|", ""},
	{"a long comment", "F R U'\n/* not\nR U\n*/ U R'\nF'", "|", ""},
	{"scramble last", "Solution: U R'\nF'\nScramble: F R U'", "Solution|", ""},
	{"a timer's", "3. 1:02.31 F R U' @2026-01-05 18:02:11\nU@0 R'@120\nF' @1.5s", "|", ""},
	{"figures", "7STM / 1.25 = 5.60TPS\nF R U'\nU R'\nF'\n3 ETM, 1.2s\n(3htm/1.1tps)", "|", "line 1"},
	{"regrips", "F R U'\n↑U↓R' ·\n· F'", "|", ""},
	{"no spaces", "FRU'\nUR'\nF'", "|", ""},
	{"no-break spaces", "1.\u00a014.20\u00a0\u00a0F\u00a0R U'\nU R'\nF'", "|", ""},
	{"CubeDB's size", "https://www.cubedb.net/?puzzle=3&scramble=F_R_U-&alg=U_R-%0AF-", "|", ""},
	{"CubeDB's rank", "https://www.cubedb.net/?rank=3&scramble=F_R_U-&alg=U_R-%0AF-", "|", ""},
	{"a fragment", "https://alg.cubing.net/?setup=F_R_U-&alg=U_R-%0AF-#:~:text=a%20b", "|", ""},
	{"a number sign", "https://alg.cubing.net/?setup=F_R_U-&alg=U_R-_//_#1%0AF-", "#1|", ""},
	{"brackets over lines", "F R U'\n(U\nR') // a\nF' // b", "a|b", ""},
	{"alg.cubing.net", "https://alg.cubing.net/?setup=F_R_U-&alg=U_R-_%2F%2F_x%26%2345;cross%0AF-&type=reconstruction&view=playback", "x-cross|", ""},
	{"from a page", `<a href="alg.cubing.net/?alg=U+R-%0AF-&amp;setup=F_R_U-">see</a>`, "|", ""},
	{"in Markdown", "[my solve](https://alg.cubing.net/?setup=F_R_U-&alg=U_R-%0AF-)\n", "|", ""},
	{"in a sentence", "See [this](https://alg.cubing.net/?alg=U_R-%0AF-&setup=F_R_U-) (reconstructed by Jo).", "|", ""},
	{"before a full stop", "It is at alg.cubing.net/?alg=U_R-%0AF-&setup=F_R_U-. Any tips?", "|", ""},
	{"partly typed", "alg.cubing.net/?setup=F_R U-&alg=U R-%0AF-", "|", ""},
	{"CubeDB", "https://cubedb.net/?puzzle=3x3&title=pb&scramble=F_R_U-&time=5.57&alg=U_R-_%2F%2F_cross_(2)%0AF-", "cross (2)|", ""},
	{"ending solved", "https://alg.cubing.net/?alg=U_R-%0AF-&type=alg", "|", ""},
	{"no setup", "https://alg.cubing.net/?alg=F_R_U-%0AU_R-%0AF-", "|", "first line"},
	{"Twizzle", "https://alpha.twizzle.net/edit/?setup-alg=F+R+U%27&alg=U+R%27+%2F%2F+x-cross%0AF%27&puzzle=3x3x3", "x-cross|", ""},
	{"older Twizzle", "https://alpha.twizzle.net/edit/index.html?experimental-setup-alg=F R U'&alg=U R'%0AF'", "|", ""},
	{"anchored", "https://alpha.twizzle.net/edit/?alg=U+R%27%0AF%27&setup-anchor=end", "|", ""},
}

func TestRead(t *testing.T) {
	for _, test := range pastedSolves {
		r, err := review.Read(test.text)
		var texts []string
		for _, line := range r.Lines {
			texts = append(texts, line.Text)
		}
		moves := solution.Solution{Rows: r.Lines}.Moves().String()
		if err != nil || r.Start != cube.Solved().Apply(parsed(t, "F R U'")) || moves != "U R' F'" || strings.Join(texts, "|") != test.rows {
			t.Errorf("%s: %s in %q from %v: %v", test.name, moves, texts, r.Start, err)
		}
		if !strings.Contains(r.Note, test.note) || (r.Note == "") != (test.note == "") {
			t.Errorf("%s: the note is %q", test.name, r.Note)
		}
	}
}

func TestAStateKeepsItsColors(t *testing.T) {
	start := cube.Solved().Apply(parsed(t, "R U"))
	for scheme, scramble := range map[cube.Scheme]string{cube.Rubikarna: start.Colors(cube.Rubikarna), cube.Western: "R U"} {
		r, err := review.Read(scramble + "\nU' R'")
		if err != nil || !r.Solves() || r.Start.Colors(r.Scheme) != start.Colors(scheme) {
			t.Errorf("%s is read as %s: %v", scramble, r.Start.Colors(r.Scheme), err)
		}
	}
}

func TestReconstructionsThatAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"": "no moves",
		"https://cubedb.net/?rank=4&scramble=R&alg=R-":        `rank="4"`,
		"https://cubedb.net/?puzzle=2x2&scramble=R&alg=R-":    "2x2",
		"R U F // and nothing":                                "only a scramble",
		strings.Repeat("R(RU)499999\n", 5000) + "Solution: R": "scramble has more",
		"R\n(U R)2501":                                       "limit of 5000",
		strings.Repeat("R\n", 40_000):                        "64 KiB",
		"https://example.org/solve/1":                        "only links of",
		"https://alg.cubing.net/?setup=R_U":                  "in quotes",
		"https://alg.cubing.net/?alg=R_U":                    "no scramble",
		"https://alg.cubing.net/?setup=R&alg=R-%2":           "cut short",
		"https://alg.cubing.net/?setup=R&alg=R&puzzle=4x4x4": "4x4x4",
	} {
		if _, err := review.Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v, want %q", text, err, want)
		}
	}
}

func TestAMistakeIsShownInItsLine(t *testing.T) {
	for _, test := range []struct {
		text         string
		line, column int
	}{
		{"Scramble: R Q U\nR", 1, 13},
		{"R U\n\nKříž: R /* é */ Q U // cross", 3, 17},
		{"BLD\nR U\nU' R'", 1, 1},
		{"Method: ZZ\nScramble: R U\nU' R'", 1, 9},
		{"R U\nU'\nLL\nR'", 3, 1},
		{"R U\n(R U\nF Q)2", 3, 3},
		{"R U\nF\nR (U\nF", 3, 3},
	} {
		_, err := review.Read(test.text)
		syntax, ok := errors.AsType[*cube.SyntaxError](err)
		if !ok || syntax.Line != test.line || syntax.Column != test.column || syntax.Source != strings.Split(test.text, "\n")[test.line-1] {
			t.Errorf("%q: %#v", test.text, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, test := range pastedSolves {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := review.Read(text)
		if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
			syntax.Excerpt()
		}
		if err != nil {
			return
		}
		reviewed := r.Review(nil)
		written := solution.Solution{Rows: r.Lines}.Moves()
		if followed := (solution.Solution{Rows: reviewed.Rows()}).Moves(); followed.String() != written.String() {
			t.Errorf("%v is followed as %v", written, followed)
		}
		if reviewed.Solved != r.Start.Apply(written).IsSolved() {
			t.Errorf("the verdict is %q", reviewed.Verdict())
		}
	})
}
