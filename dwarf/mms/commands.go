package mms

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cubemaze/cubemaze/maze"
)

// The sides that a mouse can look to, and its turns, in eighths clockwise.
var (
	looks = map[string]int{
		"wallFront": 0, "wallFrontRight": 1, "wallRight": 2, "wallBackRight": 3,
		"wallBack": 4, "wallBackLeft": 5, "wallLeft": 6, "wallFrontLeft": 7,
	}
	turns = map[string]int{
		"turnRight": 2, "turnRight90": 2, "turnRight45": 1,
		"turnLeft": -2, "turnLeft90": -2, "turnLeft45": -1,
	}
)

// obey takes a line from the program, and reports whether it is a command. The robot's proceed then
// hands out its squares and its reply.
func (r *robot) obey(line string) bool {
	words := strings.FieldsFunc(line, func(c rune) bool { return c == ' ' })
	if len(words) == 0 {
		return false
	}
	name, args := words[0], words[1:]
	switch len(args) {
	case 0:
		r.reply = r.answer(name)
	case 1:
		r.reply = r.answerWith(name, args[0])
	}
	return r.reply != "" || r.draw(name, args, line)
}

// answer serves a command without an argument. It returns "" if there is none of this name.
func (r *robot) answer(name string) string {
	if eighths, ok := turns[name]; ok {
		r.turn(eighths)
		return "ack"
	}
	width, height := r.size()
	switch name {
	case "mazeWidth":
		return strconv.Itoa(width)
	case "mazeHeight":
		return strconv.Itoa(height)
	case "wasReset":
		return strconv.FormatBool(r.resetAsked)
	case "ackReset":
		r.reset()
		return "ack"
	}
	return r.answerWith(name, "1")
}

// answerWith serves a command with an argument. As in mms, a count that is no number is 0.
func (r *robot) answerWith(name, arg string) string {
	n, _ := number(arg)
	if side, ok := looks[name]; ok {
		_, free := r.look(r.heading.Turn(side), max(n, 1))
		return strconv.FormatBool(!free)
	}
	switch name {
	case "moveForward":
		return r.move(2 * n)
	case "moveForwardHalf":
		return r.move(n)
	case "getStat":
		return r.stats.figures().get(arg)
	}
	return ""
}

// draw serves the commands without a reply. One for a cell outside the maze does nothing.
func (r *robot) draw(name string, args []string, line string) bool {
	switch {
	case name == "clearAllColor" && len(args) == 0:
		wipe(&r.notes, r.notes.edit().colors)
		return true
	case name == "clearAllText" && len(args) == 0:
		wipe(&r.notes, r.notes.edit().texts)
		return true
	case len(args) < 2:
		return false
	}
	x, okX := number(args[0])
	y, okY := number(args[1])
	change := cellCommand(name, args[2:], line)
	if !okX || !okY || change == nil {
		return false
	}
	if p, _ := r.squareAt(r.centre(Cell{x, y})); r.maze.Contains(p) {
		if side := wallSide(name, args[2:]); side >= 0 {
			p = p.Step(maze.Direction(side))
		}
		change(r.notes.edit(), p)
		r.notes.share(p)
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
func cellCommand(name string, rest []string, line string) func(*notes, maze.Point) {
	letter := ""
	if len(rest) == 1 && len(rest[0]) == 1 {
		letter = rest[0]
	}
	switch {
	case name == "setWall" && wallSide(name, rest) >= 0:
		return func(n *notes, p maze.Point) { n.walls[p] = true }
	case name == "clearWall" && wallSide(name, rest) >= 0:
		return func(n *notes, p maze.Point) { delete(n.walls, p) }
	case name == "setColor" && letter != "" && palette[letter[0]].A != 0:
		return func(n *notes, p maze.Point) { n.colors[p] = palette[letter[0]] }
	case name == "clearColor" && len(rest) == 0:
		return func(n *notes, p maze.Point) { delete(n.colors, p) }
	case name == "setText":
		return func(n *notes, p maze.Point) { n.texts[p] = cellText(line) }
	case name == "clearText" && len(rest) == 0:
		return func(n *notes, p maze.Point) { delete(n.texts, p) }
	}
	return nil
}

// cellText returns the text of a setText line as mms shows it: ten characters, of printable ASCII.
func cellText(line string) string {
	const longest = 10
	for range 3 {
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

// number reads a 32-bit integer. It returns 0 for anything else.
func number(word string) (int, bool) {
	n, err := strconv.ParseInt(strings.TrimSpace(word), 10, 32)
	if err != nil {
		return 0, false
	}
	return int(n), true
}
