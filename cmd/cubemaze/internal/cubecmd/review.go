package cubecmd

import (
	"cmp"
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
	"github.com/cubemaze/cubemaze/tui/load"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// largestFile is far more than a solve may have, so that a long list of times is told what it is.
const largestFile = 16 << 20

type reviewJSON struct {
	Method string            `json:"method"`
	Solved bool              `json:"solved"`
	Stages []reviewStageJSON `json:"stages"`
	Rest   string            `json:"rest"`
	Linear string            `json:"linear,omitempty"`
}

type reviewStageJSON struct {
	Name  string  `json:"name"`
	Case  string  `json:"case,omitempty"`
	Also  string  `json:"also,omitempty"`
	Moves string  `json:"moves"`
	HTM   int     `json:"htm"`
	STM   int     `json:"stm"`
	Best  *string `json:"best,omitempty"`
}

func newReviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review FILE|LINK",
		Short: "Split a solve into its stages, each beside the shortest way",
		Long: "Split a CFOP, Roux, ZZ or Petrus solve into its stages, name its cases, and find the shortest way to what each stage did. " +
			"A solution that follows no method is shown in its own lines. " +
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
		reviewed := solve.Review(cases.In)
		write := printReview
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
	name := "link"
	text := source
	if !review.HasLink(source) && !strings.Contains(source, "://") {
		file, err := cli.Interruptible(cmd.Context(), func() (userfile.File, error) { return userfile.Read(source, largestFile) })
		if err != nil {
			return review.Reconstruction{}, err
		}
		if err := load.CheckSolve(source, file.Text); err != nil {
			return review.Reconstruction{}, err
		}
		name = userfile.DisplayName(source)
		text = file.Text
	}
	solve, err := review.Read(text)
	if err == nil {
		cli.PrintNote(cmd, name, solve.Note)
	}
	return solve, puzzles.Locate(name, err)
}

func printReviewJSON(ctx context.Context, w io.Writer, reviewed review.Review) error {
	result := reviewJSON{reviewed.Method, reviewed.Solved, []reviewStageJSON{}, reviewed.Rest.String(), reviewed.Linear.String()}
	for _, stage := range reviewed.Stages {
		if err := stage.FindBest(ctx); err != nil {
			return err
		}
		counts := stage.Moves.Counts()
		row := reviewStageJSON{Name: stage.Name, Case: stage.Case, Also: stage.Also, Moves: stage.Moves.String(), HTM: counts.HTM, STM: counts.STM}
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
	// A remark has no column of its own, which would lie beyond the longest stage and off the screen.
	line := func(name, turns, text, remark string) {
		if remark != "" {
			text += "  // " + safe.Line(remark)
		}
		fmt.Fprintln(w, strings.TrimRight(fmt.Sprintf("%-12s %5s  %s", name, turns, text), " "))
	}
	movesLine := func(name string, moves cube.Sequence, remark string) {
		line(name, strconv.Itoa(reviewed.Length(moves)), moves.String(), remark)
	}
	line(cmp.Or(reviewed.Method, "no method"), "turns", "moves", "")
	total := reviewed.Length(reviewed.Rest)
	for i, stage := range reviewed.Stages {
		total += reviewed.Length(stage.Moves)
		if reviewed.Method == "" {
			number := fmt.Sprint("line ", i+1)
			movesLine(number, stage.Moves, strings.TrimPrefix(stage.Name, number))
			continue
		}
		movesLine(stage.Name, stage.Moves, stage.Case)
		if err := stage.FindBest(ctx); err != nil {
			return err
		}
		switch {
		case !stage.HasBest:
			line("  shortest", "-", "the search gave up", "")
		case stage.Also != "":
			movesLine("  shortest", stage.Best, "with "+stage.Also)
		case reviewed.Length(stage.Moves) > 0:
			movesLine("  shortest", stage.Best, "")
		}
	}
	if len(reviewed.Rest) > 0 {
		movesLine("unfinished", reviewed.Rest, "")
	}
	unit := "face turns"
	if reviewed.SliceTurns {
		unit = "slice turns"
	}
	line("in all", strconv.Itoa(total), unit, "")
	if reviewed.Linear != nil {
		movesLine("linear", reviewed.Linear, "")
	}
	return nil
}
