package mazecmd

import (
	"context"
	"fmt"
	"io"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

type mazeSolutionJSON struct {
	File   string    `json:"file"`
	Width  int       `json:"width"`
	Height int       `json:"height"`
	Start  pointJSON `json:"start"`
	Finish pointJSON `json:"finish"`
	Steps  int       `json:"steps"`
	Format string    `json:"format"`
	Notes  []string  `json:"notes"`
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
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		out, piped := cmd.OutOrStdout(), *picture == "-"
		if piped && (*asJSON || output.IsTerminal(out)) {
			return cli.UsageErrorf("--png - needs standard output for itself, and in a file or a pipe")
		}
		m, err := readMaze(cmd.Context(), args, *opts)
		if err != nil {
			return err
		}
		search := maze.NewSearch(m.Maze)
		finish, err := cli.Interruptible(cmd.Context(), search.Finish)
		printNotes(cmd, m.name, m.Notes())
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", m.name, err)
		case piped:
			return writePicture(out, m, search)
		case cmd.Flags().Changed("png"):
			if err := savePicture(cmd.Context(), *picture, m, search); err != nil {
				return err
			}
		}
		result := mazeSolutionJSON{m.name, m.Width(), m.Height(), pair(m.Start()), pair(finish), search.Distance(), m.Format(), output.OrEmpty(m.Notes())}
		if *asJSON {
			return output.JSON(out, result)
		}
		fmt.Fprintln(out, m.heading())
		if fitsOutput(out, m.Maze) {
			path, err := search.Path()
			if err != nil {
				return err
			}
			fmt.Fprint(output.Styled(out), drawPath(m.Maze, path))
		}
		fmt.Fprintf(out, "%s from %v to %v\n", english.Plural(result.Steps, "step", ""), m.Start(), finish)
		return nil
	}
	return cmd
}

func savePicture(ctx context.Context, name string, m namedMaze, search *maze.Search) error {
	if userfile.Same(name, m.name) {
		return fmt.Errorf("%s: the picture would replace the maze; give --png another name", name)
	}
	return userfile.WriteKind(ctx, name, userfile.PNG, func(w io.Writer) error { return writePicture(w, m, search) })
}

func writePicture(w io.Writer, m namedMaze, search *maze.Search) error {
	path, err := search.Path()
	if err != nil {
		return err
	}
	picture, _ := maze.OutputFor(".png")
	return picture.Write(w, m.Maze, path)
}
