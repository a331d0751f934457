// Package methods holds the Rublan scripts that are built into the program:
// the methods by which people solve a cube, the parts that those share,
// methods that search, examples to learn the language from, and dwarves that walk a maze.
//
// The scripts are ordinary ones. Each does the same when it is saved as a file.
package methods

import (
	"embed"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
)

// Kind says what a script is for.
type Kind uint8

// The kinds of script.
const (
	// Solving is a method that solves its puzzle from any state.
	Solving Kind = iota
	// Example shows something of the language or of the cube.
	Example
	// Part has no main: it holds macros for other scripts to USE.
	Part
	// Dwarf walks a maze.
	Dwarf
)

// Method is a built-in script.
type Method struct {
	// Name stands for the script on the command line and after USE.
	Name string
	Kind Kind
	// Puzzle is the one that a method solves.
	Puzzle cube.Kind
	// Summary says in one line what the script does.
	Summary string
	// Text is the script itself.
	Text string

	searches bool
}

// KindName returns in words what the script is.
func (m Method) KindName() string {
	name := [...]string{Solving: "method", Example: "example", Part: "part", Dwarf: "dwarf"}[m.Kind]
	if m.Puzzle != cube.Rubik {
		return m.Puzzle.String() + " " + name
	}
	return name
}

// Searches reports whether the script is a method that searches for its moves, which no person could do.
func (m Method) Searches() bool { return m.searches }

//go:embed *.rub
var scripts embed.FS

// catalogue lists the scripts in the order in which they are offered.
var catalogue = withTexts([]Method{
	{Name: "beginner", Kind: Solving, Summary: "Layer by layer, and a tutorial for Rublan"},
	{Name: "cfop-2look", Kind: Solving, Summary: "CFOP with a last layer in four looks"},
	{Name: "cfop", Kind: Solving, Summary: "Cross, pairs, 57 OLL and 21 PLL cases"},
	{Name: "roux", Kind: Solving, Summary: "Two blocks, 42 CMLL cases, last six edges"},
	{Name: "old-pochmann", Kind: Solving, Summary: "One swap at a time, as when blindfolded"},
	{Name: "zz", Kind: Solving, searches: true, Summary: "By search: oriented edges, two blocks"},
	{Name: "petrus", Kind: Solving, searches: true, Summary: "By search: a block that grows"},
	{Name: "roux-search", Kind: Solving, searches: true, Summary: "By search: the four stages of roux"},
	{Name: "thistlethwaite", Kind: Solving, searches: true, Summary: "By search: fewer kinds of turn at each stage"},

	{Name: "puppet", Kind: Solving, Puzzle: cube.Puppet, Summary: "Cube shape, corners, then edges layer by layer"},

	{Name: "patterns", Kind: Example, Summary: "Checkerboard, spots, cube in a cube, superflip"},
	{Name: "order", Kind: Example, Summary: "Repeats a sequence until the cube is back"},
	{Name: "commutator", Kind: Example, Summary: "Cycles three corners, then three edges"},
	{Name: "cfop-white", Kind: Example, Summary: "Changes one macro of cfop: always the white cross"},

	{Name: "cfop-cross", Kind: Part, Summary: "A cross in the easiest colour"},
	{Name: "cfop-f2l", Kind: Part, Summary: "The first two layers, easiest pair first"},
	{Name: "cfop-oll", Kind: Part, Summary: "The 57 cases that orient the last layer"},
	{Name: "cfop-pll", Kind: Part, Summary: "The 21 cases that permute the last layer"},
	{Name: "roux-first-block", Kind: Part, Summary: "A 1x2x3 block on the left"},
	{Name: "roux-second-block", Kind: Part, Summary: "The matching block on the right"},
	{Name: "roux-cmll", Kind: Part, Summary: "The 42 cases that solve the top corners"},
	{Name: "roux-lse", Kind: Part, Summary: "The last six edges"},
	{Name: "head-start", Kind: Part, Summary: "Holds the cube so as to keep what is solved"},
	{Name: "beginner-tools", Kind: Part, Summary: "General macros for scripts that use beginner"},
	{Name: "common", Kind: Part, Summary: "Small macros that several methods use"},
	{Name: "western", Kind: Part, Summary: "Says that a script's colours are those on sale"},
	{Name: "goals", Kind: Part, Summary: "The goals that every script knows", Text: goal.Source()},

	{Name: "left-hand", Kind: Dwarf, Summary: "Keeps its left hand on the wall"},
	{Name: "chalk", Kind: Dwarf, Summary: "A depth-first search with marks"},
	{Name: "pledge", Kind: Dwarf, Summary: "Counts its turns by the depth of its calls"},
})

func withTexts(methods []Method) []Method {
	for i, method := range methods {
		if method.Text != "" {
			continue
		}
		text, err := scripts.ReadFile(method.Name + ".rub")
		if err != nil {
			panic(err) // A row without its file fails every test.
		}
		methods[i].Text = string(text)
	}
	return methods
}

// All returns every built-in script, ordered by kind.
func All() []Method { return slices.Clone(catalogue) }

// OfKind returns the built-in scripts of some kinds, in the order of [All].
func OfKind(kinds ...Kind) []Method {
	return slices.DeleteFunc(All(), func(m Method) bool { return !slices.Contains(kinds, m.Kind) })
}

// For returns the methods that solve a puzzle, the simplest first.
func For(puzzle cube.Kind) []Method {
	return slices.DeleteFunc(OfKind(Solving), func(m Method) bool { return m.Puzzle != puzzle })
}

// Find returns the built-in script with a name, and whether there is one.
func Find(name string) (Method, bool) {
	i := slices.IndexFunc(catalogue, func(m Method) bool { return m.Name == name })
	if i < 0 {
		return Method{}, false
	}
	return catalogue[i], true
}
