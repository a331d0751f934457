package guide

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// View shows the grip, the move to make, and as much of the solution around it as fits.
func (g *Guide) View(look *theme.Theme, width, height int) string {
	// The instruction keeps its height, so that the moves below it stand still.
	instruction := lipgloss.NewStyle().Width(width).Height(2).Render(g.instruction(look))
	head := lipgloss.Wrap(g.hold(look), width, "") + "\n\n" + instruction + "\n"
	rows, current := g.rows(look, width)
	room := max(height-lipgloss.Height(head), 1)
	first := max(min(current-room/2, len(rows)-room), 0)
	return head + "\n" + strings.Join(rows[first:min(first+room, len(rows))], "\n")
}

// hold names the grip as it is now, so that a user who has put the puzzle down can pick it up again.
func (g *Guide) hold(look *theme.Theme) string {
	c := g.Scene().Cube
	name := func(face cube.Face) string { return g.scheme[c[face.Center()]].Name() }
	return "Hold " + look.Strong.Render(name(cube.Up)+" on top, "+name(cube.Front)+" in front")
}

func (g *Guide) instruction(look *theme.Theme) string {
	switch {
	case !g.ended():
		move := g.steps[g.done].move
		return look.Selected.Bold(true).Render(" "+move.String()+" ") + " " + solution.InWords(move)
	case g.Scene().Cube.IsSolved():
		return look.Good.Bold(true).Render("Solved.")
	}
	return look.Good.Render("That was the last move.")
}

// rows lays the moves out in columns under their stages' names, and finds the row of the move to make.
func (g *Guide) rows(look *theme.Theme, width int) (rows []string, current int) {
	const cell = 4
	perRow, column := min(max(width/cell, 1), 10), 0
	if perRow > 5 {
		perRow -= perRow % 5 // rows of five or ten are easy to count
	}
	for i, s := range g.steps {
		if s.stage != "" && (i == 0 || s.stage != g.steps[i-1].stage) {
			rows, column = append(rows, look.Accent.Render(userfile.Safe(s.stage))), 0
		}
		if column%perRow == 0 {
			rows = append(rows, "")
		}
		text := fmt.Sprintf(" %-*s", cell-1, s.move)
		switch {
		case i < g.done:
			text = look.Muted.Render(text)
		case i == g.done:
			text = look.Selected.Bold(true).Render(text)
		}
		if i <= g.done {
			current = len(rows) - 1
		}
		rows[len(rows)-1] += text
		column++
	}
	return rows, current
}
