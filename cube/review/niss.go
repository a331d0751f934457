package review

import (
	"regexp"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube/solution"
)

// This file reads NISS, the "normal-inverse scramble switch" of fewest-moves solvers. They may go on
// with the inverse of the scramble, and write those moves in brackets. Such moves end the solution,
// backwards.

var onInverse = regexp.MustCompile(`\([^()]*\)`)

// readAsNISS replaces the lines by the linear solution if, read as NISS, they solve the cube.
func (r *Reconstruction) readAsNISS(lines []writtenLine) bool {
	normal := slices.Clone(lines)
	inverse := slices.Clone(lines)
	for i, line := range lines {
		normal[i].moves = onInverse.ReplaceAllString(line.moves, " ")
		inverse[i].moves = strings.Join(onInverse.FindAllString(line.moves, -1), " ")
	}
	linear := *r
	start, err := linear.readRows(normal, "solution")
	if err != nil {
		return false
	}
	end, err := linear.readRows(inverse, "solution")
	if err != nil {
		return false
	}
	slices.Reverse(end)
	for i := range end {
		end[i].Moves = end[i].Moves.Inverse().WithClockwiseHalves()
	}
	linear.Lines = slices.DeleteFunc(slices.Concat(start, end), func(row solution.Row) bool { return len(row.Moves) == 0 })
	if !linear.Solves() {
		return false
	}
	*r = linear
	r.NISS = true
	return true
}
