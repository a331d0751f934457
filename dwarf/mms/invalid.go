package mms

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hbollon/go-edlib"
)

// otherCommands are those that are neither looks nor turns.
var otherCommands = []string{
	"mazeWidth", "mazeHeight", "moveForward", "moveForwardHalf", "wasReset", "ackReset", "getStat",
	"setWall", "clearWall", "setColor", "clearColor", "clearAllColor", "setText", "clearText", "clearAllText",
}

// explainInvalid says what is wrong with a line that is no command, and not blank.
func explainInvalid(line string) string {
	name := strings.Fields(line)[0]
	nearest, least := "", len(name)/2+1 // a word that is more than half wrong is like no command
	for _, command := range slices.Concat(otherCommands, slices.Sorted(maps.Keys(looks)), slices.Sorted(maps.Keys(turns))) {
		if slips := edlib.OSADamerauLevenshteinDistance(strings.ToLower(name), strings.ToLower(command)); slips < least {
			nearest, least = command, slips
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
