package puppettab

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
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
			Text:    algorithm.Name,
			Detail:  algorithm.Purpose,
			More:    fmt.Sprintf("%v\n%s, %s. %s", moves, english.Plural(len(moves), "turn", ""), state, grip.Effect(algorithm.Moves)),
			Picture: func(th *theme.Theme) string { return effectPicture(th, c, moves) },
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

// effectPicture draws what moves do to a solved puzzle that is held as c is. The pieces that stay are dimmed.
func effectPicture(th *theme.Theme, c cube.Cube, moves cube.Sequence) string {
	before := cube.Solved().Apply(c.Upright().Inverse())
	scene := render.Scene{Cube: before.Apply(moves), Scheme: grip.Scheme(), Palette: render.PaletteOf(th.Profile)}
	if th.Letters {
		scene.Labels = render.Letters
	}
	for p := range cube.Positions {
		moved := slices.ContainsFunc(p.Piece(), func(sticker cube.Position) bool { return scene.Cube[sticker] != before[sticker] })
		if !moved && p != p.Face().Center() {
			scene.Dimmed = append(scene.Dimmed, p)
		}
	}
	return render.Net{Scale: 1}.Draw(scene)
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
