package compare

import (
	"cmp"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// Report is the outcome of a comparison, or of its first part.
type Report struct {
	// Cubes is how many cubes each entry has had.
	Cubes int
	// Methods has a result for each entry, in their order.
	Methods []Result
}

// Result is how one entry did. Moves are counted on the cubes that it solved.
type Result struct {
	Name           string
	Solved, Failed int
	// The metrics are those of [cube.Counts].
	HTM, QTM, STM, Turns Histogram
	// Stages are in the order in which they run. Moves outside any stage make
	// one more, named for the first macro.
	Stages []Stage
	// Failures are the first few.
	Failures []Failure
	// Worst is the first of the cubes that took the most moves in HTM.
	Worst cube.Cube
}

// Stage is a macro that main calls directly.
type Stage struct {
	Name string
	// Mean is its moves on a cube, in HTM.
	Mean float64
}

// Failure is a cube that an entry did not solve.
type Failure struct {
	Cube   cube.Cube
	Reason string

	number int
}

const keptFailures = 5

// tally adds up one entry's attempts, which come in any order.
type tally struct {
	result      Result
	worstNumber int
	stages      []stageTally
}

type stageTally struct {
	name string
	htm  int64
	// places adds up where the stage came in each of its runs.
	places, runs int64
}

func (t *tally) add(a *attempt) {
	r := &t.result
	if a.failure != nil {
		r.Failed++
		i, _ := slices.BinarySearchFunc(r.Failures, a.number, func(f Failure, n int) int { return cmp.Compare(f.number, n) })
		if i < keptFailures {
			r.Failures = slices.Insert(r.Failures, i, Failure{a.start, a.failure.Error(), a.number})
			r.Failures = r.Failures[:min(len(r.Failures), keptFailures)]
		}
		return
	}
	r.Solved++
	if r.Solved == 1 || cmp.Or(cmp.Compare(a.counts.HTM, r.HTM.Max()), cmp.Compare(t.worstNumber, a.number)) > 0 {
		r.Worst, t.worstNumber = a.start, a.number
	}
	r.HTM.add(a.counts.HTM)
	r.QTM.add(a.counts.QTM)
	r.STM.add(a.counts.STM)
	r.Turns.add(a.counts.Turns)
	for place, stage := range a.stages[1:] {
		t.addStage(stage, place)
	}
	if rest := a.stages[0]; rest.htm != 0 && rest.name != "" {
		t.addStage(rest, len(a.stages))
	}
}

func (t *tally) addStage(stage stageMoves, place int) {
	i := place // where it usually is
	if i >= len(t.stages) || t.stages[i].name != stage.name {
		i = slices.IndexFunc(t.stages, func(s stageTally) bool { return s.name == stage.name })
	}
	if i < 0 {
		i, t.stages = len(t.stages), append(t.stages, stageTally{name: stage.name})
	}
	t.stages[i].htm += int64(stage.htm)
	t.stages[i].places += int64(place)
	t.stages[i].runs++
}

// snapshot returns a result that shares no memory with the tally.
func (t *tally) snapshot() Result {
	r := t.result
	r.HTM, r.QTM, r.STM, r.Turns = slices.Clone(r.HTM), slices.Clone(r.QTM), slices.Clone(r.STM), slices.Clone(r.Turns)
	r.Failures = slices.Clone(r.Failures)
	place := func(s stageTally) float64 { return float64(s.places) / float64(s.runs) }
	inOrder := func(a, b stageTally) int { return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a.name, b.name)) }
	for _, s := range slices.SortedFunc(slices.Values(t.stages), inOrder) {
		r.Stages = append(r.Stages, Stage{s.name, float64(s.htm) / float64(r.Solved)})
	}
	return r
}
