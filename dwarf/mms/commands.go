package mms

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hbollon/go-edlib"
)

// These are the commands that sense a wall and those that turn, with their angles in eighths clockwise.
var (
	wallSensors = map[string]int{
		"wallFront": 0, "wallFrontRight": 1, "wallRight": 2, "wallBackRight": 3,
		"wallBack": 4, "wallBackLeft": 5, "wallLeft": 6, "wallFrontLeft": 7,
	}
	turns = map[string]int{
		"turnRight": 2, "turnRight90": 2, "turnRight45": 1,
		"turnLeft": -2, "turnLeft90": -2, "turnLeft45": -1,
	}
)

// execute takes a line from the program, and reports whether it is a command. A move is not made yet:
// advance makes it a square at a time, and then gives the reply.
func (r *robot) execute(line string) bool {
	words := strings.FieldsFunc(line, func(c rune) bool { return c == ' ' })
	if len(words) == 0 {
		return false
	}
	name := words[0]
	args := words[1:]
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
	if side, ok := wallSensors[name]; ok {
		_, free := r.look(r.heading.Turn(side), max(n, 1))
		return strconv.FormatBool(!free)
	}
	switch name {
	case "moveForward":
		return r.move(2 * n)
	case "moveForwardHalf":
		return r.move(n)
	case "getStat":
		return r.scorer.stats().get(arg)
	}
	return ""
}

// number reads a 32-bit integer. It returns 0 for anything else.
func number(word string) (int, bool) {
	n, err := strconv.ParseInt(strings.TrimSpace(word), 10, 32)
	if err != nil {
		return 0, false
	}
	return int(n), true
}

// otherCommands are those that are in neither of the tables above.
var otherCommands = []string{
	"mazeWidth", "mazeHeight", "moveForward", "moveForwardHalf", "wasReset", "ackReset", "getStat",
	"setWall", "clearWall", "setColor", "clearColor", "clearAllColor", "setText", "clearText", "clearAllText",
}

// explainInvalid says what is wrong with a line that is no command, and not blank.
func explainInvalid(line string) string {
	name := strings.Fields(line)[0]
	nearest := ""
	least := len(name)/2 + 1 // a word that is more than half wrong is like no command
	for _, command := range slices.Concat(otherCommands, slices.Sorted(maps.Keys(wallSensors)), slices.Sorted(maps.Keys(turns))) {
		if slips := edlib.OSADamerauLevenshteinDistance(strings.ToLower(name), strings.ToLower(command)); slips < least {
			nearest = command
			least = slips
		}
	}
	switch {
	case nearest == name:
		return fmt.Sprintf("%.40q gets no reply, since %s takes other arguments", line, name)
	case nearest != "":
		return fmt.Sprintf("%.40q is no command, and gets no reply (did you mean %s?)", name, nearest)
	}
	return fmt.Sprintf("%.40q is no command, and gets no reply (a log belongs on standard error)", line)
}
