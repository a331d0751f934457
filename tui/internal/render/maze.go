package render

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cubemaze/cubemaze/maze"
)

// A Tile is the look of one square. The zero Tile is bare floor.
type Tile struct {
	Fill color.Color
	// Wall says that this is the commonest fill. It is drawn as the foreground where it can be, which saves colour codes.
	Wall bool
	// Dotted marks the square with Fill and does not cover it, so that it differs from a wall even without colours.
	// The floor around the dot is Under.
	Dotted bool
	Under  color.Color
	// Patch fills only the middle of a large square. It is for what changes at every tick, and costs few bytes.
	Patch bool
	// Hatched sets a wall apart from others without colours, at a roomy scale.
	Hatched bool
	// Text is a letter in the colour Ink, shown at every scale, even where it covers a neighbour too.
	Text    string
	Ink     color.Color
	Reverse bool
	// Note is shown where the scale has room for notes: whole, visibly cut, or not at all. Text gives way to it.
	Note string
}

// Floor returns the colour behind anything that is drawn on the tile, or nil for bare floor.
func (t Tile) Floor() color.Color {
	if t.Dotted {
		return t.Under
	}
	return t.Fill
}

// A Figure stands on a square, over its tile. It stays small at every scale, so that a move costs few bytes.
type Figure struct {
	At        maze.Point
	Fill, Ink color.Color
	Text      string // as much as fits; without any, it fills its square
	Reverse   bool
	Large     bool // it is taller than a line where there is room
	// Arrow, if it is set, makes the figure an arrow in that direction, at a scale that [MazeScale.ShowsArrows].
	Arrow *maze.Direction
}

// A mazePainter draws on a canvas that shows a window of a maze.
type mazePainter struct {
	*canvas
	scale  MazeScale
	window image.Rectangle
	taken  []image.Rectangle // the cells of the figures
}

// Maze draws the part of a maze that lies in window, which is in cells as scale.Cell counts them.
// It asks tile only for the squares in view, and those beside them, so the size of the maze does not matter.
func Maze(window image.Rectangle, scale MazeScale, tile func(maze.Point) Tile, figures ...Figure) string {
	m := mazePainter{canvas: newCanvas(window.Dx(), window.Dy(), nil), scale: scale, window: window}
	for _, f := range figures {
		m.taken = append(m.taken, m.figureCells(f.At))
	}
	first, last := scale.Square(window.Min), scale.Square(window.Max)
	if scale == HalfBlocks {
		m.halfBlocks(first, tile, figures)
	} else {
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				m.square(maze.Point{X: x, Y: y}, tile(maze.Point{X: x, Y: y}))
			}
		}
	}
	for _, f := range figures {
		m.figure(f)
	}
	return m.String()
}

// paint colours pixels, which are counted from the maze's corner.
func (m *mazePainter) paint(pixels image.Rectangle, with color.Color) {
	m.fill(pixels.Sub(image.Pt(m.window.Min.X, 2*m.window.Min.Y)), with)
}

// centre writes text in the middle of some cells of one row, which are counted from the maze's corner.
func (m *mazePainter) centre(cells image.Rectangle, text string, with ink) {
	at := cells.Min.Sub(m.window.Min)
	m.write(at.X+(cells.Dx()-utf8.RuneCountInString(text))/2, at.Y, text, with)
}

// square draws a tile: its floor, and on that its hatching, its note, and its text or its dot.
func (m *mazePainter) square(p maze.Point, t Tile) {
	pixels := m.scale.pixels(p)
	floor := t.Floor()
	line := image.Rect(pixels.Min.X, 0, pixels.Max.X, 1).Add(image.Pt(0, m.scale.Cell(p).Y))
	if t.Patch && m.scale.Odd > maxFigureWidth {
		line = line.Intersect(m.figureCells(p))
		pixels = image.Rect(line.Min.X, 2*line.Min.Y, line.Max.X, 2*line.Max.Y) // whole rows, since in a door half a row would look like a wall
	}
	if floor != nil {
		m.paint(pixels, floor)
	}
	if t.Hatched {
		for row := pixels.Min.Y / 2; row < (pixels.Max.Y+1)/2; row++ {
			m.centre(line.Add(image.Pt(0, row-line.Min.Y)), strings.Repeat("▒", line.Dx()), ink{fore: t.Fill})
		}
	}
	lines := []image.Rectangle{line}
	lettering := ink{fore: t.Ink, back: floor, reverse: t.Reverse}
	if below := line.Add(image.Pt(0, 1)); 2*below.Max.Y <= pixels.Max.Y {
		lines = append(lines, below)
	}
	if room := m.scale.noteRoom(p); t.Note != "" && room > 0 {
		// Part of a number would be another number, so a note goes only where all of its line is seen.
		if i := slices.IndexFunc(lines, m.inFullView); i >= 0 {
			m.centre(lines[i], truncateNote(t.Note, room), lettering)
			lines = lines[i+1:]
		}
		t.Dotted = false
	}
	switch {
	case len(lines) == 0:
	case t.Text != "":
		m.centre(lines[0], strings.Repeat(" ", line.Dx()), lettering)
		m.centre(lines[0], t.Text, lettering)
	case t.Dotted:
		m.centre(line, "•", ink{fore: t.Fill, back: floor})
	}
}

// inFullView reports whether some cells are all inside the window, and clear of the figures.
func (m *mazePainter) inFullView(cells image.Rectangle) bool {
	return cells.In(m.window) && !slices.ContainsFunc(m.taken, cells.Overlaps)
}

func truncateNote(text string, room int) string {
	if len(text) > room {
		return text[:room-1] + "…"
	}
	return text
}

