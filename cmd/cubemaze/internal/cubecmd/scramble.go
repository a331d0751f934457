package cubecmd

import (
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube/solver"
)

func newScrambleCommand() *cobra.Command {
	return puzzles.PrintsScrambles(&cobra.Command{
		Use:   "scramble",
		Short: "Print scrambles of uniformly random states",
		Example: `cubemaze cube scramble
cubemaze cube scramble -n 5 --seed 1`,
	}, solver.Scramble)
}
