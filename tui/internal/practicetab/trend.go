package practicetab

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// A character of Braille has two columns of four dots, which makes it a plot's pixels.
const (
	brailleBlank = '⠀'
	dotsAcross   = 2
	dotsDown     = 4
)

var brailleDots = [dotsAcross][dotsDown]rune{{0x01, 0x02, 0x04, 0x40}, {0x08, 0x10, 0x20, 0x80}}

// viewTrend plots the running mean of all the listed times, from the first at the left.
func (t *timer) viewTrend(th *theme.Theme, size image.Point) string {
	pane := theme.Pane{Title: "Trend", Width: size.X, Height: size.Y}
	rows := size.Y - 2
	trend := t.list.trend(dotsAcross * (size.X - len("│ 12.34 │ │")))
	if len(trend) < 2 || rows < 2 {
		return th.Pane(pane, centred(th.Muted.Render("after two solves"), size.Sub(image.Pt(2, 2))))
	}
	pane.Note = "first to last"
	low, high := slices.Min(trend), slices.Max(trend)
	labelWidth := len(high.String())
	lines := plot(trend, image.Pt(size.X-labelWidth-6, rows))
	for y, line := range lines {
		label, axis := "", " │"
		if y == 0 || y == rows-1 || rows%2 == 1 && y == rows/2 {
			label = (high - (high-low)*times.Result(y)/times.Result(rows-1)).String()
			axis = " ┤"
		}
		lines[y] = th.Muted.Render(fmt.Sprintf(" %*s", labelWidth, label)) + th.Border.Render(axis) + th.Accent.Render(line)
	}
	return th.Pane(pane, strings.Join(lines, "\n"))
}

// plot joins two or more values by a line, which fills an area from its top to its bottom.
func plot(values []times.Result, size image.Point) []string {
	cells := make([][]rune, size.Y)
	for y := range cells {
		cells[y] = slices.Repeat([]rune{brailleBlank}, max(size.X, 1))
	}
	dots := image.Pt(max(size.X, 1)*dotsAcross, size.Y*dotsDown)
	high := float64(slices.Max(values))
	span := max(high-float64(slices.Min(values)), 1)
	dotRow := func(x int) int {
		place := float64(x*(len(values)-1)) / float64(dots.X-1)
		i := min(int(place), len(values)-2)
		value := float64(values[i]) + (place-float64(i))*float64(values[i+1]-values[i])
		return int((high-value)/span*float64(dots.Y-1) + 0.5)
	}
	for x := range dots.X {
		from, to := dotRow(max(x-1, 0)), dotRow(x)
		for y := min(from+1, to); y <= max(from-1, to); y++ {
			cells[y/dotsDown][x/dotsAcross] |= brailleDots[x%dotsAcross][y%dotsDown]
		}
	}
	lines := make([]string, size.Y)
	for y, row := range cells {
		lines[y] = strings.ReplaceAll(string(row), string(brailleBlank), " ")
	}
	return lines
}
