package mazecmd

import (
	"math/rand/v2"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/dwarf/race"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/maze/picture"
)

// genCommand is "maze gen".
type genCommand struct {
	generator     *generatorFlags
	seed          *cli.Seed
	count, number int
	target        string // of -o
	picture       *pictureFlag
	files         *cli.OutputFiles
}

func newGenCommand() *cobra.Command {
	var g genCommand
	cmd := &cobra.Command{
		Use:   "gen",
		Short: "Print a random maze as a maze.dat, or make a set of them",
		Long: "Print a random maze as a maze.dat. With -n or --number the mazes are those of 'maze race' with the same flags. " +
			"For those, and for --algorithm micromouse, the size is 33x33 unless it is given.",
		Example: `cubemaze maze gen > new.dat
cubemaze maze gen --algorithm micromouse --seed 7
cubemaze maze gen --algorithm kruskal --picture kruskal.gif
cubemaze maze gen -n 20 -o class --seed 7
cubemaze maze gen --seed 7 --number 12`,
		Args: cli.AtMost(0),
		RunE: g.run,
	}
	g.generator = addGeneratorFlags(cmd, size{41, 21})
	g.seed = cli.AddSeedFlag(cmd)
	cmd.Flags().VarP(cli.Optional(&g.count, cli.WholeNumber(1, maxRaceMazes)), "count", "n", "make a set of `N` mazes, in the folder that -o names")
	cmd.Flags().Var(cli.Optional(&g.number, cli.WholeNumber(1, maxRaceMazes)), "number", "make maze number `K` of the race or set with this --seed")
	cmd.Flags().StringVarP(&g.target, "output", "o", "", "write to this `FILE`, whose ending picks the format; with -n, into this folder")
	cli.CompleteFlag(cmd, "output", cli.CompleteFiles)
	g.files = cli.AddForceFlag(cmd)
	g.picture = addPictureFlag(cmd, g.files, "the carving")
	return cmd
}

func (g *genCommand) run(cmd *cobra.Command, _ []string) error {
	if !cmd.Flags().Changed("size") && (g.count > 0 || g.number > 0 || g.generator.algorithm == generate.Micromouse) {
		g.generator.size = contestSize
	}
	opts, err := g.generator.options()
	switch {
	case err != nil:
		return err
	case g.count > 0 && g.number > 0:
		return cli.UsageErrorf("--number picks one maze, and -n makes a set: give only one of them")
	case g.count > 0 && (g.target == "" || g.target == "-"):
		return cli.UsageErrorf("-n needs -o FOLDER for its mazes")
	case g.number > 0 && !cmd.Flags().Changed("seed"):
		return cli.UsageErrorf("--number needs the --seed of its race or set")
	case g.count > 0 && g.picture.isWanted():
		return cli.UsageErrorf("--picture shows one maze, and -n makes a set: --number picks one of it")
	case g.picture.isWanted() && (filepath.Clean(g.target) == filepath.Clean(g.picture.name) || userfile.Same(g.target, g.picture.name)):
		return cli.UsageErrorf("-o and --picture name the same file")
	case g.count > 0:
		return g.makeSet(cmd, opts)
	}
	format, err := formatFor(g.target)
	if err != nil {
		return err
	}
	to := destination{file: g.target, format: format, files: g.files}
	if err := to.prepare(cmd); err != nil {
		return err
	}
	if err := g.picture.prepare(opts.Width, opts.Height); err != nil {
		return err
	}
	m, err := g.generate(cmd, opts, race.Source(uint64(*g.seed), max(g.number-1, 0)))
	if err != nil {
		return err
	}
	return to.write(cmd, namedMaze{m, "the maze"}, maze.Path{})
}

// generate makes one maze, and the picture of that if it is wanted.
func (g *genCommand) generate(cmd *cobra.Command, opts generate.Options, random *rand.Rand) (*maze.Maze, error) {
	if g.picture.isWanted() {
		replay, err := generate.Record(opts, random)
		if err != nil {
			return nil, err
		}
		return replay.Maze(), g.picture.write(cmd, picture.Carving(replay))
	}
	bar := output.NewProgress(cmd.ErrOrStderr(), "Generating")
	defer bar.Clear()
	opts.Progress = bar
	return cli.Interruptible(cmd.Context(), func() (*maze.Maze, error) { return generate.New(cmd.Context(), opts, random) })
}

// formatFor returns the format that a file's ending picks. It is that of maze.dat where the ending belongs to no format at all.
func formatFor(name string) (maze.Output, error) {
	if format, ok := maze.OutputFor(name); ok {
		return format, nil
	}
	var endings []string
	for _, format := range maze.Outputs() {
		endings = append(endings, format.Endings...)
	}
	return maze.Outputs()[0], cli.CheckEnding(name, "a maze", endings...)
}
