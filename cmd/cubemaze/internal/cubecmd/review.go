package cubecmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/review"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan/cases"
)

type reviewJSON struct {
	Method string            `json:"method"`
	Solved bool              `json:"solved"`
	Stages []reviewStageJSON `json:"stages"`
	Rest   string            `json:"rest"`
}

type reviewStageJSON struct {
	Name  string  `json:"name"`
	Case  string  `json:"case,omitempty"`
	Moves string  `json:"moves"`
	HTM   int     `json:"htm"`
	STM   int     `json:"stm"`
	Best  *string `json:"best,omitempty"`
}

func newReviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review FILE|LINK",
		Short: "Split a solve into its stages, each beside the shortest way",
		Long: "Split a CFOP or Roux solve into its stages, name its cases, and find the shortest way to each stage's goal. " +
			"The first line with moves is the scramble, and the rest is the solution. " +
			"A LINK is one of alg.cubing.net, CubeDB or Twizzle, in quotes; nothing is fetched.",
		Example: `cubemaze cube review "alg.cubing.net/?setup=R_U-_R-_F2&alg=F2_R_U_R-"`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return cli.UsageErrorf("give a FILE with the solve, - for standard input, or a LINK in quotes")
			}
			return cli.AtMost(1)(cmd, args)
		},
	}
	asJSON := cli.AddJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		solve, err := readSolve(cmd, args[0])
		if err != nil {
			return err
		}
		reviewed, write := solve.Review(cases.In), printReview
		if *asJSON {
			write = printReviewJSON
		}
		err = write(cmd.Context(), cmd.OutOrStdout(), reviewed)
		if err == nil && !reviewed.Solved {
			return errors.New(reviewed.Verdict())
		}
		return err
	}
	return cmd
}

func readSolve(cmd *cobra.Command, source string) (review.Reconstruction, error) {
	name, text := "link", source
	if !review.HasLink(source) && !strings.Contains(source, "://") {
		file, err := cli.Interruptible(cmd.Context(), func() (userfile.File, error) { return userfile.Read(source, review.MaxBytes) })
		if err != nil {
			return review.Reconstruction{}, err
		}
		name, text = userfile.DisplayName(source), file.Text
	}
	solve, err := review.Read(text)
	if err == nil {
		cli.PrintNote(cmd, name, solve.Note)
	}
	return solve, puzzles.Blame(name, err)
}

func printReviewJSON(ctx context.Context, w io.Writer, reviewed review.Review) error {
	result := reviewJSON{reviewed.Method, reviewed.Solved, []reviewStageJSON{}, reviewed.Rest.String()}
	for _, stage := range reviewed.Stages {
		if err := stage.FindBest(ctx); err != nil {
			return err
		}
		counts := stage.Moves.Counts()
		row := reviewStageJSON{stage.Name, stage.Case, stage.Moves.String(), counts.HTM, counts.STM, nil}
		if stage.HasBest {
			row.Best = new(stage.Best.String())
		}
		result.Stages = append(result.Stages, row)
	}
	return output.JSON(w, result)
}

// printReview gives each stage a line, and its shortest way the line below. A line is printed as soon as it is
// known, since a PLL's shortest way may take seconds.
func printReview(ctx context.Context, w io.Writer, reviewed review.Review) error {
	if len(reviewed.Stages) == 0 {
		return nil
	}
	line := func(name, turns, moves string) {
		fmt.Fprintln(w, strings.TrimRight(fmt.Sprintf("%-12s %5s  %s", name, turns, moves), " "))
	}
	count := func(moves cube.Sequence) string { return strconv.Itoa(reviewed.Length(moves)) }
	line(reviewed.Method, "turns", "moves")
	total := reviewed.Length(reviewed.Rest)
	for _, stage := range reviewed.Stages {
		total += reviewed.Length(stage.Moves)
		moves := stage.Moves.String()
		if stage.Case != "" { // a column of its own would lie beyond the longest stage, and off the screen
			moves += "  // " + stage.Case
		}
		line(stage.Name, count(stage.Moves), moves)
		if err := stage.FindBest(ctx); err != nil {
			return err
		}
		if !stage.HasBest {
			line("  shortest", "-", "the search gave up")
		} else if reviewed.Length(stage.Moves) > 0 {
			line("  shortest", count(stage.Best), stage.Best.String())
		}
	}
	if len(reviewed.Rest) > 0 {
		line("unfinished", count(reviewed.Rest), reviewed.Rest.String())
	}
	line("in all", strconv.Itoa(total), map[string]string{"cfop": "face turns", "roux": "slice turns"}[reviewed.Method])
	return nil
}
