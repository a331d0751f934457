package methods

import _ "embed"

var (
	//go:embed dwarves/left-hand.rub
	leftHand string
	//go:embed dwarves/chalk.rub
	chalk string
	//go:embed dwarves/pledge.rub
	pledge string
)

// Dwarves returns the built-in scripts that walk a maze. [Find] knows them too, but
// they are not among [All], which a caller may compile for a cube.
func Dwarves() []Method {
	return []Method{
		{Name: "left-hand", Kind: Dwarf, Summary: "Keeps its left hand on the wall", Text: leftHand},
		{Name: "chalk", Kind: Dwarf, Summary: "A depth-first search with marks", Text: chalk},
		{Name: "pledge", Kind: Dwarf, Summary: "Counts its turns by the depth of its calls", Text: pledge},
	}
}
