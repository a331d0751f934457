package debug_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/search"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/debug"
)

const short = `MACRO main
  _turn R
  _turn U
  :done
ENDMACRO
MACRO turn
  # twice
  !$0
  IF R ison FR2
    !x
  ENDIF
ENDMACRO`

// long makes ten million rounds of a turn, a test and a turn.
var long = func() string {
	text := "MACRO main\n_m0\nENDMACRO\nMACRO m7\n!R\nIF R ison FR2 x B ison TO8\n!U\nELSE\n!F\nENDIF\nENDMACRO\n"
	for level := range 7 {
		text += fmt.Sprintf("MACRO m%d\n:level\n%sENDMACRO\n", level, strings.Repeat(fmt.Sprintf("_m%d\n", level+1), 10))
	}
	return text
}()

func at(line int) rublan.Place { return rublan.Place{File: "t", Line: line} }

func session(t testing.TB, text string, options debug.Options) *debug.Session {
	t.Helper()
	program, diagnostics := rublan.Compile(rublan.Source{Name: "t", Text: text}, rublan.Options{})
	if err := diagnostics.Err(); err != nil {
		t.Fatal(err)
	}
	s, err := debug.New(program, cube.Solved(), options)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func finish(goal *debug.RunTarget) debug.Stop {
	for {
		if stop := goal.Run(2); stop != debug.Unfinished {
			return stop
		}
	}
}

func output(s *debug.Session) string {
	var items []string
	for _, e := range s.Output() {
		items = append(items, fmt.Sprint(e.Kind, ":", e.Moves, e.Text))
	}
	return strings.Join(items, ", ")
}

// view is all that a session shows, with only the latest of its output.
func view(s *debug.Session) string {
	events := s.Output()
	return fmt.Sprint(s.Cube(), s.Next(), s.Next().Text, s.InnerCalls(math.MaxInt), len(s.Tested()), s.Steps(), s.Turns(), s.Stage(), s.Done(),
		len(events), events[max(len(events)-3, 0):])
}

func TestGoals(t *testing.T) {
	s := session(t, short, debug.Options{})
	for i, step := range []struct {
		goal        func() *debug.RunTarget
		breakpoints debug.Breakpoints
		stop        debug.Stop
		line        int
		calls       string
	}{
		{s.StepInto, nil, debug.Reached, 8, "[main turn R]"},
		{s.StepOut, nil, debug.Reached, 3, "[main]"},
		{s.StepOver, debug.Breakpoints{at(9): ""}, debug.AtBreakpoint, 9, "[main turn U]"},
		{s.RunBack, debug.Breakpoints{at(7): ""}, debug.AtBreakpoint, 8, "[main turn U]"},
		{s.RunBack, debug.Breakpoints{at(7): ""}, debug.AtBreakpoint, 8, "[main turn R]"},
		{s.RunBack, debug.Breakpoints{at(7): ""}, debug.AtStart, 2, "[main]"},
		{s.Continue, debug.Breakpoints{at(8): "W ison FR2"}, debug.AtBreakpoint, 8, "[main turn U]"},
		{s.RunBack, debug.Breakpoints{at(8): "$0 ison FR0"}, debug.AtBreakpoint, 8, "[main turn R]"},
		{s.RunBack, nil, debug.AtStart, 2, "[main]"},
		{s.StepOver, nil, debug.Reached, 3, "[main]"},
		{func() *debug.RunTarget { return s.RunTo(at(4)) }, nil, debug.Reached, 4, "[main]"},
		{s.Continue, nil, debug.Ended, 0, "[]"},
		{s.StepInto, nil, debug.Ended, 0, "[]"},
	} {
		if err := s.SetBreakpoints(step.breakpoints); err != nil {
			t.Fatal(err)
		}
		if stop := finish(step.goal()); stop != step.stop || s.Next().Line != step.line || fmt.Sprint(s.InnerCalls(math.MaxInt)) != step.calls {
			t.Fatalf("goal %d: stop %d on line %d in %v, want %d on %d in %s", i, stop, s.Next().Line, s.InnerCalls(math.MaxInt), step.stop, step.line, step.calls)
		}
	}
	if err := s.SetBreakpoints(debug.Breakpoints{at(2): "W ison"}); err == nil {
		t.Error("a broken condition is accepted")
	}
}

func TestOutput(t *testing.T) {
	s := session(t, short, debug.Options{})
	want := func(text string) {
		t.Helper()
		if got := output(s); got != text {
			t.Errorf("got %s, want %s", got, text)
		}
	}
	finish(s.Continue())
	want("0:R, 0:U, 2:done")
	s.ShowNotes(true)
	want("3:_turn R, 0:R, 4:IF R ison FR2, 3:_turn U, 0:U, 4:IF R ison FR2, 2:done")
	s.ShowNotes(false)
	s.ClearOutput()
	want("")
	s.Back()
	s.Back()
	finish(s.Continue())
	_ = s.Turn(cube.Sequence{{Layer: cube.D, Quarters: 1}})
	want("2:done, 1:D")
}

func TestMoves(t *testing.T) {
	s := session(t, short, debug.Options{})
	want := func(text string, turns int) {
		t.Helper()
		before := view(s)
		if moves, err := s.Moves(); err != nil || moves.String() != text || s.Turns() != turns || view(s) != before {
			t.Errorf("got %v, %v in %d turns; want %s in %d", moves, err, s.Turns(), text, turns)
		}
	}
	finish(s.StepOver())
	hand, _ := cube.Parse("D y", nil)
	if err := s.Turn(hand); err != nil {
		t.Fatal(err)
	}
	want("R D y", 2)
	finish(s.Continue())
	want("R D y U", 3)

	many, _ := cube.Parse("(x)1000000", nil)
	err := s.Turn(many)
	if last := s.Output()[len(s.Output())-1]; err != nil || len(last.Moves) != 1000 || last.Omitted != 999_000 {
		t.Errorf("%v: %d moves shown and %d omitted", err, len(last.Moves), last.Omitted)
	}
	if _, err := s.Moves(); err == nil {
		t.Error("over a million moves are listed")
	}
}

func TestAFailureCanBeMended(t *testing.T) {
	s := session(t, "MACRO main\nWHILENOT W ison FR4\n!y\nENDWHILE\nENDMACRO", debug.Options{})
	if stop := finish(s.Continue()); stop != debug.Failed || !errors.As(s.Err(), new(*rublan.Error)) {
		t.Fatalf("got %d, %v", stop, s.Err())
	}
	s.Back()
	if s.Err() != nil || finish(s.Continue()) != debug.Failed {
		t.Error("going back does not lead to the same failure")
	}
	if err := s.Turn(cube.Sequence{{Layer: cube.X, Quarters: 1}}); err != nil || s.Err() != nil || finish(s.Continue()) != debug.Ended {
		t.Errorf("after a turn by hand: %v, %v", err, s.Err())
	}
}

func TestStepsBackRestoreEverything(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		s := session(t, long, debug.Options{})
		s.ShowNotes(rapid.Bool().Draw(r, "notes"))
		s.Continue().Run(rapid.SampledFrom([]int{0, 0, 0, 5, 1000, 8185}).Draw(r, "lead"))
		var views []string
		for range rapid.IntRange(1, 10).Draw(r, "steps") {
			views = append(views, view(s))
			switch rapid.IntRange(0, 5).Draw(r, "action") {
			case 0, 1:
				_ = s.Turn(cube.Sequence{{Layer: cube.D, Quarters: 1}})
			default:
				finish(s.StepInto())
			}
		}
		for i := range slices.Backward(views) {
			if !s.Back() || view(s) != views[i] {
				r.Fatalf("back to %d:\n got %s\nwant %s", i, view(s), views[i])
			}
		}
	})
}

