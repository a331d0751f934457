package puppetcmd

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cube/puppet"
)

type censusJSON struct {
	Shapes    int         `json:"shapes"`
	Free      int         `json:"free"`
	Reachable int         `json:"reachable"`
	Within    []int       `json:"within"`
	Islands   map[int]int `json:"islands"`
}

func newShapesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "shapes",
		Short:   "Count the shapes, by their distance from the cube shape",
		Example: "cubemaze puppet shapes",
		Args:    cli.AtMost(0),
	}
	asJSON := cli.AddJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		census := puppet.TakeCensus()
		out := cmd.OutOrStdout()
		if *asJSON {
			return output.JSON(out, censusJSON(census))
		}
		printCensus(out, census)
		return nil
	}
	return cmd
}

func printCensus(out io.Writer, census puppet.Census) {
	fmt.Fprintf(out, "%d shapes, %d free of overlap, %d reachable from the cube shape\n\n", census.Shapes, census.Free, census.Reachable)
	distances := [][]string{{"turns", "shapes", "within"}}
	nearer := 0
	for turns, within := range census.Within {
		distances = append(distances, []string{strconv.Itoa(turns), strconv.Itoa(within - nearer), strconv.Itoa(within)})
		nearer = within
	}
	output.Table(out, distances)
	fmt.Fprintln(out)
	islands := [][]string{{"islands", "of size"}}
	for _, size := range slices.Backward(slices.Sorted(maps.Keys(census.Islands))) {
		islands = append(islands, []string{strconv.Itoa(census.Islands[size]), strconv.Itoa(size)})
	}
	output.Table(out, islands)
}
