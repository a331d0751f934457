package puppetcmd

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
)

type algorithmJSON struct {
	Name         string   `json:"name"`
	Moves        string   `json:"moves"`
	Length       int      `json:"length"`
	CubeShape    bool     `json:"cube_shape"`
	CornerCycles []string `json:"corner_cycles"`
	EdgeCycles   []string `json:"edge_cycles"`
	Purpose      string   `json:"purpose,omitempty"`
}

func newAlgsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "algs [NAME...]",
		Short: "List the named algorithms with their effects",
		Long: "List the named algorithms, or those of a NAME such as b0, b or edges. The names work wherever Puppet moves do. " +
			"A cycle marked * brings its pieces back twisted or flipped.",
		Example: `cubemaze puppet algs
cubemaze puppet algs b j --grip ruf`,
		ValidArgsFunction: completeAlgorithms,
	}
	flags := puzzles.AddGripFlag(cmd)
	asJSON := cli.AddJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		var chosen []puppet.Algorithm
		if len(names) == 0 {
			chosen = flags.Grip.Algorithms()
		}
		for _, name := range names {
			family := flags.Grip.Family(name)
			if len(family) == 0 {
				return fmt.Errorf("no algorithm is called %q; 'cubemaze puppet algs' lists them", name)
			}
			chosen = append(chosen, family...)
		}
		return printAlgorithms(cmd.OutOrStdout(), flags.Grip, chosen, *asJSON)
	}
	return cmd
}

func completeAlgorithms(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var names []cobra.Completion
	for _, a := range puppet.RDB.Algorithms() {
		names = append(names, cobra.CompletionWithDesc(a.Name, a.Purpose))
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func printAlgorithms(w io.Writer, grip puppet.Grip, algorithms []puppet.Algorithm, asJSON bool) error {
	list := make([]algorithmJSON, len(algorithms))
	for i, a := range algorithms {
		c := cube.Solved().Apply(a.Moves)
		cycles := c.Cycles()
		list[i] = algorithmJSON{
			Name:         a.Name,
			Moves:        a.Moves.String(),
			Length:       len(a.Moves),
			CubeShape:    grip.ShapeDistance(c) == 0,
			CornerCycles: puzzles.CycleWords(cycles.Corners),
			EdgeCycles:   puzzles.CycleWords(cycles.Edges),
			Purpose:      a.Purpose,
		}
	}
	if asJSON {
		return output.JSON(w, map[string][]algorithmJSON{"algorithms": list})
	}
	rows := [][]string{{"name", "turns", "shape", "corners", "edges", "moves"}}
	for _, a := range list {
		shape := "other"
		if a.CubeShape {
			shape = "cube"
		}
		rows = append(rows, []string{
			cmp.Or(a.Name, "-"), strconv.Itoa(a.Length), shape,
			cmp.Or(strings.Join(a.CornerCycles, " "), "-"), cmp.Or(strings.Join(a.EdgeCycles, " "), "-"), a.Moves,
		})
	}
	output.Table(w, rows)
	return nil
}
