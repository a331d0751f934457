// Package puppettab is the Puppet tab: the Cube tab of package cubetab, given the Puppet Cube with its
// picture, its solvers and its way of being painted.
//
// The state always has the colours of grip RDB. The other grip is that state after a rotation, like any other
// way to hold the puzzle.
package puppettab

import (
	"github.com/cubemaze/cubemaze/cube/puppet"
	"github.com/cubemaze/cubemaze/cube/puzzle"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/cubetab"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

const grip = puppet.RDB

const (
	examples = "R R2', or names: e0 b2, h4' or (j)8"
	welcome  = "Space plays the script; r d b turn. I enters your puzzle, w solves it, and A lists the algorithms."
)

// New returns the tab. It calls load when the optimal solver is first needed; nil builds the table in memory.
func New(host tab.Host, options cubetab.Options, load TableLoader) *cubetab.Model {
	optimal := &optimalSolver{load: load}
	variant := cubetab.Variant{
		Title:    "Puppet",
		Welcome:  welcome,
		Examples: examples,
		Puzzle:   puzzle.Puppet(grip),
		Solvers: []cubetab.Solver{
			{Key: "@", Hint: "to the shape", Name: "the shape solver", Summary: "only as far as the cube shape", Solve: guide.Whole(toShape)},
			{Key: "Q", Hint: "optimal", Name: "the optimal solver", Summary: "the fewest turns", Solve: optimal.solve},
		},
		Painting:    paintRules(host),
		NamesAsHeld: namesAsHeld,
		Pane:        cubepane.Options{Shape: render.PuppetShape, Describe: grip.Describe, Facts: facts, FactRows: factRows, Explain: explainRefusal},
		Actions:     func(m *cubetab.Model) []tab.Action { return actions(host, m) },
	}
	return cubetab.New(host, variant, options)
}

func actions(host tab.Host, m *cubetab.Model) []tab.Action {
	return []tab.Action{
		{Keys: []string{"A"}, Name: "Browse and apply the named algorithms", Hint: "algorithms", Run: tab.Do(func() {
			host.Show(algorithmBrowser(m.Cube(), m.Turn))
		})},
		{Keys: []string{"%"}, Name: "Switch the grip: turn R D B or R U F", Hint: "grip", Run: tab.Do(func() {
			rotations, says := otherGrip(m.Cube())
			m.Turn(rotations)
			host.Notify(says)
		})},
	}
}
