package mms

import (
	"image/color"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

// A drawing is what a program has drawn on the maze, by square. The colours and texts of a cell are at its centre.
type drawing struct {
	walls    map[maze.Point]bool
	colors   map[maze.Point]color.RGBA
	texts    map[maze.Point]string
	listener func(maze.Point, dwarf.Mark) // is told of each change, if it is set
}

func newDrawing() drawing {
	return drawing{walls: map[maze.Point]bool{}, colors: map[maze.Point]color.RGBA{}, texts: map[maze.Point]string{}}
}

// publish tells the listener what is on a square now.
func (d *drawing) publish(p maze.Point) {
	if d.listener != nil {
		d.listener(p, dwarf.Mark{Wall: d.walls[p], Color: d.colors[p], Text: d.texts[p]})
	}
}

// clearAll empties one of a drawing's maps.
func clearAll[V any](d *drawing, m map[maze.Point]V) {
	for p := range m {
		delete(m, p)
		d.publish(p)
	}
}

// draw serves the commands without a reply, and reports whether this is one. One for a cell outside the maze does nothing.
func (r *robot) draw(name string, args []string, line string) bool {
	d := &r.drawing
	switch {
	case name == "clearAllColor" && len(args) == 0:
		clearAll(d, d.colors)
		return true
	case name == "clearAllText" && len(args) == 0:
		clearAll(d, d.texts)
		return true
	case len(args) < 2:
		return false
	}
	x, okX := number(args[0])
	y, okY := number(args[1])
	change := d.cellCommand(name, args[2:], line)
	if !okX || !okY || change == nil {
		return false
	}
	if p, _ := r.squareAt(r.centre(Cell{x, y})); r.maze.Contains(p) {
		if side := wallSide(name, args[2:]); side >= 0 {
			p = p.Step(maze.Direction(side))
		}
		change(p)
		d.publish(p)
	}
	return true
}

// wallSide returns the direction that a command about a wall names, or else -1.
func wallSide(name string, rest []string) int {
	if !strings.HasSuffix(name, "Wall") || len(rest) != 1 {
		return -1
	}
	return slices.Index([]string{"n", "e", "s", "w"}, rest[0])
}

// cellCommand returns what a command does to a cell or a wall, given the arguments after x and y, or nil.
func (d *drawing) cellCommand(name string, rest []string, line string) func(maze.Point) {
	letter := ""
	if len(rest) == 1 && len(rest[0]) == 1 {
		letter = rest[0]
	}
	switch {
	case name == "setWall" && wallSide(name, rest) >= 0:
		return func(p maze.Point) { d.walls[p] = true }
	case name == "clearWall" && wallSide(name, rest) >= 0:
		return func(p maze.Point) { delete(d.walls, p) }
	case name == "setColor" && letter != "" && palette[letter[0]].A != 0:
		return func(p maze.Point) { d.colors[p] = palette[letter[0]] }
	case name == "clearColor" && len(rest) == 0:
		return func(p maze.Point) { delete(d.colors, p) }
	case name == "setText":
		return func(p maze.Point) { d.texts[p] = cellText(line) }
	case name == "clearText" && len(rest) == 0:
		return func(p maze.Point) { delete(d.texts, p) }
	}
	return nil
}

// cellText returns the text of a setText line as mms shows it: ten characters, of printable ASCII.
func cellText(line string) string {
	const longest = 10
	for range 3 { // the command, x and y
		_, line, _ = strings.Cut(strings.TrimLeft(line, " "), " ")
	}
	var text []byte
	for _, c := range line {
		if c < ' ' || c > '~' {
			c = '?'
		}
		text = append(text, byte(c))
		if len(text) == longest {
			break
		}
	}
	return string(text)
}

// palette holds the colours of mms by their letters, which are meant for a black floor. A capital is the dark form.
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
