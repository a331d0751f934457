package mazecmd

import (
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
)

func newGenCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gen",
		Short: "Print a random maze as a maze.dat",
		Example: `cubemaze maze gen > new.dat
cubemaze maze gen --size 33x33 --algorithm wilson --contest --seed 7`,
		Args: cli.AtMost(0),
	}
	flags, seed := addGeneratorFlags(cmd, size{41, 21}), cli.AddSeedFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		opts, err := flags.options()
		if err != nil {
			return err
		}
		m, err := generateShowingProgress(cmd, opts, seed.Rand())
		if err != nil {
			return err
		}
		return m.Write(cmd.OutOrStdout())
	}
	return cmd
}

// generateShowingProgress is generate.New with a bar.
func generateShowingProgress(cmd *cobra.Command, opts generate.Options, random *rand.Rand) (*maze.Maze, error) {
	bar := output.NewProgress(cmd.ErrOrStderr(), "Generating")
	defer bar.Clear()
	return cli.Interruptible(cmd.Context(), func() (*maze.Maze, error) {
		draft, steps, err := generate.Steps(opts, random)
		if err != nil {
			return nil, err
		}
		done := 0
		for range steps {
			done++
			if done%4096 != 0 {
				continue
			}
			if err := cmd.Context().Err(); err != nil {
				return nil, err
			}
			bar.Set(done, opts.Width*opts.Height/2) // about half of the squares change
		}
		return draft.Maze()
	})
}
