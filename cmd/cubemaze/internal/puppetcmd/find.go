package puppetcmd

import (
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/solver"
)

func newFindCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "find",
		Short: "Search for the shortest algorithms with an effect",
		Long: "Search for the shortest sequences from the cube shape to the cube shape with a wanted effect. " +
			"Effects that a symmetry or inversion makes alike are listed once, with the name of a known algorithm among them.\n\n" +
			`CYCLES is a cycle type, such as 3, "2 2" or "1* 1*" (* for twisted or flipped), or none or any.`,
		Example: `cubemaze puppet find --keep-corners
cubemaze puppet find --corners "3 2" --edges "4* 3*" --max-length 12`,
		Args: cli.AtMost(0),
	}
	var corners, edges solver.Pattern
	query := solver.Query{MaxLength: 15}
	cmd.Flags().Var(cli.Optional(&corners, solver.ParsePattern), "corners", "move the corners in these `CYCLES`")
	cmd.Flags().Var(cli.Optional(&edges, solver.ParsePattern), "edges", "move the edges in these `CYCLES`")
	keepCorners := cmd.Flags().Bool("keep-corners", false, "move no corner, as --corners none")
	cmd.Flags().Var(cli.WithDefault(&query.MaxLength, cli.WholeNumber(1, solver.MaxFindLength)), "max-length", "use at most `N` face turns")
	cmd.Flags().VarP(cli.Optional(&query.Limit, cli.WholeNumber(0, math.MaxInt32)), "count", "n", "stop after `N` algorithms; 0 is no limit")
	flags := puzzles.AddGripFlag(cmd)
	asJSON := cli.AddJSONFlag(cmd)
	for _, name := range []string{"corners", "edges"} {
		cli.CompleteFlag(cmd, name, cli.CompleteWords([]string{"none", "any"}))
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := cli.OnlyOne(cmd, "keep-corners", "corners"); err != nil {
			return err
		}
		query.Match = func(c cube.Cycles) bool {
			return corners.Matches(c.Corners) && edges.Matches(c.Edges) && (!*keepCorners || len(c.Corners) == 0)
		}
		found, err := solver.Find(cmd.Context(), flags.Grip, query)
		if err != nil {
			return err
		}
		if len(found) == 0 && !*asJSON {
			return fmt.Errorf("no algorithm has that effect within %s (--max-length)", output.Count(query.MaxLength, "turn"))
		}
		return printAlgorithms(cmd.OutOrStdout(), flags.Grip, found, *asJSON)
	}
	return cmd
}
