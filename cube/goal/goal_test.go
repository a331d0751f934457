package goal_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
)

const sune = "R U R' U R U2 R'"

func mustParse(t testing.TB, text string) *goal.Goal {
	t.Helper()
	g, err := goal.Parse(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func after(t testing.TB, text string) cube.Cube {
	t.Helper()
	moves, err := cube.Parse(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return cube.Solved().Apply(moves)
}

func TestWrong(t *testing.T) {
	for _, test := range []struct{ goal, moves, wrong string }{
		{"all", "x y", ""},
		{"cross", "U", ""},
		{"cross", "F", "DF"},
		{"FD+RFD", "R", "DFR"},
		{"f2l", sune, ""},
		{"oll", sune, "UFR UBL UBR"},
		{"eo", "R U L D F2 B2", ""},
		{"eo", "F", "UF DF FR FL"},
		{"eo", "y R", ""},
		{"oriented(corners)", "R", "UFR UBR DFR DBR"},
		{"oriented(cross)", "B", "DB"},
		{"dr", "U R2 D F2", ""},
		{"among(UF UR UB UL)", "U", ""},
		{"among(UF UB) among(UB DB)", "U2", "UB"},
		{"two-blocks", "M U M2", ""},
		{"two-blocks U", "M", "U"},
		{"two-blocks", "M' E M E'", "L"},
		{"first-block", "M", "DL FL BL DFL DBL"},
		{"cmll", "M' U2 M U2", ""},
		{"all upto(U)", "U'", ""},
		{"all upto(U2)", "U", "UR UF UL UB UFR UFL UBL UBR"},
		{"all upto(U)", "(R2 U2)3 U", "UF UB FR BR"},
		{"all upto(U2 D2 R2 L2 F2 B2)", "R2 U2 F2 L2 D2 B2 R2", ""},
		{"all upto(U) upto(R)", "R U R U2 R'", ""},
		{"(all upto(U)) upto(R)", "U R", ""},
		{"(corners upto(U)) cross", "U", ""},
		{"(corners upto(U)) UF", "U", "UF"},
		{"(corners upto(U)) edges", "M2 U M2 U2 M2 U M2 U2", ""},
		{"UF | DF", "U", ""},
		{"(UF | UR) (DF | DR)", "U D", "UF DF"},
		{"cross | DF UF DR", "D", "DR DF"},
	} {
		g := mustParse(t, test.goal)
		c := after(t, test.moves)
		if got := strings.Join(g.Wrong(c), " "); got != test.wrong || g.Holds(c) != (got == "") {
			t.Errorf("%s after %s: wrong are %q and Holds is %v, want %q", test.goal, test.moves, got, g.Holds(c), test.wrong)
		}
	}
}

func TestColoursAreFixedAtTheStart(t *testing.T) {
	start := after(t, "R")
	g := mustParse(t, "all")
	if !g.Reached(start, cube.Solved()) || g.Reached(start, after(t, "x")) {
		t.Error("the centres must end where they were")
	}
}

func TestNoGoalHoldsOfAnIncompleteCube(t *testing.T) {
	for p := range cube.Positions {
		c := cube.Solved()
		c[p] = cube.Unknown
		if g := mustParse(t, "DF"); g.Holds(c) || len(g.Wrong(c)) > 0 || g.Ignored(c) != [cube.Positions]bool{} {
			t.Errorf("without %v, the cube is still read", p)
		}
	}
}

func TestIgnored(t *testing.T) {
	for _, test := range []struct{ goal, moves, seen string }{
		{"DF", "F", "TO4 RI4 FR3 FR4 BO4 LE4 LE5 BA4"},
		{"oriented(UFR) by(DBL)", "R", "BA0"},
		{"UF by(DBL) | U by(DBL)", "", "TO4 TO7 FR1"},
	} {
		var seen []string
		for p, ignored := range mustParse(t, test.goal).Ignored(after(t, test.moves)) {
			if !ignored {
				seen = append(seen, cube.Position(p).String())
			}
		}
		if got := strings.Join(seen, " "); got != test.seen {
			t.Errorf("%s after %q looks at %s, want %s", test.goal, test.moves, got, test.seen)
		}
	}
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"":                       "column 1: a piece or a goal is missing here",
		"cross |":                "column 8: a piece or a goal is missing here",
		"upto(U)":                "column 1: a piece or a goal is missing here",
		"eo corss":               `column 4: "corss" is not a piece or a goal; did you mean cross?`,
		"F2L":                    "did you mean f2l?",
		"df":                     "did you mean DF?",
		"UD":                     "a piece is named by the faces that it lies on",
		"žížala DF":              "lists the built-in ones",
		"orientd(edges)":         "did you mean oriented?",
		"oriented edges":         "column 10: oriented needs brackets",
		"oriented()":             "column 1: oriented needs pieces",
		"oriented(U)":            "a centre has no orientation",
		"among(DF eo)":           "column 10: the goal eo is more than a list of pieces",
		"among(DF":               "column 6: this bracket is never closed",
		"DF)":                    `column 3: ")" does not belong here`,
		"DF, DB":                 "a space or + stands between",
		"DF by(U)":               "by takes one corner or edge",
		"two-blocks by(DF)":      "column 12: only one piece can fix the colours",
		"all upto(U Q)":          `column 12: "Q" is not a move`,
		"all upto()":             "moves are missing here",
		"(all upto(R U)) UF":     "more than the limit of 100 alternatives",
		strings.Repeat("(", 200): "nested more than 100 deep",

		strings.Repeat("DF ", 5001):                    "more than the limit of 5,000 terms",
		strings.Repeat("(DF upto(U R F L D B)) ", 100): "more than the limit of 5,000 terms",
	} {
		_, err := goal.Parse(text, nil)
		if _, ok := errors.AsType[*cube.SyntaxError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}

func TestDefine(t *testing.T) {
	definitions := []struct{ name, text, want string }{
		{"later", "mine DL", ""},
		{"mine", "cross FR", ""},
		{"cross", "cross UF", ""},
		{"self", "self DF", "the goal self is defined by itself"},
		{"a", "b", "the goal b has a mistake of its own"},
		{"b", "DF a", "column 4: the goal a is itself defined by b"},
		{"typo", "mien", "did you mean mine?"},
		{"borrowed", "outer", ""},
	}
	var list []goal.Definition
	for _, d := range definitions {
		list = append(list, goal.Definition{Name: d.name, Text: d.text})
	}
	names, errs := goal.Define(list, goal.Names{"outer": mustParse(t, "eo")})
	for i, d := range definitions {
		if (errs[i] == nil) != (d.want == "") || (names[d.name] != nil) != (d.want == "") || !strings.Contains(fmt.Sprint(errs[i]), d.want) {
			t.Errorf("%s: got %v, want %q", d.name, errs[i], d.want)
		}
	}
	xcross, _ := goal.Parse("xcross", names)
	if c := after(t, "U"); !slices.Equal(names["later"].Wrong(c), []string{"UF"}) || !xcross.Holds(c) {
		t.Error("a script's own cross must count in its goals, and not in the built-in ones")
	}
}

func TestCheckName(t *testing.T) {
	for name, ok := range map[string]bool{"left": true, "2x2x3": true, "kříž-2": true, "UD": true, "FD": false, "by": false, "": false, "a b": false} {
		if err := goal.CheckName(name); (err == nil) != ok {
			t.Errorf("%q: %v", name, err)
		}
	}
}

// Each goal is dealt at random, and a part of it must then hold as often as counting says.
func TestRandomIsUniform(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	for _, test := range []struct {
		goal, part string
		share      float64
	}{
		{"f2l", "eo", 1.0 / 8},
		{"oll", "UF", 1.0 / 4},
		{"dr", "FR", 1.0 / 4},
		{"oriented(UF) among(UF UR)", "UR", 1.0 / 4},
		{"all upto(U)", "all", 1.0 / 4},
		{"DF | among(DF DB)", "DF", 22.0 / 28},
		{"two-blocks", "first-block", 1.0 / 4},
		{"first-block by(DBL)", "first-block", 1.0 / 24},
		{"all upto(U2 D2 R2 L2 F2 B2)", "UFR", 1.0 / 4},
	} {
		const draws = 600
		g := mustParse(t, test.goal)
		part := mustParse(t, test.part)
		rng := rand.New(rand.NewPCG(1, 2))
		count := 0.0
		for range draws {
			c, err := g.Random(rng)
			if err != nil || !g.Holds(c) || c.Validate(cube.Western) != nil || len(c.Upright()) > 0 {
				t.Fatalf("%s: got %v, %v", test.goal, c, err)
			}
			if part.Holds(c) {
				count++
			}
		}
		if want := draws * test.share; math.Abs(count-want) > 3.5*math.Sqrt(want*(1-test.share)) {
			t.Errorf("%s: %s holds %v times, want about %.0f", test.goal, test.part, count, want)
		}
	}
}

func TestWhatAGoalAsksFor(t *testing.T) {
	moves, _ := cube.Parse("R U R'", nil)
	c := cube.Solved().Apply(moves)
	for _, test := range []struct {
		text, placed, narrowed string
		oneIn                  float64
	}{
		{"DF", "DF", "DF", 24},
		{"cross", "DR DF DL DB", "DR DF DL DB", 24 * 22 * 20 * 18},
		{"DF upto(D)", "DF", "DF", 6},
		{"DF (FR | BL)", "DF", "DF BL", 24 * 11},
		{"oriented(DF) DBL", "DBL", "DBL", 2 * 24},
	} {
		g, err := goal.Parse(test.text, nil)
		if err != nil {
			t.Fatal(err)
		}
		placed := strings.Join(g.Placed(), " ")
		narrowed := strings.Join(g.Narrow(c).Placed(), " ")
		if placed != test.placed || narrowed != test.narrowed || math.Abs(g.Rarity()-math.Log2(test.oneIn)) > 1e-9 {
			t.Errorf("%s places %s, or narrowed %s, and asks for %v bits", test.text, placed, narrowed, g.Rarity())
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"cross", "oriented(edges UFR)+among(FR FL)", "(DF | DB upto(M U2)) by(DBL) U", "(corners upto(U)) edges"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := goal.Parse(text, nil)
		if err != nil {
			if _, ok := errors.AsType[*cube.SyntaxError](err); !ok {
				t.Fatalf("%q: %v has no place", text, err)
			}
			return
		}
		again, err := goal.Parse(g.String(), nil)
		if c := after(t, sune); err != nil || !g.Holds(cube.Solved()) || again.Holds(c) != g.Holds(c) {
			t.Errorf("%q reads as %v, which is something else (%v)", text, g, err)
		}
	})
}

func BenchmarkHolds(b *testing.B) {
	g := mustParse(b, "f2l")
	c := after(b, sune)
	for b.Loop() {
		g.Holds(c)
	}
}
