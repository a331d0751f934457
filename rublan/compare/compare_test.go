package compare_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

func entry(t testing.TB, text string) compare.Entry {
	t.Helper()
	program, diagnostics := rublan.Compile(rublan.Source{Name: "test.rub", Text: text}, rublan.Options{})
	if err := diagnostics.Err(); err != nil {
		t.Fatal(err)
	}
	return compare.Entry{Name: "test", Program: program}
}

func run(t *testing.T, options compare.Options, entries ...compare.Entry) compare.Report {
	t.Helper()
	report, err := compare.Run(t.Context(), entries, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// always deals the cube that some moves give.
func always(text string) cube.Puzzle {
	moves, _ := cube.Parse(text, nil)
	return cube.Puzzle{Deal: func(*rand.Rand) cube.Cube { return cube.Solved().Apply(moves) }}
}

func TestAnyNumberOfThreadsGivesOneReport(t *testing.T) {
	beginner, _ := methods.Find("beginner")
	entries := []compare.Entry{entry(t, beginner.Text), entry(t, "MACRO main\nWHILENOT cRG ison cFR5\n!R\nENDWHILE\nENDMACRO")}
	want := run(t, compare.Options{Cubes: 1000, Seed: 7, Cases: true, KeepFailed: true, Threads: 1}, entries...)
	for _, threads := range []int{0, 2, 7} {
		if got := run(t, compare.Options{Cubes: 1000, Seed: 7, Cases: true, KeepFailed: true, Threads: threads}, entries...); !reflect.DeepEqual(got, want) {
			t.Errorf("%d threads give another report", threads)
		}
	}
	if other := run(t, compare.Options{Cubes: 1000, Seed: 8}, entries...); reflect.DeepEqual(other, want) {
		t.Error("the seed changes nothing")
	}

	good, bad := want.Methods[0], want.Methods[1]
	if good.Solved != 1000 || bad.Failed != 1000 || len(bad.Failures) != 5 {
		t.Errorf("solved %d, failed %d, listed %d", good.Solved, bad.Failed, len(bad.Failures))
	}
	sum := 0.0
	for _, stage := range good.Stages {
		sum += stage.Mean
	}
	if math.Abs(sum-good.HTM.Mean()) > 1e-9 {
		t.Errorf("the stages add up to %v, the whole is %v", sum, good.HTM.Mean())
	}
	worst := compare.Options{Cubes: 1, Puzzle: cube.Puzzle{Deal: func(*rand.Rand) cube.Cube { return good.Worst.Cube }}}
	if got := run(t, worst, entries[0]).Methods[0].HTM.Max(); got != good.HTM.Max() {
		t.Errorf("the worst cube takes %d moves, the most were %d", got, good.HTM.Max())
	}
}

func TestStagesAndMetrics(t *testing.T) {
	script := entry(t, "MACRO main\n_a R\n_b\n_a F\n!D\nENDMACRO\nMACRO a\n!$0\nENDMACRO\nMACRO b\n_a R\n!M2\nENDMACRO")
	r := run(t, compare.Options{Cubes: 3, Puzzle: always("(R2 M2 F D)'")}, script).Methods[0]
	got := fmt.Sprint(r.Stages, r.HTM, r.QTM, r.STM, r.Turns)
	if want := "[{a 2 {[{2 3}] [{2 3}] [{2 3}] [{2 3}]}} {b 2 {[{2 3}] [{5 3}] [{1 3}] [{2 3}]}} {main 1 {[{1 3}] [{1 3}] [{1 3}] [{1 3}]}}] [{5 3}] [{8 3}] [{4 3}] [{5 3}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEachStageHasEveryMetric(t *testing.T) {
	script := entry(t, "MACRO main\nIF TO4 ison TO0\n_a\nENDIF\n_b\nENDMACRO\nMACRO a\n!M2 M\nENDMACRO\nMACRO b\n!F2\nENDMACRO")
	starts := []cube.State{{Cube: cube.Solved()}, {Cube: always("L").Deal(nil)}}
	r := run(t, compare.Options{Starts: starts, Goal: func(cube.Cube) bool { return true }}, script).Methods[0]
	got := fmt.Sprint(r.Stages)
	if want := "[{a 1 {[{0 1} {2 1}] [{0 1} {2 1}] [{0 1} {1 1}] [{0 1} {2 1}]}} {b 1 {[{1 2}] [{2 2}] [{1 2}] [{1 2}]}}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCountsThatAreNegativeOrHuge(t *testing.T) {
	script := entry(t, "MACRO main\n_a\n_b\nENDMACRO\nMACRO a\n!(R U)1050\nENDMACRO\nMACRO b\n!(R U)105'\nENDMACRO")
	r := run(t, compare.Options{Cubes: 2, Puzzle: always("")}, script).Methods[0]
	if got := fmt.Sprint(r.HTM, r.Stages[0].Counts.HTM, r.Stages[1].Counts.HTM); got != "[{1890 2}] [{2100 2}] [{-210 2}]" {
		t.Errorf("got %s", got)
	}
}

func TestCausesAndCases(t *testing.T) {
	script := entry(t, `MACRO main
:start
IF FR4 ison FR5
  :no R
  WHILENOT TO4 ison TO0
  ENDWHILE
ELSE
  :R
  !R' U
  :R
  !U'
ENDIF
ENDMACRO`)
	var starts []cube.State
	for _, scramble := range []string{"R", "L", "R2", "R", "R'", ""} {
		starts = append(starts, cube.State{Cube: always(scramble).Deal(nil)})
	}
	report := run(t, compare.Options{Starts: starts, Cases: true, KeepFailed: true}, script, script)
	r := report.Methods[0]
	if len(r.Causes) != 2 || r.Causes[0].Cubes != 2 || r.Causes[0].Start != starts[2] || !strings.Contains(r.Causes[1].Reason, "never ends") {
		t.Errorf("the causes are %v", r.Causes)
	}
	if got, want := fmt.Sprint(r.Cases), "[{start 6 0 3} {no R 2 0 1} {R 8 0.5 2}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if want := []cube.State{starts[1], starts[2], starts[4]}; !reflect.DeepEqual(report.Failed, want) {
		t.Errorf("the failed cubes are %v", report.Failed)
	}
}

func TestACauseIsOneWhateverItsDetails(t *testing.T) {
	for _, line := range []string{"EXPECT SOLVED(f2l)", "SOLVE f2l WITH U"} {
		r := run(t, compare.Options{Cubes: 50}, entry(t, "MACRO main\n"+line+"\nENDMACRO")).Methods[0]
		if len(r.Causes) != 1 || r.Causes[0].Cubes != 50 {
			t.Errorf("%s: the causes are %v", line, r.Causes)
		}
	}
}

func TestAnImpossibleStartIsRefused(t *testing.T) {
	if _, err := compare.Run(t.Context(), nil, compare.Options{Starts: []cube.State{{Cube: cube.Solved()}, {}}}); !strings.HasPrefix(fmt.Sprint(err), "cube 2: impossible") {
		t.Errorf("got %v", err)
	}
}

func TestFailures(t *testing.T) {
	solver := func(text string, err error) compare.Entry {
		return compare.Entry{Solver: func(cube.Cube) (cube.Sequence, error) {
			moves, _ := cube.Parse(text, nil)
			return moves, err
		}}
	}
	report := run(t, compare.Options{Cubes: 2, Puzzle: always("R"), MaxSteps: 20},
		solver("R'", nil), solver("U", nil), solver("", errors.New("gave up")),
		entry(t, "MACRO main\nWHILENOT 0\n!R U\nENDWHILE\nENDMACRO"))
	for i, want := range []string{"", "unsolved", "gave up", "--max-steps"} {
		r := report.Methods[i]
		if want == "" && r.Solved != 2 || want != "" && (r.Failed != 2 || !strings.Contains(r.Failures[0].Reason, want)) {
			t.Errorf("entry %d: %+v, want failures with %q", i, r, want)
		}
	}
}

func TestStoppingKeepsWhatIsDone(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	options := compare.Options{Cubes: math.MaxInt32, Puzzle: always(""), Progress: func(compare.Report) { stop() }}
	report, err := compare.Run(ctx, []compare.Entry{entry(t, "MACRO main\nENDMACRO")}, options)
	if !errors.Is(err, context.Canceled) || report.Cubes == 0 || report.Methods[0].Solved != report.Cubes {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestHistogram(t *testing.T) {
	for _, test := range []struct {
		h    compare.Histogram
		want string
	}{
		{nil, "0 0 0 0 0"},
		{compare.Histogram{{Moves: 10, Cubes: 10}, {Moves: 20, Cubes: 9}, {Moves: 40, Cubes: 1}}, "16 10 10 20 40"},
	} {
		if got := fmt.Sprint(test.h.Mean(), test.h.Min(), test.h.Quantile(0.5), test.h.Quantile(0.95), test.h.Max()); got != test.want {
			t.Errorf("%v: got %s, want %s", test.h, got, test.want)
		}
	}
}

func TestAnEmptyEntryIsRefused(t *testing.T) {
	if _, err := compare.Run(t.Context(), []compare.Entry{{Name: "empty"}}, compare.Options{Cubes: 1}); err == nil {
		t.Error("an entry without a program or a solver is accepted")
	}
}
