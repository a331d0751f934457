package cubecmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/scriptcmd"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/search"
	"github.com/cubemaze/cubemaze/rublan/casemacro"
	"github.com/cubemaze/cubemaze/rublan/cases"
)

// longestAlgorithm is the highest --max-length, and beyond what any search reaches.
const longestAlgorithm = 100

type casesCommand struct {
	*cobra.Command

	goals     *scriptcmd.GoalFlags
	scheme    cube.Scheme
	choice    *choiceFlags
	maxLength int
	macro     string
	// sheet is read, and picture is written.
	sheet, picture string
	files          *cli.OutputFiles
	asJSON         *bool
	threads        *int
}

func newCasesCommand() *cobra.Command {
	c := casesCommand{scheme: cube.Western, Command: &cobra.Command{
		Use:   "cases --from GOAL --goal GOAL",
		Short: "List every case between two goals, each with a shortest algorithm",
		Long: "List every case that can stand between two goals, with its chance and a shortest algorithm. " +
			"Turns of U before and after are free, and the solved case is left out. " +
			"--rank fingers finds the quickest to turn instead, and --algs takes your own from a sheet: lines, CSV or a Markdown table. " +
			"With --rublan, print a script whose macro recognises and solves each case.",
		Example: `cubemaze cube cases --from f2l --goal oll
cubemaze cube cases --from oll --goal all --moves RUF --rublan mypll
cubemaze cube cases --from f2l --goal oll --moves RUF --rank fingers
cubemaze cube cases --from "f2l eo" --goal oll --picture corners.svg`,
		Args: cli.AtMost(0),
	}}
	c.goals = scriptcmd.AddUseFlag(c.Command)
	c.goals.Add("from", "", "start from the cubes where `GOAL` holds")
	c.goals.Add("goal", "all", "end where `GOAL` holds")
	addMovesFlag(c.Command)
	c.choice = addChoiceFlags(c.Command, "list `N` algorithms for each case; 0 is all up to --max-length")
	c.Flags().Var(cli.Optional(&c.maxLength, cli.WholeNumber(0, longestAlgorithm)), "max-length", "search for algorithms of at most `N` turns")
	c.Flags().StringVar(&c.sheet, "algs", "", "take the algorithms in `FILE` for the cases that they solve; - is standard input")
	cli.CompleteFlag(c.Command, "algs", cli.CompleteFiles)
	c.Flags().StringVar(&c.picture, "picture", "", "also draw a sheet to print into `FILE`, an .svg")
	cli.CompleteFlag(c.Command, "picture", cli.CompleteFiles)
	c.files = cli.AddForceFlag(c.Command)
	c.Flags().Var(cli.Optional(&c.macro, parseMacroName), "rublan", "print a script with the macro `NAME`")
	cli.AddChoiceFlag(c.Command, &c.scheme, "scheme", "draw in the colour scheme `NAME`", cube.Western, cube.Rubikarna)
	c.asJSON = cli.AddJSONFlag(c.Command)
	c.threads = cli.AddThreadsFlag(c.Command)
	c.RunE = func(*cobra.Command, []string) error { return c.run() }
	return c.Command
}

func parseMacroName(text string) (string, error) {
	forbidden := func(r rune) bool { return !unicode.IsGraphic(r) || unicode.IsSpace(r) || r == '#' || r == '$' }
	if text == "" || strings.ContainsFunc(text, forbidden) {
		return "", errors.New("want a macro's name: one word, without # or $")
	}
	return text, nil
}

func (c *casesCommand) run() error {
	if !c.Flags().Changed("from") {
		return cli.UsageErrorf("give --from GOAL: what holds already, such as f2l")
	}
	if err := cli.OnlyOne(c.Command, "rublan", "json"); err != nil {
		return err
	}
	from, err := c.goals.Goal("from")
	if err != nil {
		return err
	}
	to, err := c.goals.Goal("goal")
	if err != nil {
		return err
	}
	options, err := searchOptions(c.Command)
	if err != nil {
		return err
	}
	if err := c.preparePicture(); err != nil {
		return err
	}
	list, err := search.ListCases(from, to)
	if err != nil {
		return err
	}
	if err := c.adoptSheet(list); err != nil {
		return err
	}
	if err := c.solve(list, options); err != nil {
		return err
	}
	cases.NameAll(list)
	if err := c.writePicture(list); err != nil {
		return err
	}
	switch {
	case c.macro != "":
		err = c.printScript(list)
	case *c.asJSON:
		err = output.JSON(c.OutOrStdout(), casesOf(list.Cases))
	default:
		printCases(c.OutOrStdout(), list.Cases, to, c.scheme)
	}
	return errors.Join(err, unsolved(list.Cases))
}

// solve finds the algorithms that the sheet has not given, and sorts the cases by them.
func (c *casesCommand) solve(list *search.CaseList, options search.Options) error {
	bar := output.NewProgress(c.ErrOrStderr(), "Solving")
	defer bar.Clear()
	var solved []search.Case
	choice := c.choice.choice(c.maxLength)
	solve := func(one search.Case) search.Case {
		if !one.Own {
			return list.Choose(c.Context(), one, options, choice)
		}
		if choice.Count > 0 {
			one.Others = one.Others[:min(len(one.Others), choice.Count-1)]
		}
		return one
	}
	collect := func(one search.Case) {
		solved = append(solved, one)
		bar.Set(len(solved), len(list.Cases))
	}
	if err := cli.InOrder(c.Context(), *c.threads, slices.Values(list.Cases), solve, collect); err != nil {
		return err
	}
	list.Cases = solved
	list.Sort()
	return nil
}

func (c *casesCommand) printScript(list *search.CaseList) error {
	macro, err := casemacro.Write(list, c.macro)
	if err != nil {
		return err
	}
	if c.goals.Use != "" {
		fmt.Fprintf(c.OutOrStdout(), "USE %s\n\n", c.goals.Use)
	}
	fmt.Fprint(c.OutOrStdout(), macro)
	return nil
}

// unsolved returns an error if some cases have no algorithm, or else if some search was not finished.
// Those without an algorithm are sorted last.
func unsolved(list []search.Case) error {
	if first := slices.IndexFunc(list, func(c search.Case) bool { return len(c.Moves) == 0 }); first >= 0 {
		return fmt.Errorf("no algorithm for %s; case %d: %w", output.Count(len(list)-first, "case"), first+1, list[first].Err)
	}
	if first := slices.IndexFunc(list, func(c search.Case) bool { return c.Err != nil }); first >= 0 {
		return fmt.Errorf("case %d: %w", first+1, explainUnfinished(list[first].Err))
	}
	return nil
}
