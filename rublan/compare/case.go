package compare

import (
	"cmp"
	"slices"
)

// maxCases is far more texts than a method has cases. It keeps a script that makes them up from filling memory.
const maxCases = 10_000

// Case is a text that a script prints, such as the name of an algorithm.
type Case struct {
	Text string
	// Count is how often it was printed, on solved and on failed cubes.
	Count int
	// Mean is the moves from it up to the next text or the end, in HTM.
	Mean float64
	// Failed counts the cubes on which it was printed and that were not solved.
	Failed int
}

type caseTally struct{ count, htm, failed int }

// cases adds up the texts of one run, or of all runs of an entry.
type cases map[string]caseTally

func (c *cases) add(a *attempt) {
	if *c == nil {
		*c = cases{}
	}
	for text, run := range a.cases {
		all := (*c)[text]
		all.count, all.htm = all.count+run.count, all.htm+run.htm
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