const maxFigureWidth = 4 // columns

// figureCells returns the cells of a figure on a square. In a doorway it reaches into the cells on both sides.
func (m *mazePainter) figureCells(p maze.Point) image.Rectangle {
	width := min(m.scale.Odd, maxFigureWidth)
	pixels := m.scale.pixels(p)
	left := max((pixels.Min.X+pixels.Max.X-width)/2, 0)
	if pixels.Max.X == m.window.Max.X { // as in a door of the outer wall
		left = min(left, pixels.Max.X-width)
	}
	return image.Rect(left, 0, left+width, 1).Add(image.Pt(0, m.scale.Cell(p).Y))
}

func (m *mazePainter) figure(f Figure) {
	const leastForLarge = 7 // pixels, with which it keeps clear of the walls
	if f.Arrow != nil && m.scale.ShowsArrows() {
		m.arrow(f.At, *f.Arrow, f.Fill)
		return
	}
	if f.Text == "" {
		m.paint(m.scale.pixels(f.At), f.Fill)
		return
	}
	cells := m.figureCells(f.At)
	with := ink{fore: f.Ink, back: f.Fill, reverse: f.Reverse}
	if f.Large && m.scale.Odd >= leastForLarge {
		m.paint(image.Rect(cells.Min.X, 2*cells.Min.Y-1, cells.Max.X, 2*cells.Max.Y+1), f.Fill)
	}
	text := []rune(f.Text)
	m.centre(cells, strings.Repeat(" ", cells.Dx()), with)
	m.centre(cells, string(text[:min(len(text), cells.Dx())]), with)
}

// smallArrows fill a square of four pixels. Partial blocks give them the slopes that so few pixels cannot.
// Eighths exist only at the bottom of a cell, so the lower row of a sideways arrow is drawn in reverse.
var smallArrows = [...][2]string{
	maze.Up:    {" ▟▙ ", "▟██▙"},
	maze.Right: {"▇▅▃▁", "▁▃▅▇"},
	maze.Down:  {"▜██▛", " ▜▛ "},
	maze.Left:  {"▁▃▅▇", "▇▅▃▁"},
}

// largeArrow has the pixels of an arrow that points up.
var largeArrow = []string{
	"..##..",
	".####.",
	"######",
	"..##..",
	"..##..",
	"..##..",
}

// arrow draws an arrow in the middle of a square, in place of any text there.
func (m *mazePainter) arrow(p maze.Point, heading maze.Direction, fill color.Color) {
	square := m.scale.pixels(p)
	corner := image.Pt(square.Min.X, square.Min.Y/2).Sub(m.window.Min)
	if square.Dx() < len(largeArrow) {
		sideways := heading == maze.Left || heading == maze.Right
		for y, row := range smallArrows[heading] {
			for x, glyph := range []rune(row) {
				floor := m.cell(corner.X+x, corner.Y+y).pixels[0]
				m.write(corner.X+x, corner.Y+y, string(glyph), ink{fore: fill, back: floor, reverse: sideways && y == 1})
			}
		}
		return
	}
	for y := range square.Dy() / 2 {
		for x := range square.Dx() {
			m.cell(corner.X+x, corner.Y+y).char = 0
		}
	}
	margin := (square.Dx() - len(largeArrow)) / 2
	for y, row := range largeArrow {
		for x, pixel := range row {
			if pixel != '#' {
				continue
			}
			at := image.Pt(x, y)
			for d := maze.Up; d != heading; d = d.Turn(1) {
				at = image.Pt(len(largeArrow)-1-at.Y, at.X)
			}
			at = at.Add(square.Min).Add(image.Pt(margin, margin))
			m.paint(image.Rect(at.X, at.Y, at.X+1, at.Y+1), fill)
		}
	}
}

// halfBlocks draws two squares in each cell.
func (m *mazePainter) halfBlocks(first maze.Point, tile func(maze.Point) Tile, figures []Figure) {
	shown := func(p maze.Point) Tile {
		if i := slices.IndexFunc(figures, func(f Figure) bool { return f.At == p }); i >= 0 {
			return Tile{Fill: figures[i].Fill}
		}
		return tile(p)
	}
	for row := range m.rows {
		for column := range m.columns {
			p := maze.Point{X: first.X + column, Y: first.Y + 2*row}
			m.squarePair(column, row, shown(p), shown(p.Step(maze.Down)))
		}
	}
}

// squarePair draws the two squares of one cell. A letter takes the whole cell.
func (c *canvas) squarePair(column, row int, upper, lower Tile) {
	switch {
	case upper.Text != "":
		c.write(column, row, upper.Text, ink{fore: upper.Ink, back: upper.Fill, reverse: upper.Reverse})
	case lower.Text != "":
		c.squarePair(column, row, lower, upper)
	case upper.Dotted || lower.Dotted:
		// A dot takes the left quarter of its half of the cell.
		quadrants := [3][3]string{{" ", "▖", "▄"}, {"▘", "▌", "▙"}, {"▀", "▛", "█"}}
		c.write(column, row, quadrants[upper.cover()][lower.cover()], ink{fore: cmp.Or(upper.Fill, lower.Fill)})
	case lower.Wall && !upper.Wall:
		c.write(column, row, "▄", ink{fore: lower.Fill, back: upper.Fill})
	default:
		c.set(column, 2*row, upper.Fill)
		c.set(column, 2*row+1, lower.Fill)
	}
}

// cover returns 0 for bare floor, 1 for a dot and 2 for a filled square.
func (t Tile) cover() int {
	switch {
	case t.Dotted:
		return 1
	case t.Fill != nil:
		return 2
	}
	return 0
}
