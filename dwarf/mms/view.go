package mms

import (
	"image/color"
	"maps"
	"slices"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

// A View is what a mouse has to show at one moment. It stays as it is when the mouse goes on.
type View struct {
	Cell       Cell
	Heading    Heading
	Runs       []int // the squares walked in each run from S to F
	ResetAsked bool  // Reset was called, and the program has not yet answered
	Stats      Stats

	notes notes
}

// View returns what the mouse has to show. It copies little, so it can be called for every frame.
func (m *Mouse) View() View {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.robot.notes.own = false
	view := m.robot.status()
	view.notes = m.robot.notes
	return view
}

// Status is View without what the program has drawn, which spares the mouse a copy of that.
func (m *Mouse) Status() View {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.robot.status()
}

func (r *robot) status() View {
	return View{Cell: r.cellAt(r.at), Heading: Heading(r.heading), Runs: slices.Clip(r.runs), ResetAsked: r.resetAsked, Stats: r.stats.figures()}
}

// Facing makes a mouse a dwarf.Facer.
func (m *Mouse) Facing() dwarf.Heading {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.robot.heading
}

// Share makes a mouse a dwarf.Knower: note is told of all that its program draws, and must not call the mouse.
func (m *Mouse) Share(note func(maze.Point, dwarf.Mark)) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.robot.notes.note = note
}

// Wall reports whether the program has declared a wall on the square p, rightly or not.
func (v View) Wall(p maze.Point) bool { return v.notes.walls[p] }

// Color returns the colour that the program has given to the cell whose centre is p. The colours
// are those of mms, which are meant for a black floor.
func (v View) Color(p maze.Point) (c color.RGBA, ok bool) {
	c, ok = v.notes.colors[p]
	return c, ok
}

// Text returns the text of the cell whose centre is p: up to ten characters of printable ASCII.
func (v View) Text(p maze.Point) string { return v.notes.texts[p] }

// notes are what a program has drawn on the maze, by square.
type notes struct {
	walls  map[maze.Point]bool
	colors map[maze.Point]color.RGBA
	texts  map[maze.Point]string
	own    bool                         // no View shares the maps
	note   func(maze.Point, dwarf.Mark) // is told of each change, if it is set
}

// edit returns the notes ready to be changed.
func (n *notes) edit() *notes {
	if !n.own {
		*n = notes{copyOf(n.walls), copyOf(n.colors), copyOf(n.texts), true, n.note}
	}
	return n
}

// share tells of what is on a square now.
func (n *notes) share(p maze.Point) {
	if n.note != nil {
		n.note(p, dwarf.Mark{Wall: n.walls[p], Color: n.colors[p], Text: n.texts[p]})
	}
}

// wipe empties one of the notes' maps.
func wipe[V any](n *notes, m map[maze.Point]V) {
	for p := range m {
		delete(m, p)
		n.share(p)
	}
}

func copyOf[V any](m map[maze.Point]V) map[maze.Point]V {
	if m == nil {
		return map[maze.Point]V{}
	}
	return maps.Clone(m)
}

// palette holds the colours by their letters. A capital is the dark form.
var palette = map[byte]color.RGBA{
	'k': {0, 0, 0, 255}, 'w': {255, 255, 255, 255},
	'a': {179, 179, 179, 255}, 'A': {26, 26, 26, 255},
	'b': {0, 0, 179, 255}, 'B': {0, 0, 51, 255},
	'c': {0, 102, 102, 255}, 'C': {0, 51, 51, 255},
	'g': {0, 179, 0, 255}, 'G': {0, 77, 0, 255},
	'o': {179, 102, 0, 255}, 'O': {51, 26, 0, 255},
	'r': {204, 0, 0, 255}, 'R': {77, 0, 0, 255},
	'y': {179, 179, 0, 255}, 'Y': {51, 51, 0, 255},
	'V': {51, 0, 51, 255},
}
