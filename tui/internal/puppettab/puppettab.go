// Package puppettab is the Puppet tab: the Cube tab of package cubetab, given the Puppet Cube with its
// picture, its solvers and its way of being painted.
//
// The state always has the colours of grip RDB. The other grip is that state after a rotation, like any other
// way to hold the puzzle.
package puppettab

import (
	"context"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
	"github.com/cubemaze/cubemaze/cube/puppet/solver"
	"github.com/cubemaze/cubemaze/cube/puzzle"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/cube/tablestore"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/cubetab"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

const grip = puppet.RDB

const (
	examples = "R R2', or names: e0 b2, h4', h4b2hi4 or (j)8"
	welcome  = "Space plays the script, and A shows its algorithms."
)

// New returns the tab.
func New(host tab.Host, options cubetab.Options) *cubetab.Model {
	variant := cubetab.Variant{
		Title:       "Puppet",
		Welcome:     welcome,
		Examples:    examples,
		Puzzle:      puzzle.Puppet(grip),
		Solvers:     solvers,
		Painting:    paintRules(host),
		NamesAsHeld: namesAsHeld,
		Pane:        cubepane.Options{Shape: render.PuppetShape, TurnKeys: "rdb", Describe: grip.Describe, Facts: facts, FactRows: factRows, Explain: explainRefusal},
		Actions:     func(m *cubetab.Model) []tab.Action { return actions(host, m) },
	}
	return cubetab.New(host, variant, options)
}

func actions(host tab.Host, m *cubetab.Model) []tab.Action {
	return []tab.Action{
		{Keys: []string{"A"}, Name: "Browse and apply the named algorithms", Hint: "algorithms", Run: tab.Do(func() {
			host.Show(algorithmBrowser(m.Cube(), m.Turn))
		})},
		{Name: "Switch the grip: turn R D B or R U F", Words: "hold", Run: tab.Do(func() {
			rotations, says := otherGrip(m.Cube())
			m.Turn(rotations)
			host.Notify(says)
		})},
	}
}

func toShape(_ context.Context, c cube.Cube) (cube.Sequence, error) { return grip.ToShape(c) }

func solvers(tables tablestore.Loader) []cubetab.Solver {
	return []cubetab.Solver{
		{Name: "the optimal solver", How: "In the fewest turns", Summary: "the first time, it builds a table", Solve: optimally(tables)},
		{Name: "the shape solver", How: "As far as the cube shape", Summary: "the shortest way there", Solve: guide.Whole(toShape)},
	}
}

func optimally(tables tablestore.Loader) guide.Solver {
	return func(ctx context.Context, _ cube.Puzzle, c cube.Cube, report func(guide.Progress)) ([]solution.Row, error) {
		if c.IsSolved() {
			return nil, nil
		}
		progress := guide.Progress{What: "Searching for the fewest turns"}
		report(progress)
		table, err := solver.LoadOptimal(ctx, tables, guide.WatchTable(&progress, report))
		if err != nil {
			return nil, err
		}
		moves, err := table.Solve(ctx, grip, c)
		return []solution.Row{{Moves: moves}}, err
	}
}
