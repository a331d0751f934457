package mms

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// otherCommands are those that are neither looks nor turns.
var otherCommands = []string{
	"mazeWidth", "mazeHeight", "moveForward", "moveForwardHalf", "wasReset", "ackReset", "getStat",
	"setWall", "clearWall", "setColor", "clearColor", "clearAllColor", "setText", "clearText", "clearAllText",
}

// explainInvalid says what is wrong with a line that is no command, and not blank.
func explainInvalid(line string) string {
	name := strings.Fields(line)[0]
	nearest, likeness := "", 0.0
	for _, command := range slices.Concat(otherCommands, slices.Sorted(maps.Keys(looks)), slices.Sorted(maps.Keys(turns))) {
		if l := likenessOf(name, command); l > likeness {
			nearest, likeness = command, l
		}
	}
	switch {
	case nearest == name:
		return fmt.Sprintf("%.40q gets no reply, since %s takes other arguments", line, name)
	case likeness >= 0.5:
		return fmt.Sprintf("%.40q is no command, and gets no reply (did you mean %s?)", name, nearest)
	}
	return fmt.Sprintf("%.40q is no command, and gets no reply (a log belongs on standard error)", line)
}

// likenessOf returns the share of a word's and a command's pairs of letters that both have, in any case.
func likenessOf(word, command string) float64 {
	word, command = strings.ToLower(word), strings.ToLower(command)
	shared := 0
	for i := range len(command) - 1 {
		if strings.Contains(word, command[i:i+2]) {
			shared++
		}
	}
	return 2 * float64(shared) / float64(len(word)+len(command)-2)
}
