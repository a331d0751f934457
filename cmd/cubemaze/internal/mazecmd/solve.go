package mazecmd

import (
	"fmt"
	"io"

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
	opts, asJSON := AddReadingFlags(cmd), cli.AddJSONFlag(cmd)
	picture := cmd.Flags().String("png", "", "draw the maze and its path into `FILE`; - is standard output")
	cli.CompleteFlag(cmd, "png", cli.CompleteFiles)
	files := cli.AddForceFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		out, piped := cmd.OutOrStdout(), *picture == "-"
		if piped && (*asJSON || output.IsTerminal(out)) {
			return cli.UsageErrorf("--png - needs standard output for itself, and in a file or a pipe")
		}
		m, err := readMaze(cmd.Context(), args, *opts)
		if err != nil {
			return err
		}
		if cmd.Flags().Changed("png") && !piped {
			if err := cli.CheckEnding(*picture, "a PNG picture", ".png"); err != nil {
				return err
			}
			if err := files.Prepare(*picture, m.name); err != nil {
				return err
			}
		}
		printNotes(cmd, m.name, m.Notes())
		drawn := !*asJSON && fitsOutput(out, m.Maze)
		way, err := cli.Interruptible(cmd.Context(), func() (way, error) { return findWay(m.Maze, drawn || cmd.Flags().Changed("png")) })
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", m.name, err)
		case piped:
			return writePicture(out, m, way.path)
		case cmd.Flags().Changed("png"):
			if err := files.Write(*picture, func(w io.Writer) error { return writePicture(w, m, way.path) }); err != nil {
				return err
			}
		}
		if *asJSON {
			return output.JSON(out, mazeSolutionJSON{m.name, m.Width(), m.Height(), pair(m.Start()), pair(way.finish), way.steps, m.Format(), output.OrEmpty(m.Notes())})
		}
		fmt.Fprintln(out, m.heading())
		if drawn {
			fmt.Fprint(output.Styled(out), drawPath(m.Maze, way.path))
		}
		fmt.Fprintf(out, "%d %s from %v to %v\n", way.steps, english.PluralWord(way.steps, "step", ""), m.Start(), way.finish)
		return nil
	}
	return cmd
}

// A way is a shortest one. Its path is found only where it is wanted, which is the slower way.
type way struct {
	steps  int
	finish maze.Point
	path   maze.Path
}

func findWay(m *maze.Maze, withPath bool) (w way, err error) {
	if !withPath {
		w.steps, w.finish, err = m.Distance()
		return w, err
	}
	search := maze.NewSearch(m)
	w.finish, err = search.Finish()
	if err == nil {
		w.path, err = search.Path()
	}
	w.steps = search.Distance()
	return w, err
}

func writePicture(w io.Writer, m namedMaze, path maze.Path) error {
	picture, _ := maze.OutputFor(".png")
	return picture.Write(w, m.Maze, path)
}
