package mazecmd

import (
	"cmp"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/picture"
	"github.com/cubemaze/cubemaze/maze/search"
)

type mazeSolutionJSON struct {
	File     string       `json:"file"`
	Width    int          `json:"width"`
	Height   int          `json:"height"`
	Start    pointJSON    `json:"start"`
	Finish   pointJSON    `json:"finish"`
	Steps    int          `json:"steps"`
	Search   string       `json:"search,omitzero"`
	Expanded int          `json:"expanded,omitzero"`
	Searches []searchJSON `json:"searches,omitzero"`
	Format   maze.Format  `json:"format"`
	Notes    []string     `json:"notes"`
}

type searchJSON struct {
	Search   string    `json:"search"`
	Finish   pointJSON `json:"finish"`
	Steps    int       `json:"steps"`
	Expanded int       `json:"expanded"`
}

// allSearches is the value of --search that compares them.
const allSearches = "all"

// solveCommand is "maze solve".
type solveCommand struct {
	reading *maze.Options
	asJSON  *bool
	search  string // empty for the fastest way to a shortest path
	png     string
	picture *pictureFlag
	files   *cli.OutputFiles
}

func newSolveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Find the shortest path through a maze, or compare four searches",
		Long: "Find the shortest path through a maze. It prints the length, and draws the path where the maze fits. " +
			"With --search it gives that search's way, and how many squares it expanded.\n\n" + aboutMazeFile,
		Example: `cubemaze maze solve --png solved.png
cubemaze maze solve --search all --picture searches.gif
cubemaze maze gen | cubemaze maze solve - --start 1,1 --json`,
		Args:              cli.AtMost(1),
		ValidArgsFunction: cli.FirstOnly(cli.CompleteFiles),
	}
	s := &solveCommand{reading: AddReadingFlags(cmd), asJSON: cli.AddJSONFlag(cmd), files: cli.AddForceFlag(cmd)}
	var names []string
	for _, method := range search.Methods() {
		names = append(names, method.Name)
	}
	cli.AddChoiceFlag(cmd, &s.search, "search", "run the search `NAME`, and count its work", append(names, allSearches)...)
	s.picture = addPictureFlag(cmd, s.files, "the search")
	cmd.Flags().StringVar(&s.png, "png", "", "draw just the maze and its path, at any size, into `FILE`; - is standard output")
	cli.CompleteFlag(cmd, "png", cli.CompleteFiles)
	cmd.RunE = s.run
	return cmd
}

func (s *solveCommand) run(cmd *cobra.Command, args []string) error {
	if err := cli.OnlyOne(cmd, "png", "picture"); err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	pipesPNG := s.png == "-"
	savesPNG := cmd.Flags().Changed("png") && !pipesPNG
	if pipesPNG && (*s.asJSON || output.IsTerminal(out)) {
		return cli.UsageErrorf("--png - needs standard output for itself, and in a file or a pipe")
	}
	m, err := readMaze(cmd.Context(), args, *s.reading)
	if err != nil {
		return err
	}
	if savesPNG {
		if err := cli.CheckEnding(s.png, "a PNG picture", ".png"); err != nil {
			return err
		}
		if err := s.files.Prepare(s.png, m.name); err != nil {
			return err
		}
	}
	if err := s.picture.prepare(m.Width(), m.Height(), m.name); err != nil {
		return err
	}
	printNotes(cmd, m.name, m.Notes())

	drawsText := !*s.asJSON && s.search != allSearches && fitsOutput(out, m.Maze)
	solutions, err := cli.Interruptible(cmd.Context(), func() ([]mazeSolution, error) {
		return s.solve(m.Maze, drawsText || pipesPNG || savesPNG)
	})
	if err != nil {
		return fmt.Errorf("%s: %w", m.name, err)
	}
	switch path := solutions[0].path; {
	case pipesPNG:
		return writePNG(out, m, path)
	case savesPNG:
		err = s.files.Write(s.png, func(w io.Writer) error { return writePNG(w, m, path) })
	case s.picture.isWanted():
		err = s.picture.write(cmd, picture.Searches(m.Maze, s.methods()...))
	}
	switch {
	case err != nil:
		return err
	case *s.asJSON:
		return output.JSON(out, s.newJSON(m, solutions))
	}
	fmt.Fprintln(out, m.heading())
	if drawsText {
		fmt.Fprint(output.Styled(out), drawPath(m.Maze, solutions[0].path))
	}
	s.printFigures(out, m, solutions)
	return nil
}

