package drill

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/times"
)

const (
	maxCases    = 10_000
	maxExamples = 16 // of one case
	// Sampling goes on for oversampling times as many cubes as it took to meet the last new case.
	oversampling = 4
	// maxSamplingSteps ends the sampling of a script that is slow on every cube.
	maxSamplingSteps = 200_000_000
)

// A Case is a line that a stage prints, with the moves that follow it.
type Case struct {
	Text string
	// Minor is set if it never takes more than one turn, as when a layer is lined up.
	Minor bool

	stage    *Stage
	examples []example
}

// An example is a trace in which a case came up, and the index of the row that names it.
type example struct {
	trace
	row int
}

// Cases records the stage on random cubes until no new case has come up for a long while, and returns the cases in
// the order of their texts. That takes a few tenths of a second.
func (s *Stage) Cases(ctx context.Context) ([]*Case, error) {
	if s.program.Searches() && !s.Prints { // it would take seconds to find none
		return nil, nil
	}
	found := map[string]*Case{}
	runner := newRunner(s.program)
	rng := samplingRand()
	size := sampleSizeFor(s.program)
	wanted := size.minForCases
	steps := int64(0)
	for n := 0; n < wanted && steps < maxSamplingSteps; n++ {
		t, _ := runner.trace(ctx, cube.Random(rng), s) // a cube on which the script fails is no example
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		steps += runner.Steps()
		for i, row := range t.rows {
			if row.Text == "" || t.lastRowOf(i) == len(t.rows) {
				continue
			}
			if found[row.Text] == nil {
				found[row.Text] = &Case{Text: row.Text, Minor: true, stage: s}
				wanted = min(max(wanted, oversampling*n), size.maxForCases)
			}
			found[row.Text].add(example{t, i})
		}
		if len(found) > maxCases {
			return nil, fmt.Errorf("the stage prints more different lines than the limit of %d", maxCases)
		}
	}
	order := collate.New(language.Und, collate.Numeric) // "OLL 9" comes before "OLL 10"
	return slices.SortedFunc(maps.Values(found), func(a, b *Case) int {
		return cmp.Or(order.CompareString(a.Text, b.Text), cmp.Compare(a.Text, b.Text))
	}), nil
}

func (c *Case) add(e example) {
	c.Minor = c.Minor && !isAlgorithm(e.rows[e.lastRowOf(e.row)])
	if len(c.examples) < maxExamples {
		c.examples = append(c.examples, e)
	}
}

// Match returns the cases that a text names, in any letter case: by their whole text, or else by the part before
// their comma. The error lists those that there are.
func Match(cases []*Case, text string) ([]*Case, error) {
	wanted := strings.Join(strings.Fields(text), " ")
	var byText, byFirstPart []*Case
	var texts []string
	for _, c := range cases {
		plain := strings.Join(strings.Fields(c.Text), " ")
		if strings.EqualFold(plain, wanted) {
			byText = append(byText, c)
		} else if strings.EqualFold(firstPart(plain), wanted) {
			byFirstPart = append(byFirstPart, c)
		}
		texts = append(texts, c.Text)
	}
	switch {
	case byText != nil:
		return byText, nil
	case byFirstPart != nil:
		return byFirstPart, nil
	case len(cases) == 0:
		return nil, fmt.Errorf("there is no case %q: the stage prints no lines, so it has no cases", text)
	default:
		return nil, fmt.Errorf("there is no case %q; the cases are:\n  %s", text, strings.Join(texts, "\n  "))
	}
}

// maxWeight is how many times as often the slowest case may come as the quickest.
const maxWeight = 16

// Pick chooses the next of some cases, of which there must be one. A case's chance grows with the square of its time
// and with its DNFs, up to 16 times that of the quickest. One that was never tried counts as slow.
func Pick(rng *rand.Rand, cases []*Case, standings map[string]times.Standing) *Case {
	quickest := times.DNF
	for _, standing := range standings {
		quickest = min(quickest, max(standing.Mean, 1))
	}
	var chosen *Case
	var total float64
	for _, c := range cases {
		weight := float64(maxWeight)
		if standing, tried := standings[c.Text]; tried && standing.Mean != times.DNF {
			slowness := max(float64(standing.Mean)/float64(quickest), 1)
			weight = min(slowness*slowness*float64(1+standing.DNFs), maxWeight)
		}
		total += weight
		if rng.Float64()*total < weight { // weighted reservoir sampling
			chosen = c
		}
	}
	return chosen
}
