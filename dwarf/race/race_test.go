package race_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/race"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
)

func file(name, text string) race.Course {
	return race.Course{Name: name, Load: func(context.Context, *rand.Rand) (*maze.Maze, error) {
		return maze.Read(name, strings.NewReader(text), maze.Options{})
	}}
}

var random = race.Course{Name: "random", Load: func(ctx context.Context, r *rand.Rand) (*maze.Maze, error) {
	return generate.New(ctx, generate.Options{Width: 21, Height: 21, Braid: 0.3}, r)
}}

func TestReport(t *testing.T) {
	entrants, _ := dwarf.Lineup([]string{"right"}, 0)
	entrants = append(entrants, dwarf.Entrant{Name: "fussy", New: func(dwarf.Setup) (dwarf.Strategy, error) { return nil, errors.New("no") }})
	entrants = append(entrants, dwarf.Entrant{Name: "broken", Err: errors.New("a slip")})
	courses := []race.Course{file("a", "S F"), file("b", "S"), file("c", "S#F"), file("d", "##S##\n#   #\n# #F#\n#####")}
	var calls atomic.Int32
	report, err := race.Run(t.Context(), courses, entrants, race.Options{Progress: func(*race.Tally) { calls.Add(1) }})
	if err != nil || report.Mazes != 2 || calls.Load() != 5 {
		t.Fatalf("got %+v, %v after %d calls", report, err, calls.Load())
	}
	if len(report.Skipped) != 2 || !strings.HasPrefix(report.Skipped[0].Skipped.Error(), "b:1:1: no finish") || !strings.HasPrefix(report.Skipped[1].Skipped.Error(), "c: no path") {
		t.Errorf("skipped %v", report.Skipped)
	}
	const want = "[{right 2 [2 7] [1 2.33] []} {fussy 0 [] [] [0 3]} {broken 0 [] [] [0 3]}]"
	var got []string
	for _, d := range report.Dwarves {
		got = append(got, fmt.Sprintf("{%s %d %.3g %.3g %v}", d.Name, d.Arrived, d.Moves, d.Ratio, d.Failures.Courses))
	}
	if fmt.Sprint(got) != want {
		t.Errorf("got  %v\nwant %s", got, want)
	}
}

func TestEachHeatSaysWhatHappened(t *testing.T) {
	const island = "#S#####\n#     #\n#     #\n#  F  #\n#     #\n#     #\n#######"
	entrants, _ := dwarf.Lineup([]string{"left"}, 0)
	for strict, want := range map[bool]string{false: "2 1 [] arrived true", true: "1 0 [1] circling false"} {
		heats := make([]*race.Heat, 2)
		opts := race.Options{Strict: strict, Each: func(heat *race.Heat) { heats[heat.Course] = heat }}
		report, err := race.Run(t.Context(), []race.Course{file("a", "S F"), file("b", island)}, entrants, opts)
		left := report.Dwarves[0]
		walk := heats[1].Walks[0]
		if got := fmt.Sprint(left.Arrived, left.Rescued.Len(), left.Failures.Courses, walk.Status, walk.Rescued); err != nil || got != want || heats[1].Shortest != 5 {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
}

func TestThreadsDoNotChangeTheResult(t *testing.T) {
	entrants, _ := dwarf.Lineup(dwarf.Names(), 0)
	run := func(seed uint64, threads int) race.Report {
		report, err := race.Run(t.Context(), slices.Repeat([]race.Course{random}, 40), entrants, race.Options{Seed: seed, Threads: threads})
		if err != nil {
			t.Fatal(err)
		}
		return report
	}
	if one := run(1, 1); !reflect.DeepEqual(one, run(1, 7)) || reflect.DeepEqual(one, run(2, 1)) {
		t.Error("the result does not depend on the seed alone")
	}
}

func TestReportsDuringARaceChangeNothing(t *testing.T) {
	entrants, _ := dwarf.Lineup([]string{"left", "tremaux"}, 0)
	courses := slices.Repeat([]race.Course{random}, 40)
	want, _ := race.Run(t.Context(), courses, entrants, race.Options{})
	got, err := race.Run(t.Context(), courses, entrants, race.Options{Progress: func(tally *race.Tally) { tally.Report() }})
	if err != nil || !reflect.DeepEqual(got, want) || !slices.IsSorted(got.Dwarves[1].Moves) {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
}

func TestALongCourseShowsProgress(t *testing.T) {
	entrants, _ := dwarf.Lineup([]string{"left"}, 0)
	var movesBeforeTheEnd int64
	progress := func(tally *race.Tally) {
		if tally.Done() == 0 {
			movesBeforeTheEnd = tally.Moves()
		}
	}
	corridor := file("corridor", "S"+strings.Repeat(" ", 10_000)+"F")
	if _, err := race.Run(t.Context(), []race.Course{corridor}, entrants, race.Options{Progress: progress}); err != nil || movesBeforeTheEnd < 5000 {
		t.Errorf("got %v after %d moves", err, movesBeforeTheEnd)
	}
}

func TestSample(t *testing.T) {
	for want, s := range map[string]race.Sample{"0 0 0 0 0": nil, "3 3 3 3 3": {3}, "4 1 2.5 3 10": {1, 2, 3, 10}} {
		if got := fmt.Sprint(s.Mean(), s.Min(), s.Median(), s.Quantile(0.75), s.Max()); got != want {
			t.Errorf("%v: got %s, want %s", s, got, want)
		}
	}
}

func TestRunStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := race.Run(ctx, slices.Repeat([]race.Course{random}, 100), nil, race.Options{Progress: func(*race.Tally) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func Example() {
	entrants, _ := dwarf.Lineup([]string{"path"}, 0)
	report, err := race.Run(context.Background(), slices.Repeat([]race.Course{random}, 50), entrants, race.Options{Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	best := report.Dwarves[0]
	fmt.Printf("%s arrived in %d of %d, at %.1f times the shortest path\n", best.Name, best.Arrived, report.Mazes, best.Ratio.Mean())
	// Output: path arrived in 50 of 50, at 1.0 times the shortest path
}
