package cases

import (
	"math/rand/v2"

	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/search"
)

// namedStages are those whose cases have names, each with the goals between which it lies.
var namedStages = []struct{ stage, from, to string }{
	{"f2l", "cross FL DFL BL DBL BR DBR", "f2l"},
	{"oll", "f2l", "oll"},
	{"pll", "oll", "all upto(U)"},
	{"cmll", "two-blocks", "cmll upto(U)"},
}

// NameAll gives the cases of a list their usual names. A case has one only if the list ends where a usual stage does,
// however its goal is written: in a list for ZBLL, only the 21 cases of PLL are named.
func NameAll(list *search.CaseList) {
	listEnd, err := goal.Parse("to upto(U)", goal.Names{"to": list.To()})
	if err != nil {
		return
	}
	for _, s := range namedStages {
		from, _ := goal.Parse(s.from, nil)
		to, _ := goal.Parse(s.to, nil)
		if !implies(to, listEnd) || !implies(listEnd, to) {
			continue
		}
		for i, c := range list.Cases {
			if from.Holds(c.State) {
				list.Cases[i].Name = In(s.stage, c.State)
			}
		}
	}
}

// implies reports whether a second goal holds wherever a first does. If it does not, it fails on half of
// the first's cubes or so, and a sample will show that.
func implies(first, second *goal.Goal) bool {
	const sample = 50
	rng := rand.New(rand.NewPCG(1, 1))
	for range sample {
		if c, err := first.Random(rng); err != nil || !second.Holds(c) {
			return false
		}
	}
	return true
}
