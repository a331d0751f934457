package draw

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/render"
)

// Top draws the top layer from above with its sides around it, as charts of algorithms do, in 15x5 cells.
// The front is at the bottom.
func Top(c cube.Cube, scheme cube.Scheme, options Options) string {
	plate := lipgloss.NewStyle().Background(render.Plate)
	sticker := func(p cube.Position, glyphs string) string {
		switch {
		case options.Plain && c[p] >= cube.Unknown:
			return " · "
		case options.Plain:
			return " " + scheme[c[p]].String() + " "
		case c[p] >= cube.Unknown:
			return plate.Foreground(lipgloss.Color("#585858")).Render(glyphs)
		}
		return plate.Foreground(render.StickerColor(scheme[c[p]])).Render(glyphs)
	}
	three := func(face cube.Face, first, step int, glyphs string) string {
		return sticker(face.At(first), glyphs) + sticker(face.At(first+step), glyphs) + sticker(face.At(first+2*step), glyphs)
	}
	gap := plate.Render("   ")
	lines := []string{gap + three(cube.Back, 2, -1, "▄▄ ") + gap}
	for row := range 3 {
		lines = append(lines, sticker(cube.Left.At(row), " ▆ ")+three(cube.Up, 3*row, 1, "▆▆ ")+sticker(cube.Right.At(2-row), "▆  "))
	}
	return options.finish(strings.Join(append(lines, gap+three(cube.Front, 0, 1, "▄▄ ")+gap), "\n"))
}
