package cubetab

import (
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/load"
)

// tutorialScripts returns the tutorial's three scripts.
func tutorialScripts(t *testing.T) (hello, tip, cross string) {
	page, err := os.ReadFile("../../../docs/tutorial.md")
	blocks := regexp.MustCompile("(?s)```rublan\n(.*?)```").FindAllStringSubmatch(strings.ReplaceAll(string(page), "\r\n", "\n"), -1)
	if len(blocks) != 3 {
		t.Fatalf("the tutorial has %d scripts: %v", len(blocks), err)
	}
	return blocks[0][1], blocks[1][1], blocks[2][1]
}

func TestTutorialsFirstSteps(t *testing.T) {
	hello, tip, cross := tutorialScripts(t)
	b := withScript(t, "").do(`? "new~script" enter ":Hello" enter "!R~U~R'~U'" ctrl+s ctrl+u "cross.rub" enter esc ?reset~the enter`)
	b.wantCube("R U R' U'").Want("Hello")
	wantFile(t, "cross.rub", hello)

	withScript(t, tip).do("x enter").wantCube("").do("?reset~the z enter").Want("never ends")
	withScript(t, cross).do("?uniformly ctrl+u enter ctrl+l").Want("formatted already").Press("enter").Want("The cross is done")
}

func hasWhiteCross(c cube.Cube, scheme cube.Scheme) bool {
	for i, side := range []cube.Face{cube.Front, cube.Left, cube.Right, cube.Back} {
		if scheme[c[cube.Down.At(2*i+1)]] != cube.White || c[side.At(7)] != c[side.Center()] {
			return false
		}
	}
	return scheme[c[cube.Down.Center()]] == cube.White
}

func TestTutorialsScriptBuildsTheCross(t *testing.T) {
	_, _, cross := tutorialScripts(t)
	whole := "USE beginner\n" + strings.Replace(cross, "MACRO main", "MACRO cross", 1)
	for text, done := range map[string]func(cube.Cube, cube.Scheme) bool{
		cross: hasWhiteCross,
		whole: func(c cube.Cube, _ cube.Scheme) bool { return c.IsSolved() },
	} {
		for _, scheme := range []cube.Scheme{cube.Rubikarna, cube.Western} {
			options := rublan.Options{Puzzle: cube.Puzzle{Scheme: scheme}, Load: load.Used}
			program, diagnostics := rublan.Compile(rublan.Source{Name: "cross.rub", Text: text}, options)
			if len(diagnostics) > 0 {
				t.Fatal(diagnostics)
			}
			machine := rublan.NewMachine(program)
			rng := rand.New(rand.NewPCG(1, 2))
			for range 1000 {
				c := cube.Random(rng).Turn(cube.Move{Layer: cube.X + cube.Layer(rng.IntN(3)), Quarters: rng.Int32N(4)})
				if err := machine.Start(c, ""); err != nil {
					t.Fatal(err)
				}
				if err := machine.Run(t.Context()); err != nil || !done(machine.Cube(), scheme) {
					t.Fatalf("%v in %v ends as %v: %v", c, scheme, machine.Cube(), err)
				}
			}
		}
	}
}