func TestGoingFarBack(t *testing.T) {
	s := session(t, long, debug.Options{})
	if s.Back() {
		t.Error("there is a step before the first")
	}
	s.Continue().Run(20_000)
	_ = s.Turn(cube.Sequence{{Layer: cube.D, Quarters: 1}})
	want := view(s)
	s.Continue().Run(600_000) // enough for checkpoints to be dropped
	if err := s.SetBreakpoints(debug.Breakpoints{at(1): "0"}); err != nil {
		t.Fatal(err)
	}
	if stop := s.RunBack().Run(600_000); stop != debug.Unfinished || view(s) != want || len(s.Output()) < 1000 {
		t.Errorf("got %d at %s\nwant %s", stop, view(s), want)
	}
}

// BenchmarkBack times one step back after ten million forwards.
func BenchmarkBack(b *testing.B) {
	const steps = 10_000_000
	s := session(b, long, debug.Options{})
	s.Continue().Run(steps)
	if s.Steps() != steps {
		b.Fatalf("the run stopped after %d steps: %v", s.Steps(), s.Err())
	}
	for b.Loop() {
		s.Back()
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/(1<<20), "MiB")
}

func TestVeryLongLinesAreCutInTheOutput(t *testing.T) {
	long := strings.Repeat("€", 10_000)
	s := session(t, "MACRO main\n_say "+long+"\nENDMACRO\nMACRO say\n:$0\nENDMACRO", debug.Options{})
	s.ShowNotes(true)
	finish(s.Continue())
	if events := s.Output(); len(events) != 2 || events[0].Text != "_say "+long[:993]+"…" || events[1].Text != long[:999]+"…" {
		t.Errorf("got %.200s", output(s))
	}
}

