package drill

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
)

const (
	maxCases    = 10_000
	maxExamples = 16 // of one case
	// patience times as many cubes are watched as it took to meet the last new case.
	patience = 4
	// maxSurveySteps ends the survey of a script that is slow on every cube.
	maxSurveySteps = 200_000_000
)

// A Case is a line that a stage prints, with the moves that follow it.
type Case struct {
	Text string
	// Minor is set if it never takes more than one turn, as when a layer is lined up.
	Minor bool

	stage    *Stage
	examples []example
}

// An example is a stage's work on a cube, and the row in it that names a case.
type example struct {
	take
	row int
}

// Cases watches the stage on random cubes until no new case has come up for a long while, and returns the cases in
// the order of their texts. That takes a few tenths of a second.
func (s *Stage) Cases(ctx context.Context) ([]*Case, error) {
	if s.program.Searches() && !s.Prints { // it would take seconds to find none
		return nil, nil
	}
	found, runner, rng, effort := map[string]*Case{}, newRunner(s.program), surveyRand(), effortFor(s.program)
	wanted, steps := effort.leastCubes, int64(0)
	for n := 0; n < wanted && steps < maxSurveySteps; n++ {
		t, _ := runner.take(ctx, cube.Random(rng), s) // a cube on which the script fails is no example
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
				wanted = min(max(wanted, patience*n), effort.mostCubes)
			}
			found[row.Text].add(example{t, i})
		}
		if len(found) > maxCases {
			return nil, fmt.Errorf("the stage prints more different lines than the limit of %d", maxCases)
		}
	}
	return slices.SortedFunc(maps.Values(found), func(a, b *Case) int { return compareTexts(a.Text, b.Text) }), nil
}

func (c *Case) add(e example) {
	c.Minor = c.Minor && !isAlgorithm(e.rows[e.lastRowOf(e.row)])
	if len(c.examples) < maxExamples {
		c.examples = append(c.examples, e)
	}
}

func isAlgorithm(row solution.Row) bool { return turns(row.Moves) > 1 }

// lastRowOf returns the row that has the moves for a printed line, since other lines may be printed between.
// Without one it is the number of rows.
func (t take) lastRowOf(row int) int {
	for row < len(t.rows) && len(t.rows[row].Moves) == 0 {
		row++
	}
	return row
}

// firstRowOf returns the first of the rows that only turn the top layer or the whole cube before a case.
// A person must find those moves too.
func (t take) firstRowOf(row int) int {
	spoils := func(m cube.Move) bool { return m.Layer != cube.U && !m.Layer.IsRotation() }
	for row > 0 && !slices.ContainsFunc(t.rows[row-1].Moves, spoils) {
		row--
	}
	return row
}

// Match returns the cases that a text names, in any letter case: by their whole text, or else by the part before
// their comma. The error lists those that there are.
func Match(cases []*Case, text string) ([]*Case, error) {
	wanted := strings.Join(strings.Fields(text), " ")
	var whole, before []*Case
	var texts []string
	for _, c := range cases {
		plain := strings.Join(strings.Fields(c.Text), " ")
		start, _, _ := strings.Cut(plain, ",")
		if strings.EqualFold(plain, wanted) {
			whole = append(whole, c)
		} else if strings.EqualFold(strings.TrimSpace(start), wanted) {
			before = append(before, c)
		}
		texts = append(texts, c.Text)
	}
	switch {
	case whole != nil:
		return whole, nil
	case before != nil:
		return before, nil
	case len(cases) == 0:
		return nil, fmt.Errorf("there is no case %q: the stage prints no lines, so it has no cases", text)
	default:
		return nil, fmt.Errorf("there is no case %q; the cases are:\n  %s", text, strings.Join(texts, "\n  "))
	}
}

var number = regexp.MustCompile(`\d+`)

// compareTexts puts "OLL 9" before "OLL 10".
func compareTexts(a, b string) int {
	padded := func(text string) string {
		return number.ReplaceAllStringFunc(text, func(digits string) string { return fmt.Sprintf("%09s", digits) })
	}
	return cmp.Or(cmp.Compare(padded(a), padded(b)), cmp.Compare(a, b))
}
