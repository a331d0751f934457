package timescmd

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/tui/safe"
)

func newFiguresCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "times",
		Short: "Show the figures of your drills; import and export solves",
		Long: "Show the figures of each drill that you have timed in the Practice tab, and on a terminal its trend. " +
			"An average leaves out the best and the worst 5%, rounded up, as csTimer does.",
		Example: "cubemaze times\ncubemaze times --json",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return cli.UnknownCommand(cmd, args[0])
			}
			return nil
		},
	}
	asJSON := cli.AddJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		attempts, err := readKept(cmd, func(times.Subject) bool { return true })
		if err != nil {
			return err
		}
		sets := times.Sets(attempts)
		out := cmd.OutOrStdout()
		if *asJSON {
			return printJSON(out, sets)
		}
		if len(sets) == 0 {
			fmt.Fprintln(out, "There are no times yet. 'cubemaze --tab practice' takes some, and 'cubemaze times import FILE' brings yours along.")
		}
		for i, set := range sets {
			if i > 0 {
				fmt.Fprintln(out)
			}
			printSet(out, set)
		}
		return nil
	}
	return cmd
}

func printSet(out io.Writer, set *times.Set) {
	title := set.Stage
	if set.Method != times.AnyMethod {
		title = set.Method + " " + title
	}
	if set.OfCases {
		title += ", by cases"
	}
	fmt.Fprintf(out, "%s: %s\n", safe.Line(title), output.Count(len(set.Results), "attempt"))
	f := times.Summarise(set.Results)
	var cells []string
	for _, result := range []times.Result{f.Best, f.Mean, f.Ao5, f.Ao12, f.Ao50, f.Ao100, f.BestAo5, f.BestAo12} {
		cells = append(cells, result.OrDash())
	}
	output.Table(out, [][]string{{"best", "mean", "ao5", "ao12", "ao50", "ao100", "best ao5", "best ao12"}, cells})

	const labelRoom, widest = 26, 60
	if trend := times.Trend(set.Results, min(output.Width(out)-labelRoom, widest)); len(trend) > 1 {
		fmt.Fprintf(out, "trend %v %s %v\n", trend[0], sparkline(trend), trend[len(trend)-1])
	}
}

func sparkline(values []times.Result) string {
	bars := []rune("▁▂▃▄▅▆▇█")
	low := slices.Min(values)
	span := int(slices.Max(values)-low) + 1
	line := make([]rune, len(values))
	for i, value := range values {
		line[i] = bars[int(value-low)*len(bars)/span]
	}
	return string(line)
}

type setJSON struct {
	Method   string  `json:"method"`
	Stage    string  `json:"stage"`
	OfCases  bool    `json:"cases"`
	Count    int     `json:"count"`
	Best     seconds `json:"best"`
	Mean     seconds `json:"mean"`
	Ao5      seconds `json:"ao5"`
	Ao12     seconds `json:"ao12"`
	Ao50     seconds `json:"ao50"`
	Ao100    seconds `json:"ao100"`
	BestAo5  seconds `json:"best_ao5"`
	BestAo12 seconds `json:"best_ao12"`
}

// seconds is a figure in JSON: a number, "DNF", or null while there are too few attempts.
type seconds times.Result

func (s seconds) MarshalJSON() ([]byte, error) {
	switch times.Result(s) {
	case 0:
		return []byte("null"), nil
	case times.DNF:
		return []byte(`"DNF"`), nil
	default:
		return strconv.AppendFloat(nil, float64(s)/100, 'f', -1, 64), nil
	}
}

func printJSON(out io.Writer, sets []*times.Set) error {
	list := []setJSON{}
	for _, set := range sets {
		f := times.Summarise(set.Results)
		list = append(list, setJSON{
			Method: set.Method, Stage: set.Stage, OfCases: set.OfCases, Count: f.Count,
			Best: seconds(f.Best), Mean: seconds(f.Mean),
			Ao5: seconds(f.Ao5), Ao12: seconds(f.Ao12), Ao50: seconds(f.Ao50), Ao100: seconds(f.Ao100),
			BestAo5: seconds(f.BestAo5), BestAo12: seconds(f.BestAo12),
		})
	}
	return output.JSON(out, map[string][]setJSON{"sets": list})
}
