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
	// Failed has the cubes that some entry did not solve, in their order. Only the final report has it.
	Failed []cube.Cube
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
	// StageCounts has the moves of each of the Stages.
	StageCounts []Counts
	// Failures are the first few, and Causes count them all, the commonest first.
	Failures []Failure
	Causes   []Cause
	// Cases are the texts that a script printed: those of failed cubes first, then
	// the commonest. Only the final report has them.
	Cases []Case
	// Worst is the first of the cubes that took the most moves in HTM.
	Worst cube.Cube
}

// Stage is a macro that main calls directly.
type Stage struct {
	Name string
	// Mean is its moves on a cube, in HTM.
	Mean float64
}

// Counts has a histogram for each metric of [cube.Counts]. A stage that takes
// back moves of the one before it may count less than 0.
type Counts struct{ HTM, QTM, STM, Turns Histogram }

func (c *Counts) add(counts cube.Counts, cubes int) {
	c.HTM.add(counts.HTM, cubes)
	c.QTM.add(counts.QTM, cubes)
	c.STM.add(counts.STM, cubes)
	c.Turns.add(counts.Turns, cubes)
}

func (c Counts) clone() Counts {
	return Counts{slices.Clone(c.HTM), slices.Clone(c.QTM), slices.Clone(c.STM), slices.Clone(c.Turns)}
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
	counts      Counts
	stages      []stageTally
	causes      causes
	cases       cases
}

type stageTally struct {
	name   string
	counts Counts
	// places adds up where the stage came in each of its runs.
	places, runs int64
}

func (t *tally) add(a *attempt) {
	r := &t.result
	t.cases.add(a)
	if a.failure != nil {
		r.Failed++
		t.causes.add(a)
		i, _ := slices.BinarySearchFunc(r.Failures, a.number, func(f Failure, n int) int { return cmp.Compare(f.number, n) })
		if i < keptFailures {
			r.Failures = slices.Insert(r.Failures, i, Failure{a.start, a.failure.Error(), a.number})
			r.Failures = r.Failures[:min(len(r.Failures), keptFailures)]
		}
		return
	}
	r.Solved++
	if r.Solved == 1 || cmp.Or(cmp.Compare(a.counts.HTM, t.counts.HTM.Max()), cmp.Compare(t.worstNumber, a.number)) > 0 {
		r.Worst, t.worstNumber = a.start, a.number
	}
	t.counts.add(a.counts, 1)
	for place, stage := range a.stages[1:] {
		t.addStage(stage, place)
	}
	if rest := a.stages[0]; rest.counts != (cube.Counts{}) && rest.name != "" {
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
	t.stages[i].counts.add(stage.counts, 1)
	t.stages[i].places += int64(place)
	t.stages[i].runs++
}

// snapshot returns a result that shares no memory with the tally.
func (t *tally) snapshot() Result {
	r := t.result
	whole := t.counts.clone()
	r.HTM, r.QTM, r.STM, r.Turns = whole.HTM, whole.QTM, whole.STM, whole.Turns
	r.Failures, r.Causes = slices.Clone(r.Failures), t.causes.list()
	place := func(s stageTally) float64 { return float64(s.places) / float64(s.runs) }
	inOrder := func(a, b stageTally) int { return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a.name, b.name)) }
	for _, s := range slices.SortedFunc(slices.Values(t.stages), inOrder) {
		counts := s.counts.clone()
		if skipped := r.Solved - int(s.runs); skipped > 0 {
			counts.add(cube.Counts{}, skipped)
		}
		r.Stages, r.StageCounts = append(r.Stages, Stage{s.name, counts.HTM.Mean()}), append(r.StageCounts, counts)
	}
	return r
}
