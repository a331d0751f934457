package cubetab

import (
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puzzle"
	"github.com/cubemaze/cubemaze/cube/tablestore"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
	"github.com/cubemaze/cubemaze/tui/internal/paint"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// A Variant makes the tab the Cube tab or the Puppet tab: a puzzle, and what the screen adds to it.
type Variant struct {
	// Puzzle has the colours to start with, and tells what the tab can offer.
	Puzzle cube.Puzzle
	// Title names the tab.
	Title string
	// Welcome fills the output until something has happened.
	Welcome string
	// Examples show what may be typed as moves.
	Examples string
	// Painting is how a real puzzle is entered.
	Painting paint.Rules
	// Solvers returns further ways to solve it. Each is a row among the answers to "Solve how?", after the quick one.
	Solvers func(tablestore.Loader) []Solver

	// The rest may be left out.

	// Preamble stands above main in a new script.
	Preamble string
	// Pane has the puzzle's shape, and what its pane says of it.
	Pane cubepane.Options
	// NamesAsHeld rewrites the named moves for the way that the puzzle is held. It serves typed moves, not scripts.
	NamesAsHeld func(cube.Cube) cube.Names
	// Actions returns further actions, which apply beside the script while that is not being edited.
	Actions func(*Model) []tab.Action
}

// Rubik returns the variant for the ordinary cube.
func Rubik(scheme cube.Scheme) Variant {
	return Variant{
		Puzzle:   puzzle.Rubik(scheme),
		Title:    tab.Cube,
		Welcome:  "Space plays the script, and N shows one move at a time.",
		Examples: "R U R' U', (F2 M)3, [R, U] or TOaCW rLE",
		Painting: paint.Rubik(),
		Preamble: "USE western\n\n",
		Solvers: func(tables tablestore.Loader) []Solver {
			return []Solver{{
				Name: "the optimal solver", How: "In the fewest turns", Summary: "and proved so, in seconds or minutes",
				Solve: guide.Optimal(tables), Slow: true,
			}}
		},
	}
}
