package puppet

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
)

// Effect says in words what moves do to a puzzle in the cube shape.
func (g Grip) Effect(moves cube.Sequence) string {
	after := cube.Solved().Apply(moves)
	if g.ShapeDistance(after) > 0 {
		return "It leaves the cube shape."
	}
	cycles := after.Cycles()
	return fmt.Sprintf("It keeps the cube shape.\nCorners: %s. Edges: %s.",
		cyclesInWords(cycles.Corners, "twisted"), cyclesInWords(cycles.Edges, "flipped"))
}

// cyclesInWords gives "3-cycle, 2 flipped swaps". Like cycles are neighbours in the list.
func cyclesInWords(cycles []cube.Cycle, twisted string) string {
	var parts []string
	for len(cycles) > 0 {
		cycle, count := cycles[0], 1
		for count < len(cycles) && cycles[count] == cycle {
			count++
		}
		cycles = cycles[count:]

		if cycle.Length == 1 {
			parts = append(parts, fmt.Sprintf("%d %s in place", count, twisted))
			continue
		}
		words := fmt.Sprintf("%d-cycle", cycle.Length)
		if cycle.Length == 2 {
			words = "swap"
		}
		if cycle.Twisted {
			words = twisted + " " + words
		}
		if count > 1 {
			words = english.Plural(count, words, "")
		}
		parts = append(parts, words)
	}
	return cmp.Or(strings.Join(parts, ", "), "kept")
}
