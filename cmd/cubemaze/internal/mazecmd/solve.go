package mazecmd

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/maze"
)

type mazeSolutionJSON struct {
	File   string      `json:"file"`
	Width  int         `json:"width"`
	Height int         `json:"height"`
	Start  pointJSON   `json:"start"`
	Finish pointJSON   `json:"finish"`
	Steps  int         `json:"steps"`
	Format maze.Format `json:"format"`
	Notes  []string    `json:"notes"`
}

// solveCommand is "maze solve".
type solveCommand struct {
	reading *maze.Options
	asJSON  *bool
	picture string // the file of --png
	files   *cli.OutputFiles
}

func newSolveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Find the shortest path through a maze",
		Long:  "Find the shortest path through a maze. It prints the length, and draws the path where the maze fits.\n\n" + aboutMazeFile,
		Example: `cubemaze maze solve --png solved.png
cubemaze maze gen | cubemaze maze solve - --start 1,1 --json`,
		Args:              cli.AtMost(1),
		ValidArgsFunction: cli.FirstOnly(cli.CompleteFiles),
	}
	s := &solveCommand{reading: AddReadingFlags(cmd), asJSON: cli.AddJSONFlag(cmd), files: cli.AddForceFlag(cmd)}
	cmd.Flags().StringVar(&s.picture, "png", "", "draw the maze and its path into `FILE`; - is standard output")
	cli.CompleteFlag(cmd, "png", cli.CompleteFiles)
	cmd.RunE = s.run
	return cmd
}

func (s *solveCommand) run(cmd *cobra.Command, args []string) error {
	out := cmd.OutOrStdout()
	pipesPicture := s.picture == "-"
	savesPicture := cmd.Flags().Changed("png") && !pipesPicture
	if pipesPicture && (*s.asJSON || output.IsTerminal(out)) {
		return cli.UsageErrorf("--png - needs standard output for itself, and in a file or a pipe")
	}
	m, err := readMaze(cmd.Context(), args, *s.reading)
	if err != nil {
		return err
	}
	if savesPicture {
		if err := cli.CheckEnding(s.picture, "a PNG picture", ".png"); err != nil {
			return err
		}
		if err := s.files.Prepare(s.picture, m.name); err != nil {
			return err
		}
	}
	printNotes(cmd, m.name, m.Notes())

	drawsText := !*s.asJSON && fitsOutput(out, m.Maze)
	solution, err := cli.Interruptible(cmd.Context(), func() (mazeSolution, error) {
		return solveMaze(m.Maze, drawsText || pipesPicture || savesPicture)
	})
	if err != nil {
		return fmt.Errorf("%s: %w", m.name, err)
	}
	if pipesPicture {
		return writePicture(out, m, solution.path)
	}
	if savesPicture {
		if err := s.files.Write(s.picture, func(w io.Writer) error { return writePicture(w, m, solution.path) }); err != nil {
			return err
		}
	}

	if *s.asJSON {
		return output.JSON(out, mazeSolutionJSON{
			File: m.name, Width: m.Width(), Height: m.Height(),
			Start: newPointJSON(m.Start()), Finish: newPointJSON(solution.finish), Steps: solution.steps,
			Format: m.Format(), Notes: output.OrEmpty(m.Notes()),
		})
	}
	fmt.Fprintln(out, m.heading())
	if drawsText {
		fmt.Fprint(output.Styled(out), drawPath(m.Maze, solution.path))
	}
	fmt.Fprintf(out, "%d %s from %v to %v\n", solution.steps, english.PluralWord(solution.steps, "step", ""), m.Start(), solution.finish)
	return nil
}

// A mazeSolution is a shortest way through a maze.
type mazeSolution struct {
	steps  int
	finish maze.Point
	path   maze.Path // empty unless it was asked for
}

// solveMaze finds the path only if it is wanted, since the length alone takes half the time.
func solveMaze(m *maze.Maze, wantsPath bool) (mazeSolution, error) {
	if !wantsPath {
		steps, finish, err := m.Distance()
		return mazeSolution{steps: steps, finish: finish}, err
	}
	search := maze.NewSearch(m)
	finish, err := search.Finish()
	if err != nil {
		return mazeSolution{}, err
	}
	path, err := search.Path()
	return mazeSolution{steps: search.Distance(), finish: finish, path: path}, err
}

func writePicture(w io.Writer, m namedMaze, path maze.Path) error {
	picture, _ := maze.OutputFor(".png")
	return picture.Write(w, m.Maze, path)
}

// pointJSON is [x, y].
type pointJSON [2]int

func newPointJSON(p maze.Point) pointJSON { return pointJSON{p.X, p.Y} }

// fitsOutput reports whether the maze can be shown without wrapping, and without endless scrolling.
func fitsOutput(w io.Writer, m *maze.Maze) bool {
	const largest = 250
	return m.Width() <= cmp.Or(output.Width(w), largest) && m.Height() <= largest
}

// drawPath returns the maze as styled text, with dots along a path.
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
