// Package reference shows the manual's text on Rublan on the screen.
package reference

import (
	"slices"
	"sync"

	"github.com/cubemaze/cubemaze/docs"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// The titles of the sections that name the stickers, the terms of goals and a dwarf's words.
const (
	positions = "Positions"
	goals     = "Goals"
	dwarves   = "Dwarves"
)

// page is the language's own, and the sections on goals and on the cube that it refers to.
var page = sync.OnceValue(func() []passage {
	cube := parse(docs.Cube)
	return slices.Concat(parse(docs.Rublan), section(parse(docs.Search), goals), section(cube, positions), section(cube, "Moves"))
})

// Open returns the reference, at its start.
func Open() tab.Dialog { return openAt(-1) }

// LookUp returns the reference, at the word that has a column of a script's line, or else at that kind of line.
// The column counts characters from 1.
func LookUp(line string, column int) tab.Dialog { return openAt(find(page(), topics(line, column))) }

func openAt(index int) tab.Dialog {
	passages := make([]dialog.Passage, len(page()))
	for i, p := range page() {
		passages[i] = dialog.Passage{Text: p.term + " " + p.text, Attached: p.kind == row, Draw: p.draw}
	}
	return dialog.Reader("Rublan reference", passages, index)
}
