package methods_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

func TestBeginnerHasNoArgumentInAWord(t *testing.T) {
	beginner, _ := methods.Find("beginner")
	if found := regexp.MustCompile(`\w\$\d|\$\d\w`).FindAllString(beginner.Text, -1); found != nil {
		t.Errorf("it has %q", found)
	}
}

func TestBeginnerMakesNoNeedlessMove(t *testing.T) {
	r, rng := open(t, "beginner", cube.Western), rand.New(rand.NewPCG(7, 8))
	for range 1000 {
		start := inAnyGrip(rng)
		r.run(start, "main")
		for i := 2; i < len(r.moves); i++ {
			if a, b, c := r.moves[i-2], r.moves[i-1], r.moves[i]; a == b && b == c {
				t.Fatalf("%v gets %v three times running", start, a)
			}
		}
		if r.moves[len(r.moves)-1].Layer.IsRotation() {
			t.Fatalf("%v ends with a rotation", start)
		}
		white := func(name string) bool { return strings.Contains(name, "white") }
		if !white(r.shown[0]) || !slices.Contains(r.prints, "White cross") {
			t.Fatalf("%v does not start with white: %q", start, r.prints)
		}
	}
}

// These scripts call or replace macros of beginner, and take white to be at the bottom.
func TestScriptsThatBuildOnBeginner(t *testing.T) {
	for name, text := range map[string]string{
		"its stages": "MACRO main\n_cross\n_corners\n_middle\n_topCross\n_topFace\n_topCorners\n_topEdges\nENDMACRO",
		"its pieces": `MACRO cross
			IF W ison RI4 | W ison LE4
			!z
			ENDIF
			_until W BO4 x
			_eachSide crossEdge
			ENDMACRO
			MACRO middle
			_eachSide middleEdge
			ENDMACRO`,
		"another corner": `MACRO corner
			_lift cWFR4RI4 8 RU'R'
			_until cWFR4RI4 cFR2 U
			WHILENOT W ison BO2 & FR4 ison FR8 & RI4 ison RI6
			!R U R' U'
			ENDWHILE
			ENDMACRO`,
		"another top face": `MACRO topFace
			WHILENOT TO4 ison TO0,TO2,TO6
			_holdForSune TO4isonTO
			!R U R' U R U2 R'
			ENDWHILE
			ENDMACRO`,
	} {
		r, rng := compile(t, "USE beginner\nUSE beginner-tools\n"+text, cube.Western), rand.New(rand.NewPCG(9, 10))
		starts := partlySolved(t)
		for range 200 {
			starts = append(starts, inAnyGrip(rng))
		}
		for _, start := range starts {
			if end := r.run(start, "main"); !end.IsSolved() {
				t.Fatalf("%s: %v ends as %v", name, start, end)
			}
		}
	}
}

// Whoever replaces a macro that the method does not call must be told, and nobody else.
func TestReplacementsThatChangeNothing(t *testing.T) {
	for _, test := range []struct{ method, parts, want string }{
		{"beginner", "beginner", ""},
		{"beginner\nUSE beginner-tools", "beginner-tools", "until eachSide lift holdForSune"},
		{"cfop", "cfop-cross cfop-f2l cfop-oll cfop-pll", ""},
		{"roux", "roux-first-block roux-second-block roux-cmll roux-lse", ""},
		{"old-pochmann", "old-pochmann", ""},
	} {
		var idle []string
		for part := range strings.FieldsSeq(test.parts) {
			copied, _ := methods.Find(part)
			_, faults := rublan.Compile(rublan.Source{Name: "copy", Text: "USE " + test.method + "\n" + copied.Text}, rublan.Options{})
			for _, fault := range faults {
				if strings.Contains(fault.Reason, "changes nothing") {
					idle = append(idle, strings.TrimPrefix(fault.Source, "MACRO "))
				}
			}
		}
		if got := strings.Join(idle, " "); got != test.want {
			t.Errorf("%s does without %q, want %q", test.method, got, test.want)
		}
	}
}

func TestAnEmptyKeepSolvedAlwaysGivesAWhiteCross(t *testing.T) {
	r := compile(t, "USE beginner\nMACRO beginner.keepSolved\nENDMACRO", cube.Western)
	for _, start := range partlySolved(t) {
		end := r.run(start, "cross")
		for _, index := range []int{1, 3, 4, 5, 7} {
			if cube.Western[end[cube.Down.At(index)]] != cube.White {
				t.Fatalf("%v ends as %v", start, end)
			}
		}
	}
}
