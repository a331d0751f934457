package dwarf

import (
	"image/color"

	"github.com/cubemaze/cubemaze/maze"
)

// A Heading is one of the eight ways that a dwarf can face, in eighths clockwise from north, which is up.
type Heading uint8

// HeadingOf returns the heading of a dwarf that walks in a direction.
func HeadingOf(d maze.Direction) Heading { return Heading(2 * d) }

// String returns the compass point, such as "NE".
func (h Heading) String() string { return [...]string{"N", "NE", "E", "SE", "S", "SW", "W", "NW"}[h%8] }

// Turn returns h after some eighths of a turn clockwise, or anticlockwise when they are negative.
func (h Heading) Turn(eighths int) Heading { return Heading((int(h) + eighths) & 7) }

// A Facer is a Strategy that faces some way. It is asked between two calls of Next.
type Facer interface {
	Facing() Heading
}

// A Toucher is a Strategy that may have its hand on a wall. It is asked between two calls of Next.
type Toucher interface {
	// Touching returns that wall, which is one of the eight squares around the dwarf, or else false.
	Touching(at maze.Point) (maze.Point, bool)
}

// A Mark is all that a dwarf knows, or has noted, of one square. The zero Mark is nothing.
type Mark struct {
	Wall  bool       // it takes the square for a wall
	Chalk uint8      // strokes of chalk
	Color color.RGBA // none if it is transparent
	Text  string     // in printable ASCII
}

// A Knower is a Strategy that can show what it knows. That costs it nothing until it is asked.
type Knower interface {
	// Share is called before the first Next. From then on, Share and Next call note with each square whose
	// Mark may have changed, which may lie outside the maze.
	Share(note func(maze.Point, Mark))
}

// A notebook makes a strategy a Knower.
type notebook struct{ note func(maze.Point, Mark) }

func (n *notebook) Share(note func(maze.Point, Mark)) { n.note = note }

func (n *notebook) write(p maze.Point, mark Mark) {
	if n.note != nil {
		n.note(p, mark)
	}
}
