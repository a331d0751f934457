package rublan_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

// script turns semicolons into line ends, and wraps main around lines without a MACRO.
func script(lines string) rublan.Source {
	if !strings.Contains(strings.ToUpper(lines), "MACRO") {
		lines = "MACRO main;" + lines + ";ENDMACRO"
	}
	return rublan.Source{Name: "t.rub", Text: strings.ReplaceAll(lines, ";", "\n")}
}

// recorder keeps a run's moves and text, in order.
type recorder struct{ items, stages []string }

func (r *recorder) Moves(moves cube.Sequence)          { r.items = append(r.items, moves.String()) }
func (r *recorder) Print(text string)                  { r.items = append(r.items, "<"+text+">") }
func (r *recorder) BeginStage(name string)             { r.stages = append(r.stages, name) }
func (r *recorder) EndStage()                          { r.stages = append(r.stages, "end") }
func (r *recorder) Show(p rublan.Pieces, names string) { rublan.PrintFunc(r.Print).Show(p, names) }
func (r *recorder) String() string                     { return strings.Join(r.items, " ") }

func start(t testing.TB, source rublan.Source, options rublan.Options) (*rublan.Machine, *recorder) {
	t.Helper()
	program, diagnostics := rublan.Compile(source, options)
	if err := diagnostics.Err(); err != nil {
		t.Fatal(err)
	}
	m, r := rublan.NewMachine(program), &recorder{}
	m.Sink = r
	if err := m.Start(cube.Solved(), ""); err != nil {
		t.Fatal(err)
	}
	return m, r
}

func TestAnyLineEndsAndSpaces(t *testing.T) {
	m, got := start(t, script("\uFEFFMACRO\u00a0main\r\n\t!R\r\u00a0:a\u00a0b\t\nENDMACRO"), rublan.Options{})
	if err := m.Run(t.Context()); err != nil || got.String() != "R <a b>" || m.Steps() != 3 {
		t.Errorf("got %q in %d steps, %v", got, m.Steps(), err)
	}
}

func TestAnErrorTellsHowTheRunGotThere(t *testing.T) {
	m, _ := start(t, script("MACRO main;_m x;ENDMACRO;MACRO m;IF 0 $0 1;_m x$0;ENDIF;ENDMACRO"), rublan.Options{})
	e, _ := errors.AsType[*rublan.Error](m.Run(t.Context()))
	line, column := e.Excerpt()
	got := fmt.Sprintf("%s@%d %q", line, column, e.Details())
	if want := `IF 0 $0 1@6 ["after substitution: IF 0 xx 1" "in m xx, called at t.rub:6" "in m x, called at t.rub:2" "in main"]`; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}

	m, _ = start(t, script("_main"), rublan.Options{})
	e, _ = errors.AsType[*rublan.Error](m.Run(t.Context()))
	if details := e.Details(); len(e.Calls) != 10_001 || len(details) != 9 || details[4] != "… 9993 more" {
		t.Errorf("%d calls, told as %q", len(e.Calls), details)
	}
}

func TestStepLimit(t *testing.T) {
	for limit, want := range map[int64]string{0: "<nil>", 1: "t.rub:3:1: stopped at the limit of 1 steps; --max-steps raises it", 3: "<nil>"} {
		m, _ := start(t, script("!R;!U"), rublan.Options{})
		m.MaxSteps = limit
		if got := fmt.Sprint(m.Run(t.Context())); got != want {
			t.Errorf("limit %d: got %s, want %s", limit, got, want)
		}
	}
}

func TestRunStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	m, _ := start(t, script("!R"), rublan.Options{})
	if err := m.Run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestStartAtAMacro(t *testing.T) {
	m, got := start(t, script("MACRO turn;!U $0;ENDMACRO"), rublan.Options{Entry: "turn"})
	if err := errors.Join(m.Start(cube.Solved(), "turn", "R F"), m.Run(t.Context())); err != nil || got.String() != "U R F" || !m.Done() {
		t.Errorf("got %v, %v", got, err)
	}
	if m.Start(cube.Solved(), "main") == nil || m.Start(cube.Solved(), "turn", "a\nb") == nil {
		t.Error("an unknown macro or a broken argument is accepted")
	}
}

