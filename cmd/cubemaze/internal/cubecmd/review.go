package cubecmd

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/rublan/cases"
	"github.com/cubemaze/cubemaze/tui/userfile"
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
		review := solve.Review(cases.In)
		if err := review.FindBest(cmd.Context()); err != nil {
			return err
		}
		if *asJSON {
			err = output.JSON(cmd.OutOrStdout(), reviewAsJSON(review))
		} else {
			printReview(cmd.OutOrStdout(), review)
		}
		if err == nil && !review.Solved {
			return errors.New(review.Verdict())
		}
		return err
	}
	return cmd
}

func readSolve(cmd *cobra.Command, source string) (solution.Reconstruction, error) {
	name, text := "link", source
	if !solution.HasLink(source) && !strings.Contains(source, "://") {
		file, err := cli.Interruptible(cmd.Context(), func() (userfile.File, error) { return userfile.Read(source, solution.MaxReconstruction) })
		if err != nil {
			return solution.Reconstruction{}, err
		}
		name, text = userfile.DisplayName(source), file.Text
	}
	solve, err := solution.ReadReconstruction(text)
	if err == nil {
		cli.PrintNote(cmd, name, solve.Note)
	}
	return solve, puzzles.Blame(name, err)
}

func reviewAsJSON(review solution.Review) reviewJSON {
	result := reviewJSON{review.Method, review.Solved, []reviewStageJSON{}, review.Rest.String()}
	for _, stage := range review.Stages {
		counts := stage.Moves.Counts()
		row := reviewStageJSON{stage.Name, stage.Case, stage.Moves.String(), counts.HTM, counts.STM, nil}
		if stage.HasBest {
			row.Best = new(stage.Best.String())
		}
		result.Stages = append(result.Stages, row)
	}
	return result
}

// printReview gives each stage a line, and its shortest way the line below.
func printReview(w io.Writer, review solution.Review) {
	if len(review.Stages) == 0 {
		return
	}
	rows, total := [][]string{{review.Method, "turns", "moves"}}, 0
	for _, stage := range review.Stages {
		made := review.Length(stage.Moves)
		total += made
		moves := stage.Moves.String()
		if stage.Case != "" { // a column of its own would lie beyond the longest stage, and off the screen
			moves += "  // " + stage.Case
		}
		rows = append(rows, []string{stage.Name, strconv.Itoa(made), moves})
		switch {
		case !stage.HasBest:
			rows = append(rows, []string{"  shortest", "-", "the search gave up"})
		case made > 0:
			rows = append(rows, []string{"  shortest", strconv.Itoa(review.Length(stage.Best)), stage.Best.String()})
		}
	}
	if len(review.Rest) > 0 {
		rows = append(rows, []string{"unfinished", strconv.Itoa(review.Length(review.Rest)), review.Rest.String()})
		total += review.Length(review.Rest)
	}
	output.Table(w, append(rows, []string{"in all", strconv.Itoa(total), map[string]string{"cfop": "face turns", "roux": "slice turns"}[review.Method]}))
}
