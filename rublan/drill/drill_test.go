package drill_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/cases"
	"github.com/cubemaze/cubemaze/rublan/drill"
)

func compile(text string, scheme cube.Scheme) *rublan.Program {
	program, faults := rublan.Compile(rublan.Source{Name: "test.rub", Text: text}, rublan.Options{Puzzle: cube.Puzzle{Scheme: scheme}})
	if program == nil {
		panic(faults.Err())
	}
	return program
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func stageOf(t testing.TB, script, name string) *drill.Stage {
	return must(must(drill.New(t.Context(), compile(script, cube.Western), cube.Down)).Stage(name))
}

func holds(text string, c cube.Cube) bool { return must(goal.Parse(text, nil)).Holds(c) }

func Example() {
	ctx := context.Background()
	method, _ := drill.New(ctx, compile("USE cfop", cube.Western), cube.Down)
	stage, _ := method.Stage("pll")
	all, _ := stage.Cases(ctx)
	chosen, _ := drill.Match(all, "t perm")
	problem, _ := chosen[0].Deal(ctx, rand.New(rand.NewPCG(1, 2)))
	fmt.Println(problem.Case, "|", cases.Name(cube.Solved().Apply(problem.Setup())))
	// Output: T perm | T perm
}

func TestStages(t *testing.T) {
	for script, want := range map[string]string{
		"USE beginner": "cross corners middle topCross topFace topCorners topEdges",
		"USE roux":     "firstBlock secondBlock cmll orientEdges sideEdges lastEdges",
		"MACRO main\nSOLVE cross\nSOLVE xcross\nENDMACRO":               "cross xcross",
		"MACRO main\n:mine\n!R U\nENDMACRO":                             "main",
		"USE cfop\nMACRO main\n_cross\n_f2l\n_bad\nENDMACRO\n" + broken: "cross f2l",
	} {
		var names []string
		for _, stage := range must(drill.New(t.Context(), compile(script, cube.Western), cube.Down)).Stages() {
			names = append(names, stage.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%q has the stages %q, want %q", script, got, want)
		}
	}
}

const broken = "MACRO bad\nWHILENOT 0\n!U\nENDWHILE\nENDMACRO\n"

func TestRefusals(t *testing.T) {
	_, nothing := drill.New(t.Context(), compile("MACRO main\n!x\nENDMACRO", cube.Western), cube.Down)
	_, endless := drill.New(t.Context(), compile("MACRO main\n_bad\nENDMACRO\n"+broken, cube.Western), cube.Down)
	_, stage := must(drill.New(t.Context(), compile("USE cfop", cube.Western), cube.Down)).Stage("zbll")
	_, noCases := drill.Match(must(stageOf(t, "MACRO main\nSOLVE cross\nENDMACRO", "cross").Cases(t.Context())), "T")
	for want, err := range map[string]error{"turns nothing": nothing, "never ends": endless, "cross, f2l, oll, pll": stage, "no cases": noCases} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}

func TestEveryCaseIsDealt(t *testing.T) {
	for _, test := range []struct {
		script, stage, before, after string
		cases                        int
	}{
		{"USE cfop", "f2l", "cross", "f2l", 78},
		{"USE cfop", "Orient the last layer", "f2l", "oll", 57},
		{"USE cfop\nMACRO pll.T\n:mine\n!R U R' U' R' F R2 U' R' U' R U R' F'\nENDMACRO", "PLL", "oll", "all", 22},
		{"USE roux", "cmll", "two-blocks", "cmll upto(U)", 42},
		{"USE beginner", "topFace", "f2l eo", "oll", 3},
	} {
		t.Run(test.stage, func(t *testing.T) {
			t.Parallel()
			rng := rand.New(rand.NewPCG(1, 2))
			count := 0
			for _, c := range must(stageOf(t, test.script, test.stage).Cases(t.Context())) {
				if c.Minor {
					continue
				}
				count++
				p := must(c.Deal(t.Context(), rng))
				start := cube.Solved().Apply(p.Setup())
				end := start.Apply(p.Moves).Apply(p.Rest)
				if !holds(test.before, start) || holds(test.after, start) || !holds(test.after, end) {
					t.Errorf("%s: %v is not solved by %v and %v", c.Text, p.Setup(), p.Moves, p.Rest)
				}
				if name := cases.In(test.stage, start); name != "" && test.stage != "f2l" && name != p.Case {
					t.Errorf("%v is dealt for %s, but is %s", p.Setup(), p.Case, name)
				}
				notFaceTurn := func(m cube.Move) bool { return m.Layer > cube.B }
				if len(p.Scramble) < 14 || len(p.Scramble) > 30 || slices.ContainsFunc(p.Scramble, notFaceTurn) {
					t.Errorf("%s has the scramble %v", c.Text, p.Scramble)
				}
				if test.stage != "topFace" && len(p.Grip) > 0 {
					t.Errorf("%s is held by %v, though the method takes any colour", c.Text, p.Grip)
				}
			}
			if count != test.cases {
				t.Errorf("%d cases, want %d", count, test.cases)
			}
		})
	}
}

func TestScramblesGiveNothingAway(t *testing.T) {
	sune := must(drill.Match(must(stageOf(t, "USE cfop", "oll").Cases(t.Context())), "oll 27"))[0]
	rng := rand.New(rand.NewPCG(1, 2))
	seen := map[string]bool{}
	for range 40 {
		scramble := must(sune.Deal(t.Context(), rng)).Scramble.String()
		if strings.Contains(scramble, "R U2 R' U' R U' R'") || strings.Contains(scramble, "2'") {
			t.Errorf("it deals %s", scramble)
		}
		seen[scramble] = true
	}
	if len(seen) < 38 {
		t.Errorf("only %d of 40 scrambles differ", len(seen))
	}
}

func TestBeginnerIsDealtWithWhiteAtTheBottom(t *testing.T) {
	method := must(drill.New(t.Context(), compile("USE beginner", cube.Western), cube.Down))
	rng := rand.New(rand.NewPCG(1, 2))
	for _, stage := range method.Stages()[1:] {
		p := must(stage.Deal(t.Context(), rng))
		if bottom := cube.Western[cube.Solved().Apply(p.Setup())[cube.Down.Center()]]; bottom != cube.White || len(p.Grip) != 1 {
			t.Errorf("%s is held by %v, with %s at the bottom", stage.Name, p.Grip, bottom.Name())
		}
	}
	whole := must(method.Whole().Deal(t.Context(), rng))
	if !cube.Solved().Apply(whole.Setup()).Apply(whole.Moves).IsSolved() || whole.Case != "" {
		t.Errorf("the whole solve is %+v", whole)
	}
}

// This method solves its cross anew, and so never brings a cube to the next stage as it is.
func TestAMethodThatKeepsNothing(t *testing.T) {
	script := "USE cfop\nMACRO main\n_spoil\n_cross\n_f2l\n_oll\nENDMACRO\nMACRO spoil\n!R F D\nENDMACRO"
	p := must(must(stageOf(t, script, "oll").Cases(t.Context()))[0].Deal(t.Context(), rand.New(rand.NewPCG(1, 2))))
	if start := cube.Solved().Apply(p.Setup()); cases.Name(start) != "OLL 1, Runway" || !holds("oll", start.Apply(p.Moves)) {
		t.Errorf("it deals %+v", p)
	}
}

func TestGoal(t *testing.T) {
	p := must(drill.DealGoal(t.Context(), rand.New(rand.NewPCG(1, 2)), must(goal.Parse("cross", nil)), cube.Down))
	if len(p.Moves) > 8 || !holds("cross", cube.Solved().Apply(p.Setup()).Apply(p.Moves)) {
		t.Errorf("it deals %+v", p)
	}
}

func TestSlowCasesComeMoreOften(t *testing.T) {
	standings := map[string]times.Standing{"slow": {Mean: 400}, "quick": {Mean: 200}, "shaky": {Mean: 200, DNFs: 1}}
	all := []*drill.Case{{Text: "quick"}, {Text: "shaky"}, {Text: "slow"}, {Text: "new"}}
	rng := rand.New(rand.NewPCG(1, 2))
	picked := map[string]int{}
	for range 23_000 {
		picked[drill.Pick(rng, all, standings).Text]++
	}
	for name, want := range map[string]int{"quick": 1000, "shaky": 2000, "slow": 4000, "new": 16_000} {
		if got := picked[name]; got < want*9/10 || got > want*11/10 {
			t.Errorf("%s is picked %d times, want about %d", name, got, want)
		}
	}
}

func TestAStageHasTheWantedColourAtTheBottom(t *testing.T) {
	for wanted := range cube.Faces {
		for script, want := range map[string]cube.Face{"USE cfop": wanted, "USE cfop-white": cube.Up} {
			method := must(drill.New(t.Context(), compile(script, cube.Western), wanted))
			p := must(must(method.Stage("pll")).Deal(t.Context(), rand.New(rand.NewPCG(1, 2))))
			if got := cube.Solved().Apply(p.Grip)[cube.Down.Center()]; got != want {
				t.Errorf("%s: the grip %v has %v at the bottom, want %v", script, p.Grip, got, want)
			}
		}
	}
}

func TestRouxsBlocksKeepTheirColours(t *testing.T) {
	for _, name := range []string{"secondBlock", "sideEdges"} {
		stage := stageOf(t, "USE roux", name)
		rng := rand.New(rand.NewPCG(1, 2))
		for _, c := range must(stage.Cases(t.Context()))[:10] {
			for _, p := range []drill.Problem{must(c.Deal(t.Context(), rng)), must(stage.Deal(t.Context(), rng))} {
				if dealt := cube.Solved().Apply(p.Setup()); dealt[cube.Down.At(3)] != cube.Down || dealt[cube.Left.Center()] != cube.Left {
					t.Errorf("%s: %v makes a block of other colours", name, p.Setup())
				}
			}
		}
	}
}

func TestAPairComesInTheLastSlotOfANewCube(t *testing.T) {
	all := must(stageOf(t, "USE cfop", "f2l").Cases(t.Context()))
	rng := rand.New(rand.NewPCG(1, 2))
	for n := 1; n <= 41; n++ {
		c := must(drill.Match(all, fmt.Sprint("F2L ", n)))[0]
		seen := map[cube.Cube]bool{}
		for range 2 {
			p := must(c.Deal(t.Context(), rng))
			start := cube.Solved().Apply(p.Setup())
			if !holds("f2l", start.Apply(p.Moves)) || seen[start] || len(p.Moves.Merged()) < len(p.Moves) {
				t.Errorf("%s: %v is answered with %v", c.Text, p.Setup(), p.Moves)
			}
			seen[start] = true
		}
	}
}

func BenchmarkDeal(b *testing.B) {
	rarest := must(drill.Match(must(stageOf(b, "USE cfop", "oll").Cases(b.Context())), "OLL 20"))[0]
	rng := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		must(rarest.Deal(b.Context(), rng))
	}
}

func BenchmarkCases(b *testing.B) {
	stage := stageOf(b, "USE cfop", "f2l")
	for b.Loop() {
		must(stage.Cases(b.Context()))
	}
}

func TestTimesBelongToTheScriptThatDefinesTheStage(t *testing.T) {
	// The owners are those of each stage, and then of the whole solve.
	for script, want := range map[string]string{
		"USE cfop":       "cfop cfop cfop cfop cfop",
		"USE cfop-white": "cfop cfop cfop cfop cfop",
		"USE cfop-2look": "cfop cfop cfop-2look cfop-2look cfop-2look cfop-2look cfop-2look",
		"USE roux":       "roux roux roux roux roux roux roux",
		"USE beginner":   strings.TrimSpace(strings.Repeat("beginner ", 8)),
		"USE cfop\nMACRO pll.T\n!R U R' U' R' F R2 U' R' U' R U R' F'\nENDMACRO": "cfop cfop cfop cfop cfop",
		"USE cfop\nMACRO pll\n!R\nENDMACRO":                                      "cfop cfop cfop test.rub test.rub",
		"USE cfop\nMACRO main\n_cross\n_f2l\nENDMACRO":                           "cfop cfop test.rub",
		"MACRO main\nSOLVE cross\nENDMACRO":                                      "test.rub test.rub",
	} {
		method := must(drill.New(t.Context(), compile(script, cube.Western), cube.Down))
		var owners []string
		for _, stage := range append(method.Stages(), method.Whole()) {
			owners = append(owners, method.Owner(stage, "test.rub"))
		}
		if got := strings.Join(owners, " "); got != want {
			t.Errorf("%q has the owners %s, want %s", script, got, want)
		}
	}
}