func TestStages(t *testing.T) {
	m, got := start(t, script("MACRO main;_a;_b;ENDMACRO;MACRO a;_b;ENDMACRO;MACRO b;ENDMACRO"), rublan.Options{})
	if err := m.Run(t.Context()); err != nil || fmt.Sprint(got.stages) != "[a end b end]" {
		t.Errorf("got %v, %v", got.stages, err)
	}
}

func TestChangingTheCubeResetsTheLoopProof(t *testing.T) {
	m, _ := start(t, script("WHILENOT O ison FR4;!y;ENDWHILE"), rublan.Options{})
	for range 5 {
		if err := errors.Join(m.Step(), m.Step(), m.Step()); err != nil {
			t.Fatal(err)
		}
		m.SetCube(cube.Solved())
	}
}

func TestRuleNamesAndPlans(t *testing.T) {
	stuck := errors.New("stuck")
	puzzle := cube.Puzzle{
		Rule: func(_ *cube.Cube, quarter cube.Move) error {
			if quarter.Layer == cube.U {
				return stuck
			}
			return nil
		},
		Names: cube.Names{"j": {{Layer: cube.R, Quarters: 1}}},
		Plans: map[string]cube.Plan{"home": func(c cube.Cube) (cube.Sequence, error) { return c.Upright(), nil }},
	}
	m, got := start(t, script("!x;!home;!j';!D U"), rublan.Options{Puzzle: puzzle})
	err := m.Run(t.Context())
	if !errors.Is(err, stuck) || err.Error() != "t.rub:5:1: move 2 (U) is blocked: stuck" || got.String() != "x x' R'" {
		t.Errorf("got %v, %v", got, err)
	}
	if m.Cube() != cube.Solved().Turn(cube.Move{Layer: cube.R, Quarters: -1}) {
		t.Error("the blocked line changed the cube")
	}
}

// Each call has new arguments, and together they fill the cache several times.
func TestARunOutlivesTheCache(t *testing.T) {
	text := "MACRO main;_m0 " + strings.Repeat("a", 30_000) + ";:end;ENDMACRO;MACRO m9;!R U;ENDMACRO"
	for level := range 9 {
		text += fmt.Sprintf(";MACRO m%d;_m%d $0x;_m%[2]d $0y;ENDMACRO", level, level+1)
	}
	m, got := start(t, script(text), rublan.Options{})
	moves, _ := cube.Parse("(R U)512", nil)
	if err := m.Run(t.Context()); err != nil || got.String() != moves.String()+" <end>" || m.Cube() != cube.Solved().Apply(moves) {
		t.Errorf("got %d items, %v", len(got.items), err)
	}
}

func TestJumpsAcrossALongMacro(t *testing.T) {
	filler := strings.Repeat("!U U';", 700)
	m, got := start(t, script("WHILENOT O ison FR4;IF 0;"+filler+"ELSE;!y;"+filler+"ENDIF;ENDWHILE"), rublan.Options{})
	if err := m.Run(t.Context()); err != nil || len(got.items) != 2*701 || m.Steps() != 2*705+2 {
		t.Errorf("%d lines of moves in %d steps, %v", len(got.items), m.Steps(), err)
	}
	m, _ = start(t, script("WHILENOT 0;"+filler+"ENDWHILE"), rublan.Options{})
	if err := m.Run(t.Context()); !strings.HasPrefix(fmt.Sprint(err), "t.rub:2:1: this loop never ends") {
		t.Errorf("got %v", err)
	}
}

