package render

import (
	"image"

	"github.com/cubemaze/cubemaze/maze"
)

// MazeScale gives the pixels across a square whose x, or y, is even or odd. A pixel is a column wide and half
// a row high, and so about square. In a lattice the odd squares are the cells, and the even ones the walls.
type MazeScale struct{ Even, Odd int }

// The smallest scale, and the smallest at which a square has a row to itself.
var (
	HalfBlocks = MazeScale{1, 1}
	TwoColumns = MazeScale{2, 2}
)

// Roomy reports whether a letter or a dot on a square leaves the walls beside it whole.
func (s MazeScale) Roomy() bool { return s.Odd >= 3 || s == TwoColumns }

// ShowsArrows reports whether every square has whole rows, and room for a [Figure.Arrow].
func (s MazeScale) ShowsArrows() bool { return s.Even == s.Odd && s.Odd >= 4 && s.Odd%2 == 0 }

// ShowsNotes reports whether a cell has room for a [Tile.Note].
func (s MazeScale) ShowsNotes() bool { return s.noteRoom(maze.Point{X: 1, Y: 1}) > 0 }

// noteRoom returns how many characters of a note fit on a square: none, or enough to be of use.
func (s MazeScale) noteRoom(p maze.Point) int {
	const least = 3
	size := s.pixels(p).Size()
	if s.Even == s.Odd { // no thin wall keeps two notes apart
		size.X--
	}
	if min(size.X, size.Y) < least {
		return 0
	}
	return size.X
}

// edge returns the first pixel of the i-th square in a row or a column.
func (s MazeScale) edge(i int) int { return i>>1*(s.Even+s.Odd) + i&1*s.Even }

// index is the inverse of edge.
func (s MazeScale) index(pixel int) int {
	i := pixel / (s.Even + s.Odd) * 2
	if pixel%(s.Even+s.Odd) >= s.Even {
		i++
	}
	return i
}

func (s MazeScale) pixels(p maze.Point) image.Rectangle {
	return image.Rect(s.edge(p.X), s.edge(p.Y), s.edge(p.X+1), s.edge(p.Y+1))
}

// Cell returns the terminal cell in the middle of a square, counted from the maze's corner. If the square
// has whole rows, it is in one of those.
func (s MazeScale) Cell(p maze.Point) image.Point {
	r := s.pixels(p)
	return image.Pt((r.Min.X+r.Max.X-1)/2, max(((r.Min.Y+1)/2+r.Max.Y/2-1)/2, r.Min.Y/2))
}

// Square returns the square in the upper half of a cell.
func (s MazeScale) Square(cell image.Point) maze.Point {
	return maze.Point{X: s.index(cell.X), Y: s.index(2 * cell.Y)}
}

// Size returns the columns and rows that a whole maze takes.
func (s MazeScale) Size(g maze.Grid) image.Point {
	return image.Pt(s.edge(g.Width()), (s.edge(g.Height())+1)/2)
}
