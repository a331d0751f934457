package cubetab

import (
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solver"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
	"github.com/cubemaze/cubemaze/tui/internal/paint"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// Puzzle is all that tells the Cube tab from the Puppet tab.
type Puzzle struct {
	// Title names the tab.
	Title string
	// Welcome fills the output until something has happened.
	Welcome string
	// Examples show what may be typed as moves.
	Examples string
	// Rules has the colours to start with, the rule that may refuse a turn, and the named moves.
	Rules cube.Puzzle
	// Preamble stands above main in a new script.
	Preamble string
	// Schemes are the colour schemes to switch between, if there is a choice.
	Schemes []cube.Scheme
	// Methods is the kind of built-in script that solves the puzzle. The first of them is open at the start.
	Methods methods.Kind
	// Solve finds a short solution.
	Solve guide.Solver
	// Entry is how a real puzzle is painted.
	Entry paint.Rules
	// ReadState reads a state that is typed or pasted, and may change the scheme.
	ReadState func(text string, scheme cube.Scheme) (cube.State, error)

	// The rest may be left out.

	// Solvers are further ways to solve it.
	Solvers []Solver
	// NamesAsHeld rewrites the named moves for the way that the puzzle is held. It serves typed moves, not scripts.
	NamesAsHeld func(cube.Cube) cube.Names
	// Pane has its shape, and what is said of it in its pane.
	Pane cubepane.Options
	// Actions returns further actions, which apply whenever the puzzle can be turned by key.
	Actions func(*Model) []tab.Action
}

// Solver is a way to solve, with a key of its own and a row in the menu of methods.
type Solver struct {
	Key, Hint string
	Name      string // ends "Solve by"
	Summary   string
	Solve     guide.Solver
}

func (s Solver) title() string { return "Solution by " + s.Name }

// Rubik returns the ordinary cube.
func Rubik(scheme cube.Scheme) Puzzle {
	return Puzzle{
		Title:     tab.Cube,
		Welcome:   "Space plays the script. I enters a real cube, and w solves it. Turn it with u d l r f b; drag to look.",
		Examples:  "R U R' U', (F2 M)3, [R, U] or TOaCW rLE",
		Rules:     cube.Puzzle{Scheme: scheme},
		Preamble:  "USE western\n\n",
		Schemes:   []cube.Scheme{cube.Western, cube.Rubikarna},
		Methods:   methods.Cube,
		Solve:     guide.Whole(solver.Solve),
		Entry:     paint.Rubik(),
		ReadState: cube.ReadState,
	}
}

// ordinary reports whether every turn is free, as goals and reviews take it to be.
func (p Puzzle) ordinary() bool { return p.Rules.Rule == nil }

// readMoves reads moves that are to be made on a cube. The note says how any doubtful part was read.
func (p Puzzle) readMoves(text string, on cube.Cube) (moves cube.Sequence, note string, err error) {
	names := p.Rules.Names
	if p.NamesAsHeld != nil {
		names = p.NamesAsHeld(on)
	}
	return cube.ReadMoves(text, names)
}

// quickest returns the solver that w starts.
func (p Puzzle) quickest() Solver { return Solver{Name: "the solver", Solve: p.Solve} }

// methods lists the built-in scripts that solve the puzzle.
func (p Puzzle) methods() []methods.Method {
	var all []methods.Method
	for _, method := range methods.All() {
		if method.Kind == p.Methods {
			all = append(all, method)
		}
	}
	return all
}
