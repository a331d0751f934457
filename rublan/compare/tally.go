package compare

import (
	"cmp"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

const keptFailures = 5

// tally adds up one entry's attempts, which come in any order.
type tally struct {
	result                Result
	worstHTM, worstNumber int
	counts                countBins
	stages                []stageTally
	causes                causes
	cases                 cases
}

type stageTally struct {
	name    string
	counts  countBins
	counted int // cubes in counts; those on which the stage did not run join them as 0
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
	if r.Solved == 1 || cmp.Or(cmp.Compare(a.counts.HTM, t.worstHTM), cmp.Compare(t.worstNumber, a.number)) > 0 {
		r.Worst, t.worstHTM, t.worstNumber = a.start, a.counts.HTM, a.number
	}
	t.counts.add(a.counts, 1)
	for place, stage := range a.stages[1:] {
		t.addStage(stage, place)
	}
	if rest := a.stages[0]; rest.counts != (cube.Counts{}) && len(a.stages) > 1 {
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
	t.stages[i].counted++
}

// snapshot returns a result that shares no memory with the tally.
func (t *tally) snapshot() Result {
	r := t.result
	whole := t.counts.histograms()
	r.HTM, r.QTM, r.STM, r.Turns = whole.HTM, whole.QTM, whole.STM, whole.Turns
	r.Failures, r.Causes = slices.Clone(r.Failures), t.causes.list()
	stages := make([]*stageTally, len(t.stages))
	for i := range t.stages {
		stages[i] = &t.stages[i]
	}
	place := func(s *stageTally) float64 { return float64(s.places) / float64(s.runs) }
	slices.SortFunc(stages, func(a, b *stageTally) int {
		return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a.name, b.name))
	})
	for _, s := range stages {
		if skipped := r.Solved - s.counted; skipped > 0 {
			s.counts.add(cube.Counts{}, skipped)
			s.counted = r.Solved
		}
		counts := s.counts.histograms()
		r.Stages = append(r.Stages, Stage{Name: s.name, Mean: counts.HTM.Mean(), Counts: counts})
	}
	return r
}

// countBins is [Counts] while it is being filled.
type countBins struct{ htm, qtm, stm, turns bins }

func (c *countBins) add(counts cube.Counts, cubes int) {
	c.htm.add(counts.HTM, cubes)
	c.qtm.add(counts.QTM, cubes)
	c.stm.add(counts.STM, cubes)
	c.turns.add(counts.Turns, cubes)
}

func (c *countBins) histograms() Counts {
	return Counts{c.htm.histogram(), c.qtm.histogram(), c.stm.histogram(), c.turns.histogram()}
}
