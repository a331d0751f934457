package script_test

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/debug"
	"github.com/cubemaze/cubemaze/rublan/editing"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

func compile(t testing.TB, text string) *rublan.Program {
	t.Helper()
	program, diagnostics := check(text)
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics)
	}
	return program
}

// check compiles a built-in script, or the lines of a main with semicolons between them.
func check(text string) (*rublan.Program, rublan.Diagnostics) {
	if builtIn, ok := methods.Find(text); ok {
		text = builtIn.Text
	} else if !strings.Contains(text, "MACRO main") {
		text = "USE dwarf;MACRO main;" + text + ";ENDMACRO"
	}
	return rublan.Compile(rublan.Source{Name: "t", Text: strings.ReplaceAll(text, ";", "\n")}, rublan.Options{Worlds: script.Worlds()})
}

func generated(t testing.TB, size int, braid float64, seed uint64) *maze.Maze {
	t.Helper()
	m, err := generate.New(t.Context(), generate.Options{Width: size, Height: size, Braid: braid}, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// walk returns the squares of one dwarf, and how it ends.
func walk(t testing.TB, m *maze.Maze, entrant dwarf.Entrant) (path []maze.Point, end dwarf.State) {
	t.Helper()
	s, err := dwarf.NewSimulation(m, []dwarf.Entrant{entrant}, dwarf.Options{Strict: true})
	if err != nil {
		t.Fatal(err)
	}
	if err := s.Run(t.Context(), func(moves []dwarf.Move) { path = append(path, moves[0].To) }); err != nil {
		t.Fatal(err)
	}
	return path, s.Snapshot().Dwarves[0]
}

func builtInLeft(t testing.TB) dwarf.Entrant {
	t.Helper()
	left, err := dwarf.Lineup([]string{"left"}, 0)
	if err != nil {
		t.Fatal(err)
	}
	return left[0]
}

func TestTheLeftHandWalksAsTheBuiltInOne(t *testing.T) {
	hand := script.Entrant("hand", compile(t, "left-hand"))
	ends := map[dwarf.Status]int{}
	for seed := range uint64(200) {
		m := generated(t, 5+2*int(seed%15), float64(seed%3)/2, seed)
		if seed%2 == 1 { // an F inside, which a hand may miss
			draft := m.Edit()
			for f := range m.Finishes() {
				draft.Set(f, maze.Floor)
			}
			draft.Set(maze.Point{X: m.Width()/2 | 1, Y: m.Height()/2 | 1}, maze.Finish)
			m, _ = draft.Maze()
		}
		want, wantEnd := walk(t, m, builtInLeft(t))
		got, end := walk(t, m, hand)
		if end.Status == dwarf.Circling { // the two proofs notice it at different times
			shared := min(len(got), len(want))
			got = got[:shared]
			want = want[:shared]
		}
		if end.Status != wantEnd.Status || !slices.Equal(got, want) {
			t.Fatalf("seed %d: %v by %v\nwant %v by %v", seed, end.Status, got, wantEnd.Status, want)
		}
		ends[end.Status]++
	}
	if ends[dwarf.Arrived] == 0 || ends[dwarf.Circling] == 0 {
		t.Errorf("the mazes gave only %v", ends)
	}
}

func TestTheExamplesArrive(t *testing.T) {
	for _, example := range methods.OfKind(methods.Dwarf) {
		if editing.Format(example.Text) != example.Text {
			t.Errorf("%s is not formatted", example.Name)
		}
		entrant := script.Entrant(example.Name, compile(t, example.Name))
		for seed := range uint64(30) {
			if _, end := walk(t, generated(t, 21, float64(seed%3)/2, seed), entrant); end.Status != dwarf.Arrived {
				t.Errorf("%s, seed %d: %s", example.Name, seed, end.Note)
			}
		}
	}
}

// corridor has S at 1,3 and F at 3,1.
func corridor(t testing.TB) *maze.Maze {
	t.Helper()
	m, err := maze.Read("corridor", strings.NewReader("#####\n#  F#\n# ###\n#S###\n#####\n"), maze.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestHowARunEnds(t *testing.T) {
	for text, want := range map[string]string{
		":off;!step STEP right step step back left": "arrived at 3,1 after 4: ",
		"!right right back back left back back":     "failed at 1,1 after 2: t:3:29: the dwarf at 1,1 steps into the wall at 0,1",
		"!step left step":                           "failed at 1,2 after 1: t:3:12: the dwarf at 1,2 steps into the wall at 0,2",
		"!step":                                     "failed at 1,2 after 1: t:4:1: main ends before the dwarf has reached F",
		"WHILENOT 0;!left;ENDWHILE":                 "circling at 1,3 after 0: t:3:1: this loop never ends: it has come round with the same square, heading and marks",
		"_main":                                     "failed at 1,3 after 0: t:3:1: more than 10,100 calls are nested",

		"EXPECT wall ison LEFT,RIGHT,BEHIND & FLOORisonHERE,AHEAD & NOT (MARK ison HERE | FINISH ison AHEAD);" +
			"!mark step;EXPECT MARK ison BEHIND;!back unmark;EXPECT MARK ison HERE": "failed at 1,3 after 2: t:7:1: EXPECT MARK ison HERE does not hold",
		// The same square and heading again are no proof while the marks change.
		"WHILENOT MARK ison AHEAD;IF MARK ison HERE;!step mark back;ENDIF;!mark;ENDWHILE;!step step right step step": "arrived at 3,1 after 6: ",
		"USE dwarf;MACRO main;_go step WALL;ENDMACRO;MACRO go;WHILENOT $1 ison AHEAD;!$0;ENDWHILE;!$0;ENDMACRO":      "failed at 1,1 after 2: t:9:1: the dwarf at 1,1 steps",
	} {
		program := compile(t, text)
		session, err := script.Debug(program, corridor(t), debug.Options{})
		if err != nil {
			t.Fatal(err)
		}
		session.Continue().Run(1_000_000)
		session.StepInto().Run(1) // trying again changes nothing
		_, walked := walk(t, corridor(t), script.Entrant("t", program))
		for _, end := range []dwarf.State{walked, script.State("t", session)} {
			if got := fmt.Sprintf("%v at %v after %d: %s", end.Status, end.At, end.Moves, end.Note); !strings.HasPrefix(got, want) {
				t.Errorf("%s:\n got %s\nwant %s", text, got, want)
			}
		}
	}
}

func TestAScriptThatNeverMovesIsStopped(t *testing.T) {
	text := "USE dwarf;MACRO main;_m0;ENDMACRO;MACRO m40;ENDMACRO"
	for level := range 40 {
		text += fmt.Sprintf(";MACRO m%d;_m%d;_m%[2]d;ENDMACRO", level, level+1)
	}
	if _, end := walk(t, generated(t, 101, 0, 1), script.Entrant("t", compile(t, text))); !strings.Contains(end.Note, "10,000,000 steps without a move") {
		t.Errorf("got %s", end.Note)
	}
}

func TestWordsOfTheWrongWorld(t *testing.T) {
	const ofTheCube = " belongs to the cube, but the line USE dwarf (t:1) puts this script in the maze"
	const ofTheMaze = " belongs to the maze: the line USE dwarf is missing before the first macro"
	for text, want := range map[string]string{
		"!R U":                      "3:2: the move R" + ofTheCube,
		"IF G ison FR4;ENDIF":       `3:4: "G"` + ofTheCube,
		"IF WALL ison cFR4;ENDIF":   `3:14: "cFR4"` + ofTheCube,
		"EXPECT SOLVED(cross)":      "3:8: SOLVED" + ofTheCube,
		"solve cross":               "3:1: SOLVE" + ofTheCube,
		"SHOW cRG":                  "3:1: SHOW" + ofTheCube,
		"!stpe":                     `3:2: "stpe" is not an action; did you mean step?`,
		"!main":                     `3:2: "main" is not an action; to call the macro, write _main`,
		"!jump":                     `3:2: "jump" is not an action; there are step, back, left, right, mark and unmark`,
		"!":                         "3:1: ! needs an action after it: step, back, left, right, mark or unmark",
		"step":                      `3:1: unknown line "step"; to do it, write !step`,
		"step3":                     `3:1: unknown line "step3"; to do it, write !step3`,
		"(step left)2":              `3:1: unknown line "(step"; to do it, write !(step left)2`,
		"-main":                     `3:1: unknown line "-main"; to call the macro, write _main`,
		"_right":                    `3:2: there is no macro "right"; to do it, write !right`,
		"EXPECT 1 and 0":            `3:10: expected &, | or x, but found "and"; the sign for "and" is &`,
		"EXPECT WAL ison AHEAD":     `3:8: expected WALL, FLOOR, MARK, FINISH, 0, 1, NOT or (, but found "WAL"; did you mean WALL?`,
		"EXPECT WALL ison FRONT":    `3:18: expected AHEAD, RIGHT, BEHIND, LEFT or HERE, but found "FRONT"`,
		"EXPECT AHEAD ison WALL":    `3:8: expected WALL, FLOOR, MARK, FINISH, 0, 1, NOT or (, but found "AHEAD"; the sides are swapped: write WALL ison AHEAD`,
		"EXPECT 1 & LEFT":           `3:12: expected WALL, FLOOR, MARK, FINISH, 0, 1, NOT or (, but found "LEFT"; each test starts with what to look for, as in WALL ison LEFT`,
		"MACRO main;!step;ENDMACRO": `2:2: "step"` + ofTheMaze,
		"MACRO main;EXPECT WALL ison LEFT;ENDMACRO": `2:8: "WALL"` + ofTheMaze,
		"USE dwarf;GOAL a = DF;MACRO main;ENDMACRO": "2:1: GOAL" + ofTheCube,
	} {
		if _, diagnostics := check(text); fmt.Sprint(diagnostics.Err()) != "t:"+want {
			t.Errorf("%s:\n got %v\nwant t:%s", text, diagnostics.Err(), want)
		}
	}
	if script.CheckCondition("MARK ison HERE") != nil || script.CheckCondition("G ison FR4") == nil {
		t.Error("a breakpoint's condition is not read in the dwarf's words")
	}
}

func TestUseDwarf(t *testing.T) {
	files := map[string]string{"tools": "USE dwarf\nMACRO go\n!step\nENDMACRO"}
	options := rublan.Options{Worlds: script.Worlds(), Load: func(_, name string) (rublan.Source, error) {
		if text, ok := files[name]; ok {
			return rublan.Source{Name: name, Text: text}, nil
		}
		return rublan.Source{}, fs.ErrNotExist
	}}
	program, diagnostics := rublan.Compile(rublan.Source{Name: "t", Text: "USE tools\nMACRO main\n!left\n_go\nENDMACRO"}, options)
	if program == nil || program.World() == nil {
		t.Errorf("a used script does not put it in the maze: %v", diagnostics)
	}
	files["dwarf"] = "MACRO turn\n!R\nENDMACRO"
	program, diagnostics = rublan.Compile(rublan.Source{Name: "t", Text: "USE dwarf\nMACRO main\n_turn\nENDMACRO"}, options)
	if program == nil || program.World() != nil {
		t.Fatalf("a file called dwarf does not win: %v", diagnostics)
	}
	if _, err := script.Debug(program, corridor(t), debug.Options{}); !strings.Contains(fmt.Sprint(err), "USE dwarf is missing") {
		t.Errorf("a cube's script in the maze: %v", err)
	}
	delete(files, "dwarf")
	if rublan.WorldOf(rublan.Source{Text: "USE tools\nMACRO main\n!jump"}, options) == nil {
		t.Error("a script with errors has no world")
	}
}

func view(s *debug.Session, m *maze.Maze) string {
	d := script.Of(s)
	squares := make([]byte, 0, m.Width()*m.Height())
	for i := range cap(squares) {
		p := maze.Point{X: i % m.Width(), Y: i / m.Width()}
		squares = append(squares, '0'+byte(d.Visits(p)))
		if d.Marked(p) {
			squares[i] += 'a' - '0'
		}
	}
	return fmt.Sprint(d.At(), d.Heading(), d.Moves(), s.Turns(), s.Next(), depth(s), s.InnerCalls(3), script.Tested(s), string(squares))
}

func TestSteppingBackWipesTheChalk(t *testing.T) {
	m := generated(t, 151, 0, 3)
	s, err := script.Debug(compile(t, "chalk"), m, debug.Options{Breakpoints: debug.Breakpoints{{File: "t", Line: 7}: "0"}})
	if err != nil {
		t.Fatal(err)
	}
	const stride = 3001
	var views []string
	deepest := 0
	for !s.Done() && len(views) < 15 {
		views = append(views, view(s, m))
		deepest = max(deepest, depth(s))
		s.Continue().Run(stride)
	}
	if s.Done() || deepest < 1000 {
		t.Fatalf("the run is too short, or goes only %d deep", deepest)
	}
	for i := range slices.Backward(views) {
		for s.Steps() > int64(i*stride) {
			if s.Steps()-int64(i*stride) > 100 {
				s.RunBack().Run(int(s.Steps()) - i*stride - 2)
			}
			s.Back()
		}
		if got := view(s, m); got != views[i] {
			t.Fatalf("back at step %d: %.200s\nwant %.200s", s.Steps(), got, views[i])
		}
	}
}

// BenchmarkMove times a move of the left hand, in Rublan and built in.
func BenchmarkMove(b *testing.B) {
	m := generated(b, 501, 0, 1)
	for _, entrant := range []dwarf.Entrant{builtInLeft(b), script.Entrant("left-hand", compile(b, "left-hand")), script.Entrant("chalk", compile(b, "chalk"))} {
		b.Run(entrant.Name, func(b *testing.B) {
			moves := 0
			for b.Loop() {
				b.StopTimer()
				s, err := dwarf.NewSimulation(m, []dwarf.Entrant{entrant}, dwarf.Options{})
				b.StartTimer()
				if err := errors.Join(err, s.Run(b.Context(), nil)); err != nil {
					b.Fatal(err)
				}
				moves += s.Snapshot().Dwarves[0].Moves
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(moves), "ns/move")
		})
	}
}

// BenchmarkBack times a step back from the end of a search with marks, in a million squares.
func BenchmarkBack(b *testing.B) {
	s, err := script.Debug(compile(b, "chalk"), generated(b, 1001, 0, 1), debug.Options{})
	if err != nil || s.Continue().Run(math.MaxInt32) != debug.Ended {
		b.Fatal(err, s.Err())
	}
	steps := s.Steps()
	for b.Loop() {
		s.Back()
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/(1<<20), "MiB")
	b.ReportMetric(float64(steps), "steps")
	b.ReportMetric(float64(depth(s)), "calls")
}

// FuzzDwarf holds a walk in a simulation to the same in the debugger, there and back.
func FuzzDwarf(f *testing.F) {
	for _, seed := range []string{
		"!step step right mark step;EXPECT MARK ison BEHIND,HERE x NOT(1);!back unmark",
		"WHILENOT FINISH ison HERE;!left;WHILENOT FLOOR ison AHEAD;!right;ENDWHILE;!step;ENDWHILE",
		"_go step WALL;ENDMACRO;MACRO go;IF $1 ison AHEAD;!right;ENDIF;!$0;:$0;_go $0 $1",
	} {
		f.Add(seed)
	}
	m := corridor(f)
	f.Fuzz(func(t *testing.T, text string) {
		program, _ := check(text)
		if program == nil || program.World() == nil {
			return
		}
		session, err := script.Debug(program, m, debug.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if session.Continue().Run(1000) == debug.Unfinished {
			return
		}
		stepped := script.State("t", session)
		if _, walked := walk(t, m, script.Entrant("t", program)); walked.Status != stepped.Status || walked.At != stepped.At || walked.Moves != stepped.Moves {
			t.Errorf("walked: %+v\nstepped: %+v", walked, stepped)
		}
		session.RunBack().Run(1000)
		if d := script.Of(session); d.At() != m.Start() || d.Moves() != 0 || d.Marked(d.At()) {
			t.Errorf("back at the start it stands at %v after %d moves", d.At(), d.Moves())
		}
	})
}

func depth(s *debug.Session) int { return len(s.InnerCalls(math.MaxInt)) }
