package race

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/cubemaze/cubemaze/dwarf"
)

// A Report is the result of a race.
type Report struct {
	Mazes   int      // how many were raced
	Skipped []error  // for each course that could not be loaded or solved, in order
	Dwarves []Result // in the order of the entrants
}

// A Result is how one dwarf did. Its moves are those of the mazes in which it arrived.
type Result struct {
	Name     string
	Arrived  int
	Moves    Summary
	Ratio    Summary // of its moves to the shortest path
	Failures []error // for each maze in which it did not arrive, in order
	FailedIn []int   // the index of the course for each of those

	Rescued int // the arrivals in which a wall follower had circled, and went on by Trémaux's marks

	// These are for a mouse, over the mazes in which it could run: without arriving it scores 2000, as in mms.
	Scored  int // how many those are
	Score   Summary
	Crashes int
	Mishaps []error // for each maze in which its program went wrong after it had arrived, in order
}

// A Summary describes a list of numbers. For an empty list it is all zero.
type Summary struct{ Mean, Min, Median, Max float64 }

// totals gather heats as they end, in any order.
type totals struct {
	mutex   sync.Mutex
	mazes   int
	skipped map[int]error // these maps are by course
	dwarves []dwarfTotals
}

type dwarfTotals struct {
	Result

	moves, ratios, scores []float64
	failures, mishaps     map[int]error
}

func newTotals(entrants []dwarf.Entrant) *totals {
	t := &totals{skipped: map[int]error{}}
	for _, e := range entrants {
		t.dwarves = append(t.dwarves, dwarfTotals{Result: Result{Name: e.Name}, failures: map[int]error{}, mishaps: map[int]error{}})
	}
	return t
}

func (t *totals) add(course int, heat Heat) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if heat.Skipped != nil {
		t.skipped[course] = heat.Skipped
		return
	}
	t.mazes++
	for i, walk := range heat.Walks {
		t.dwarves[i].add(course, heat, walk)
	}
}

func (d *dwarfTotals) add(course int, heat Heat, walk Walk) {
	if walk.Stats != nil {
		d.scores, d.Crashes = append(d.scores, walk.Stats.Score), d.Crashes+walk.Stats.Crashes
	}
	if walk.Err != nil {
		d.failures[course] = fmt.Errorf("%s: %w", heat.Name, walk.Err)
		return
	}
	d.moves = append(d.moves, float64(walk.Moves))
	// With S on F, no moves at all are as good as the shortest path.
	d.ratios = append(d.ratios, float64(max(walk.Moves, 1))/float64(max(heat.Shortest, 1)))
	if walk.Rescued {
		d.Rescued++
	}
	if walk.Mishap != nil {
		d.mishaps[course] = fmt.Errorf("%s: %w", heat.Name, walk.Mishap)
	}
}

func (t *totals) report() Report {
	report := Report{Mazes: t.mazes}
	_, report.Skipped = inOrder(t.skipped)
	for _, d := range t.dwarves {
		d.Arrived, d.Moves, d.Ratio = len(d.moves), summarize(d.moves), summarize(d.ratios)
		d.Scored, d.Score = len(d.scores), summarize(d.scores)
		d.FailedIn, d.Failures = inOrder(d.failures)
		_, d.Mishaps = inOrder(d.mishaps)
		report.Dwarves = append(report.Dwarves, d.Result)
	}
	return report
}

func inOrder(byCourse map[int]error) (courses []int, errs []error) {
	courses = slices.Sorted(maps.Keys(byCourse))
	for _, course := range courses {
		errs = append(errs, byCourse[course])
	}
	return courses, errs
}

// summarize sorts values.
func summarize(values []float64) Summary {
	n := len(values)
	if n == 0 {
		return Summary{}
	}
	slices.Sort(values)
	var sum float64
	for _, v := range values {
		sum += v
	}
	return Summary{Mean: sum / float64(n), Min: values[0], Median: (values[(n-1)/2] + values[n/2]) / 2, Max: values[n-1]}
}