func TestNext(t *testing.T) {
	m, _ := start(t, script("MACRO main;_m RI;ENDMACRO;MACRO m;  IF cFR4G ison c$03 & 1 # edge;!R;:$0;ENDIF;!$0;ENDMACRO"), rublan.Options{})
	for _, want := range []string{
		"t.rub:2 3 _m RI false [] 1", "t.rub:5 4 IF cFR4G ison cRI3 & 1 true [RI3 FR4 FR5] 2", "t.rub:6 1 !R false [] 2",
		"t.rub:7 2 :RI false [] 2", "t.rub:8 0 ENDIF false [] 2", "t.rub:9 0 !RI false [] 2",
	} {
		line := m.Next()
		if got := fmt.Sprintf("%v %d %s %t %v %d", m.Place(), line.Kind, line.Text, line.Holds, m.Tested(), m.Depth()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		_ = m.Step() // the last line is at fault
	}
}

func TestAnImpossibleCubeIsRefused(t *testing.T) {
	m, _ := start(t, script("!R"), rublan.Options{})
	flipped := cube.Solved().Pieces()
	flipped.Flips[0] = 1
	for _, c := range []cube.Cube{{}, {0: 200}, flipped.Cube()} {
		if _, ok := errors.AsType[*cube.StateError](m.Start(c, "")); !ok {
			t.Errorf("%v is accepted", c)
		}
	}
}

// Only so many different lines are compiled before the run.
func TestAHugeScriptIsCheckedAndRunToItsEnd(t *testing.T) {
	var lines strings.Builder
	for i := range 50_010 {
		fmt.Fprintf(&lines, ":%d;", i)
	}
	m, got := start(t, script(lines.String()+"WHILENOT O ison FR4;!y;ENDWHILE"), rublan.Options{})
	if err := m.Run(t.Context()); err != nil || !strings.HasSuffix(got.String(), "<50009> y y") || m.Cube()[cube.Front.Center()] != cube.Back {
		t.Errorf("got %d items, %v", len(got.items), err)
	}
	if _, diagnostics := rublan.Compile(script(lines.String()+"!Q"), rublan.Options{}); fmt.Sprint(diagnostics) != `[t.rub:50012:2: "Q" is not a move]` {
		t.Errorf("got %v", diagnostics)
	}
}

func TestArgumentsHaveTheLimitsOfLiteralLines(t *testing.T) {
	var calls strings.Builder
	for i := range 300 {
		fmt.Fprintf(&calls, "_m %d;", 490_000+i)
	}
	long := strings.Repeat("a", 55_000)
	for text, want := range map[string]string{
		"MACRO main;" + calls.String() + "ENDMACRO;MACRO m;!(R U)$0;ENDMACRO": "t.rub:304:7: the script's lines expand to more than the limit of 10,000,000 moves",
		"MACRO main;_m " + long + ";ENDMACRO;MACRO m;_m $0x;ENDMACRO":         "t.rub:5:1: the arguments of the running calls are together larger than the limit of 8 MiB",
	} {
		m, _ := start(t, script(text), rublan.Options{})
		m.Sink = nil
		if err := m.Run(t.Context()); fmt.Sprint(err) != want || m.Steps() > 200 {
			t.Errorf("got %v after %d steps, want %s", err, m.Steps(), want)
		}
	}
}

// marks is a recorder that also keeps the marked stickers.
type marks struct{ recorder }

func (r *marks) Show(p rublan.Pieces, names string) {
	r.items = append(r.items, fmt.Sprintf("%v", p.On(cube.Solved())))
	r.recorder.Show(p, names)
}

func TestMarksEndWithTheirStage(t *testing.T) {
	m, _ := start(t, script("MACRO main;_a;_b;SHOW W;SHOW;ENDMACRO;MACRO a;_c;!R;ENDMACRO;MACRO b;ENDMACRO;MACRO c;SHOW cRG;ENDMACRO"), rublan.Options{})
	got := &marks{}
	m.Sink = got
	if err := m.Run(t.Context()); err != nil || got.String() != "[RI3 FR5] <red-green edge> R [] [BO4] <white centre> []" {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAMuteMachineOnlyMoves(t *testing.T) {
	m, got := start(t, script(":a;SHOW cRG;!R"), rublan.Options{})
	m.Mute = true
	if err := m.Run(t.Context()); err != nil || got.String() != "R" || m.Steps() != 4 {
		t.Errorf("got %s in %d steps, %v", got, m.Steps(), err)
	}
}
