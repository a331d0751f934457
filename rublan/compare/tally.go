package compare

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

// This file adds attempts up: their moves, the causes of their failures, and the texts that they print.

// keptFailures is how many failures a [Result] lists one by one.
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

// stageTally adds up one stage's moves.
type stageTally struct {
	name    string
	counts  countBins
	counted int // cubes in counts; snapshot adds those on which the stage did not run, as 0 moves
	// places adds up the stage's position in each of its runs. The mean position orders the stages.
	places, runs int64
}

func (t *tally) add(a *attempt) {
	t.cases.add(a)
	if a.failure != nil {
		t.addFailure(a)
	} else {
		t.addSolve(a)
	}
}

// addFailure counts a failure, and keeps it if its cube is among the first that failed.
func (t *tally) addFailure(a *attempt) {
	r := &t.result
	r.Failed++
	t.causes.add(a)
	i, _ := slices.BinarySearchFunc(r.Failures, a.number, func(f Failure, n int) int { return cmp.Compare(f.number, n) })
	if i < keptFailures {
		r.Failures = slices.Insert(r.Failures, i, Failure{a.start, a.failure.Error(), a.number})
		r.Failures = r.Failures[:min(len(r.Failures), keptFailures)]
	}
}

func (t *tally) addSolve(a *attempt) {
	t.result.Solved++
	isWorse := a.counts.HTM > t.worstHTM || a.counts.HTM == t.worstHTM && a.number < t.worstNumber
	if t.result.Solved == 1 || isWorse {
		t.result.Worst = a.start
		t.worstHTM = a.counts.HTM
		t.worstNumber = a.number
	}
	t.counts.add(a.counts, 1)
	for place, stage := range a.stages[1:] {
		t.addStage(stage, place)
	}
	// The first macro's own moves come last, and are listed only beside other stages.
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
		i = len(t.stages)
		t.stages = append(t.stages, stageTally{name: stage.name})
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
	r.HTM = whole.HTM
	r.QTM = whole.QTM
	r.STM = whole.STM
	r.Turns = whole.Turns
	r.Failures = slices.Clone(r.Failures)
	r.Causes = t.causes.list()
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

// bins is a histogram that is being filled. The usual numbers of moves index a slice,
// which is quicker than a map.
type bins struct {
	usual []int // cubes by their moves
	rare  map[int]int
}

func (b *bins) add(moves, cubes int) {
	const mostUsual = 1000
	switch {
	case moves >= 0 && moves < len(b.usual):
		b.usual[moves] += cubes
	case moves >= 0 && moves <= mostUsual:
		b.usual = append(b.usual, make([]int, moves+1-len(b.usual))...)
		b.usual[moves] = cubes
	case b.rare == nil:
		b.rare = map[int]int{moves: cubes}
	default:
		b.rare[moves] += cubes
	}
}

func (b *bins) histogram() Histogram {
	h := slices.Grow(Histogram(nil), len(b.usual)+len(b.rare))
	for moves, cubes := range b.usual {
		if cubes > 0 {
			h = append(h, Bin{moves, cubes})
		}
	}
	for moves, cubes := range b.rare {
		h = append(h, Bin{moves, cubes})
	}
	if b.rare != nil {
		slices.SortFunc(h, func(a, b Bin) int { return a.Moves - b.Moves })
	}
	return h
}

// causeKey is what failures with one cause have in common.
type causeKey struct {
	place rublan.Place
	gist  string
}

// keyOf returns the line of a failure and the start of its innermost error. What follows a colon or
// a digit is a detail, which differs from cube to cube.
func keyOf(failure error) (key causeKey) {
	if fault, ok := errors.AsType[*rublan.Error](failure); ok {
		key = causeKey{fault.Place, fault.Reason}
	} else {
		key.gist = failure.Error()
	}
	for cause := errors.Unwrap(failure); cause != nil; cause = errors.Unwrap(cause) {
		key.gist = cause.Error()
	}
	if errors.As(failure, new(*cube.MoveError)) {
		key.gist = "blocked" // whichever pieces are in the way
	}
	if end := strings.IndexAny(key.gist, ":0123456789"); end >= 0 {
		key.gist = key.gist[:end]
	}
	return key
}

// causes counts the failures of one entry by their cause.
type causes map[causeKey]Cause

func (c *causes) add(a *attempt) {
	if *c == nil {
		*c = causes{}
	}
	key := keyOf(a.failure)
	cause := (*c)[key]
	if cause.Cubes == 0 || a.number < cause.number {
		cause.Failure = Failure{a.start, a.failure.Error(), a.number}
	}
	cause.Cubes++
	(*c)[key] = cause
}

func (c causes) list() []Cause {
	return slices.SortedFunc(maps.Values(c), func(a, b Cause) int { return cmp.Or(b.Cubes-a.Cubes, a.number-b.number) })
}

// maxCases is far more texts than a method has cases. It keeps a script that makes them up from filling memory.
const maxCases = 10_000

type caseTally struct{ count, htm, failed int }

// cases adds up the texts of one run, or of all runs of an entry.
type cases map[string]caseTally

func (c *cases) add(a *attempt) {
	if *c == nil {
		*c = cases{}
	}
	for text, run := range a.cases {
		all := (*c)[text]
		all.count += run.count
		all.htm += run.htm
		if a.failure != nil {
			all.failed++
		}
		(*c)[text] = all
	}
}

func (c cases) list() (list []Case) {
	for text, t := range c {
		list = append(list, Case{text, t.count, float64(t.htm) / float64(t.count), t.failed})
	}
	failedShare := func(c Case) float64 { return float64(c.Failed) / float64(c.Count) }
	slices.SortFunc(list, func(a, b Case) int {
		return cmp.Or(cmp.Compare(failedShare(b), failedShare(a)), b.Count-a.Count, cmp.Compare(a.Text, b.Text))
	})
	return list
}
