package mazecmd

import (
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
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
		m, err := cli.Interruptible(cmd.Context(), func() (*maze.Maze, error) { return generate.New(cmd.Context(), opts, seed.Rand()) })
		if err != nil {
			return err
		}
		return m.Write(cmd.OutOrStdout())
	}
	return cmd
}
