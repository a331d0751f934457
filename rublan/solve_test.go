package rublan_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

func TestASolveInMainIsAStage(t *testing.T) {
	m, got := start(t, script("MACRO main;!F R;SOLVE  cross WITH R F;_a;ENDMACRO;MACRO a;SOLVE all;ENDMACRO"), rublan.Options{})
	if err := m.Run(t.Context()); err != nil || fmt.Sprint(got.stages) != "[cross end a end]" || !m.Cube().IsSolved() {
		t.Errorf("got %v, %v", got.stages, err)
	}
}

func TestASearchStopsWithItsContext(t *testing.T) {
	m, _ := start(t, script("!D2 F' L2 U R B' D F2 L' U2 B R' U F D' L B2 R;SOLVE all"), rublan.Options{})
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	err := m.Run(ctx)
	if _, isFault := errors.AsType[*rublan.Error](err); isFault || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestSolveIsRefusedUnderARule(t *testing.T) {
	puzzle := cube.Puzzle{Rule: func(*cube.Cube, cube.Move) error { return nil }}
	_, diagnostics := rublan.Compile(script("EXPECT SOLVED(all);SOLVE cross"), rublan.Options{Puzzle: puzzle})
	if len(diagnostics) != 1 || !strings.HasPrefix(diagnostics[0].Error(), "t.rub:3:1: SOLVE cannot be used on a puzzle that blocks turns") {
		t.Errorf("got %v", diagnostics)
	}
}

func TestGoalsNeedNoMain(t *testing.T) {
	names, diagnostics := rublan.Goals(rublan.Source{Name: "g", Text: "GOAL b = a DB\nGOAL a = DF"}, rublan.Options{})
	if len(diagnostics) > 0 || len(names) != 2 || names["b"].String() != "a DB" {
		t.Errorf("got %v, %v", names, diagnostics)
	}
	names, diagnostics = rublan.Goals(rublan.Source{Name: "g", Text: "GOAL a = DF\nGOAL b = corss"}, rublan.Options{})
	if names != nil || !strings.HasPrefix(fmt.Sprint(diagnostics.Err()), "g:2:10: ") {
		t.Errorf("got %v, %v", names, diagnostics)
	}
}

func TestLimitsOfGoals(t *testing.T) {
	repeat := func(n int, format string) string {
		var text strings.Builder
		for i := range n {
			fmt.Fprintf(&text, format, i, strings.Repeat(" ", i))
		}
		return text.String()
	}
	for text, want := range map[string]string{
		repeat(1000, "GOAL g%d =%sDF;") + "MACRO main;SOLVE g999;ENDMACRO": "<nil>",
		repeat(1001, "GOAL g%d =%sDF;") + "MACRO main;SOLVE g999;ENDMACRO": "t.rub:1001:1: the scripts have more than the limit of 1,000 goals",
		repeat(1001, "SOLVE DF %[2]sDB;"):                                  "t.rub:1002:7: the lines ask for more than the limit of 1,000 different goals",
		"EXPECT 1" + repeat(100, "&SOLVED(DF %[2]sDB)"):                    "<nil>",
		"EXPECT 1" + repeat(101, "&SOLVED(DF %[2]sDB)"):                    "a condition may ask for at most 100 different goals",
	} {
		if _, diagnostics := rublan.Compile(script(text), rublan.Options{}); !strings.HasSuffix(fmt.Sprint(diagnostics.Err()), want) {
			t.Errorf("got %.200v, want %s", diagnostics.Err(), want)
		}
	}
}

func TestWorkIsDoneOnceForAProgram(t *testing.T) {
	program, _ := rublan.Compile(script("SOLVE DF;EXPECT SOLVED(DB) | R ison FR0"), rublan.Options{})
	for run, waits := range []bool{true, false} {
		m := rublan.NewMachine(program)
		if err := m.Start(cube.Solved().Turn(cube.Move{Layer: cube.F, Quarters: 1}), ""); err != nil {
			t.Fatal(err)
		}
		work := m.PendingSearch()
		if (work != nil) != waits || waits && work(t.Context()) != nil {
			t.Fatalf("run %d: it waits for a search: %t", run, work != nil)
		}
		// Neither line ignores the six centres and its edge, and the second looks at one more sticker.
		for _, want := range []int{54 - 8, 54 - 9} {
			if got := len(m.Ignored()); got != want || m.Step() != nil {
				t.Errorf("%d stickers are ignored, want %d", got, want)
			}
		}
	}
}
