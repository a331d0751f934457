package puppettab

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// This file has the named algorithms, and the two grips for which they are written.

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
			More:   fmt.Sprintf("%v\n%s, %s. %s", moves, english.Plural(len(moves), "turn", ""), state, grip.Effect(algorithm.Moves)),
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

// otherGrip returns the rotations from grip RDB to grip RUF, or from any other hold to RDB, and says what they do.
func otherGrip(c cube.Cube) (rotations cube.Sequence, says string) {
	if rotations := c.Upright(); len(rotations) > 0 {
		return rotations, "The block is at front-up-left, with red in front and yellow on top: R D B turn"
	}
	return cube.Sequence{{Layer: cube.X, Quarters: 2}}, "The block is at back-down-left, with orange in front, white on top: R U F turn"
}

// asHeld rewrites turns of R, D and B for the way that the puzzle is held now.
func asHeld(c cube.Cube, moves cube.Sequence) cube.Sequence {
	written := grip.TurningFaces(cube.Solved())
	held := grip.TurningFaces(c)
	moves = slices.Clone(moves)
	for i, move := range moves {
		moves[i].Layer = held[slices.Index(written[:], move.Layer)]
	}
	return moves
}

// namesAsHeld rewrites the named algorithms for the way that the puzzle is held now.
func namesAsHeld(c cube.Cube) cube.Names {
	names := cube.Names{}
	for name, moves := range grip.Puzzle().Names {
		names[name] = asHeld(c, moves)
	}
	return names
}