// methods returns the searches that --search names. Without the flag that is the first, which is breadth-first.
func (s *solveCommand) methods() []search.Method {
	if s.search == "" {
		return search.Methods()[:1]
	}
	return slices.DeleteFunc(search.Methods(), func(method search.Method) bool {
		return s.search != allSearches && s.search != method.Name
	})
}

// A mazeSolution is a way through a maze.
type mazeSolution struct {
	steps    int
	finish   maze.Point
	path     maze.Path // may be empty unless it was asked for
	search   string    // these two are set only with --search
	expanded int
}

// solve returns a solution for each search, or else just a shortest one.
func (s *solveCommand) solve(m *maze.Maze, wantsPath bool) ([]mazeSolution, error) {
	if s.search == "" {
		solution, err := shortestSolution(m, wantsPath)
		return []mazeSolution{solution}, err
	}
	var solutions []mazeSolution
	for _, method := range s.methods() {
		runtime.GC() // so that a search reuses the memory of the one before
		result := search.Run(m, method)
		if !result.Found {
			return nil, m.NoPath()
		}
		solutions = append(solutions, mazeSolution{
			steps: len(result.Way.Steps), finish: result.Finish, path: result.Way, search: method.Name, expanded: result.Expanded,
		})
	}
	return solutions, nil
}

// shortestSolution finds the path only if it is wanted, since the length alone takes half the time.
func shortestSolution(m *maze.Maze, wantsPath bool) (mazeSolution, error) {
	if !wantsPath {
		steps, finish, err := m.Distance()
		return mazeSolution{steps: steps, finish: finish}, err
	}
	path, err := m.ShortestPath()
	return mazeSolution{steps: len(path.Steps), finish: path.End(), path: path}, err
}

// newJSON has the first solution at its top, which among all searches is a shortest one.
func (s *solveCommand) newJSON(m namedMaze, solutions []mazeSolution) mazeSolutionJSON {
	first := solutions[0]
	result := mazeSolutionJSON{
		File: m.name, Width: m.Width(), Height: m.Height(),
		Start: newPointJSON(m.Start()), Finish: newPointJSON(first.finish), Steps: first.steps,
		Format: m.Format(), Notes: output.OrEmpty(m.Notes()),
	}
	if s.search != allSearches {
		result.Search = first.search
		result.Expanded = first.expanded
		return result
	}
	for _, solution := range solutions {
		result.Searches = append(result.Searches, searchJSON{solution.search, newPointJSON(solution.finish), solution.steps, solution.expanded})
	}
	return result
}

func (s *solveCommand) printFigures(w io.Writer, m namedMaze, solutions []mazeSolution) {
	first := solutions[0]
	if s.search != allSearches {
		fmt.Fprintf(w, "%s from %v to %v\n", output.Count(first.steps, "step"), m.Start(), first.finish)
		if s.search != "" {
			fmt.Fprintf(w, "%s expanded %s\n", first.search, output.Count(first.expanded, "square"))
		}
		return
	}
	rows := [][]string{{"search", "steps", "expanded", "way"}}
	for _, solution := range solutions {
		way := "shortest"
		if detour := solution.steps - first.steps; detour > 0 {
			way = output.Count(detour, "step") + " longer"
		}
		rows = append(rows, []string{solution.search, strconv.Itoa(solution.steps), strconv.Itoa(solution.expanded), way})
	}
	output.Table(w, rows)
}

func writePNG(w io.Writer, m namedMaze, path maze.Path) error {
	format, _ := maze.OutputFor(".png")
	return format.Write(w, m.Maze, path)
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
