package mazecmd

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/load"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// aboutMazeFile ends the help of the commands that read one maze.
const aboutMazeFile = "FILE is a grid of characters such as maze.dat, a drawing of cells, a micromouse or mms file, a Moving AI map or a PNG. " +
	"Without one it takes maze.dat from the working folder or from beside the program, or else a built-in maze."

// pointJSON is [x, y].
type pointJSON [2]int

func pair(p maze.Point) pointJSON { return pointJSON{p.X, p.Y} }

func (m namedMaze) heading() string {
	heading := fmt.Sprintf("%s, %dx%d", safe.Line(m.name), m.Width(), m.Height())
	if m.name == load.BuiltinMaze {
		return heading
	}
	return heading + ", read as " + string(m.Format())
}

func printNotes(cmd *cobra.Command, name string, notes []string) {
	for _, note := range notes {
		cli.PrintNote(cmd, name, note)
	}
}

// fitsOutput reports whether the maze can be shown without wrapping, and without endless scrolling.
func fitsOutput(w io.Writer, m *maze.Maze) bool {
	const largest = 250
	return m.Width() <= cmp.Or(output.Width(w), largest) && m.Height() <= largest
}

func drawPath(m *maze.Maze, path maze.Path) string {
	bold := lipgloss.NewStyle().Bold(true)
	letters := [...]string{
		maze.Wall: "#", maze.Floor: " ",
		maze.Start: bold.Foreground(lipgloss.Green).Render("S"), maze.Finish: bold.Foreground(lipgloss.Red).Render("F"),
	}
	footstep := bold.Foreground(lipgloss.Magenta).Render(".")
	walked := path.Squares(m)
	var text strings.Builder
	for y := range m.Height() {
		for x := range m.Width() {
			if p := (maze.Point{X: x, Y: y}); m.At(p) == maze.Floor && walked.Has(p) {
				text.WriteString(footstep)
			} else {
				text.WriteString(letters[m.At(p)])
			}
		}
		text.WriteByte('\n')
	}
	return text.String()
}
