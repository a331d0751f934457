package puppettab

import (
	"cmp"
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// algorithmBrowser lists the named algorithms, written for the puzzle as it is held, and hands the chosen one to turn.
func algorithmBrowser(c cube.Cube, turn func(cube.Sequence)) tab.Dialog {
	var items []dialog.Item
	rules := grip.Puzzle()
	for _, algorithm := range grip.Algorithms() {
		moves := asHeld(c, algorithm.Moves)
		_, refusal := rules.Apply(c, moves)
		state := "free from here"
		if refusal != nil {
			state = "blocked from here"
		}
		items = append(items, dialog.Item{
			Text:   algorithm.Name,
			Detail: algorithm.Purpose,
			More:   fmt.Sprintf("%v\n%s, %s. %s", moves, english.Plural(len(moves), "turn", ""), state, effect(algorithm)),
			Run: func() (tea.Cmd, error) {
				if refusal == nil {
					turn(moves)
				}
				return nil, refusal
			},
		})
	}
	return dialog.Menu("Algorithms", items)
}

// effect says what an algorithm does to a puzzle in the cube shape.
func effect(algorithm puppet.Algorithm) string {
	after := cube.Solved().Apply(algorithm.Moves)
	if grip.ShapeDistance(after) > 0 {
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