// BenchmarkBackFromAfar goes all the way back from ten million steps, in slices.
// The slowest slice is the longest replay that any one step back can need.
func BenchmarkBackFromAfar(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		s := session(b, long, debug.Options{Breakpoints: debug.Breakpoints{at(1): "0"}})
		s.Continue().Run(10_000_000)
		for goal, stop := s.RunBack(), debug.Unfinished; stop == debug.Unfinished; {
			start := time.Now()
			stop = goal.Run(5000)
			slowest = max(slowest, time.Since(start))
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms/slowest")
}

func TestShownPiecesFollowTheRun(t *testing.T) {
	s := session(t, "MACRO main\n_stage\nENDMACRO\nMACRO stage\nSHOW cRG\n!R\nENDMACRO", debug.Options{})
	want := []string{"[]", "[]", "[RI3 FR5]", "[TO5 RI1]", "[]"}
	for i, stickers := range want {
		if got := fmt.Sprintf("%v", s.Shown()); got != stickers {
			t.Errorf("after %d steps: %s, want %s", i, got, stickers)
		}
		finish(s.StepInto())
	}
	for i, stickers := range slices.Backward(want) {
		s.Back()
		if fmt.Sprintf("%v", s.Shown()) != stickers {
			t.Errorf("back at %d steps: %v, want %s", i, s.Shown(), stickers)
		}
	}
}

func TestLongLinesDoNotFillTheHistory(t *testing.T) {
	text := "MACRO main\n_m0\nENDMACRO\nMACRO m40\n!(R U)1000\nENDMACRO\n"
	for level := range 40 {
		text += fmt.Sprintf("MACRO m%d\n_m%d\n_m%[2]d\nENDMACRO\n", level, level+1)
	}
	s := session(t, text, debug.Options{})
	s.Continue().Run(1_000_000)
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	if memory.HeapAlloc > 32<<20 || s.Steps() < 50_000 {
		t.Errorf("%d MiB after %d steps", memory.HeapAlloc>>20, s.Steps())
	}
}

func TestASearchIsLeftToTheCallerAndNeverRepeated(t *testing.T) {
	s := session(t, "MACRO main\n!F R\nSOLVE cross\n!F\nSOLVE cross WITH U\nENDMACRO", debug.Options{Background: true})
	run := func() (searches int) {
		goal := s.Continue()
		for ; finish(goal) == debug.Waiting; searches++ {
			if len(s.Ignored()) != 54-6-8 {
				t.Errorf("the cross ignores %v", s.Ignored())
			}
			cancelled, cancel := context.WithCancel(t.Context())
			cancel()
			if s.PendingSearch()(cancelled) == nil || s.PendingSearch()(t.Context()) != nil {
				t.Fatal("a search must fail with its context, and only then")
			}
		}
		return searches
	}
	if searches := run(); searches != 2 || !errors.As(s.Err(), new(*search.ImpossibleError)) {
		t.Fatalf("%d searches, and then %v", searches, s.Err())
	}
	want := view(s)
	finish(s.RunBack())
	if s.Ignored() != nil {
		t.Error("a line without a goal ignores stickers")
	}
	if searches := run(); searches != 0 || view(s) != want {
		t.Errorf("%d more searches lead to %s\nwant %s", searches, view(s), want)
	}
}
