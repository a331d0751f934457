package puppettab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/paint"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

const (
	cornerHelp = "Each corner has one sticker a side. Green, white and orange ones stand out; the others lie level with the block. Press h to tell the pieces apart."
	edgeHelp   = "Edges are the small squares. The cursor skips those that are covered."
	hiddenHelp = "It lies under a corner. Start a turn, look into the gap, turn back."

	pieceKinds = "Block: one big red, blue and yellow square; it never comes apart.\n" +
		"Notched corners (3): two small squares are cut out.\n" +
		"Hollow corners (3): whole outside, hollow towards one edge.\n" +
		"Full corner: green-white-orange, the only whole cube.\n" +
		"Edges (9): small; in the cube shape six show in the notches."
)

// paintRules has the corners entered first: they are always in view, and they tell which edges are covered.
func paintRules(host tab.Host) paint.Rules {
	rules := paint.Rules{
		Blank: grip.Blank(), Scheme: grip.Scheme(), Hint: hint, Finish: finish,
		Hidden: grip.Hidden, Help: help,
		Actions: []tab.Action{{Keys: []string{"h"}, Name: "Give a hint: which piece is which", Hint: "hint", Run: tab.Do(func() {
			host.Show(dialog.Message("Which piece is which", pieceKinds))
		})}},
		Upright: func(c cube.Cube) cube.Cube { return c.Apply(c.Upright()) },
	}
	for _, stickers := range []int{3, 2} {
		for _, face := range []cube.Face{cube.Front, cube.Right, cube.Back, cube.Left, cube.Up, cube.Down} {
			for i := range 9 {
				if p := face.At(i); len(p.Piece()) == stickers && rules.Blank[p] == cube.Unknown {
					rules.Order = append(rules.Order, p)
				}
			}
		}
	}
	return rules
}

// finish fills in the covered stickers, or names one that is needed for that.
func finish(c cube.Cube, scheme cube.Scheme) (cube.Cube, cube.Scheme, error) {
	state, err := grip.Complete(c)
	if fault, ok := errors.AsType[*cube.StateError](err); ok { // mark only stickers that the user has painted
		fault.Positions = slices.DeleteFunc(slices.Clone(fault.Positions), func(p cube.Position) bool { return c[p] == cube.Unknown })
	}
	if undecided, ok := errors.AsType[*puppet.UndecidedError](err); ok {
		err = &paint.MissingError{Position: undecided.Position}
	}
	return state, scheme, err
}

// hint says how to hold the puzzle. It goes by the block, because the centres may be covered.
func hint(_ cube.Cube, _ cube.Scheme, cursor cube.Position) string {
	return "Hold the block's " + [cube.Faces]string{
		cube.Front: "red square towards you, yellow on top.",
		cube.Right: "blue square away from you, yellow on top.",
		cube.Back:  "red square away from you, yellow on top.",
		cube.Left:  "blue square towards you, yellow on top.",
		cube.Up:    "yellow square towards you, red underneath.",
		cube.Down:  "yellow square away from you, red on top.",
	}[cursor.Face()]
}

// help shows where the cursor is on the side that the owner looks at, and how to recognise its piece.
func help(th *theme.Theme, c cube.Cube, cursor cube.Position, width int) []string {
	place := [...]string{
		"Top left corner", "Top edge", "Top right corner", "Left edge", "Centre", "Right edge",
		"Bottom left corner", "Bottom edge", "Bottom right corner",
	}[cursor.Index()]
	advice := cornerHelp
	switch {
	case len(cursor.Piece()) == 3:
	case grip.Hidden(c, cursor):
		advice = hiddenHelp
	default:
		advice = cmp.Or(shapeOffer(c), edgeHelp)
	}
	side := sideView(th, c, cursor)
	words := th.Accent.Render(place) + "\n" + describePiece(c, cursor)
	if room := width - lipgloss.Width(side) - 2; room >= len(place) {
		side = lipgloss.JoinHorizontal(lipgloss.Top, side, "  ", lipgloss.Wrap(words, room, ""))
	} else {
		side += "\n" + words
	}
	return []string{side, th.Muted.Render(advice), th.Muted.Render(pieceKinds)}
}

// shapeOffer gives the way to the cube shape when the corners are in, and no edge yet.
func shapeOffer(c cube.Cube) string {
	for p, given := range grip.Blank() {
		if len(cube.Position(p).Piece()) == 2 && c[p] != given {
			return ""
		}
	}
	shape, err := grip.CompleteShape(c)
	if err != nil {
		return ""
	}
	moves, err := grip.ToShape(shape)
	if err != nil || len(moves) == 0 {
		return ""
	}
	return fmt.Sprintf("Now the edges, which are the small squares. If you want only the cube shape, hold red in front, yellow on top: %v.", moves)
}

// describePiece describes the piece at the cursor or, if that sticker is still to enter, names the colours that it has on other sides.
func describePiece(c cube.Cube, cursor cube.Position) string {
	var (
		others []string
		seen   []cube.Face
	)
	for _, p := range cursor.Piece() {
		if c[p] == cube.Unknown {
			continue
		}
		if slices.Contains(seen, c[p]) || slices.Contains(seen, c[p].Opposite()) {
			return "No piece has these colours."
		}
		seen = append(seen, c[p])
		others = append(others, grip.Scheme()[c[p]].Name())
	}
	switch {
	case c[cursor] != cube.Unknown:
		return grip.Describe(c, cursor)
	case len(others) > 0:
		return fmt.Sprintf("Which colour? This piece also has %s.", strings.Join(others, " and "))
	}
	return "Which colour?"
}

// sideView draws the cursor's face as three rows of letters, with ░ for a covered sticker that is not entered.
func sideView(th *theme.Theme, c cube.Cube, cursor cube.Position) string {
	var rows [3]string
	background := lipgloss.NewStyle().Background(render.Plate).Foreground(render.StickerColor(cube.White))
	for i := range 9 {
		p := cursor.Face().At(i)
		letter := "·"
		style := background
		if c[p] != cube.Unknown {
			color := grip.Scheme()[c[p]]
			letter = color.String()
			style = style.Background(render.StickerColor(color))
			if color != cube.Red && color != cube.Blue { // the dark ones
				style = style.Foreground(render.Plate)
			}
		} else if len(cursor.Piece()) == 2 && grip.Hidden(c, p) { // only then are the corners known
			letter = "░"
		}
		if th.Colourless() {
			style = lipgloss.NewStyle()
		}
		if p == cursor {
			rows[i/3] += style.Bold(true).Render("[" + letter + "]")
		} else {
			rows[i/3] += style.Render(" " + letter + " ")
		}
	}
	return strings.Join(rows[:], "\n")
}
