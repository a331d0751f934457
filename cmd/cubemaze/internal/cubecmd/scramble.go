package cubecmd

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/scriptcmd"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/solver"
	"github.com/cubemaze/cubemaze/rublan/drill"
)

func newScrambleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scramble",
		Short: "Print scrambles of uniformly random states, or for a drill",
		Example: `cubemaze cube scramble
cubemaze cube scramble -n 5 --seed 1
cubemaze cube scramble --keep f2l
cubemaze cube scramble --method cfop --stage pll --case "T perm"`,
	}
	goals := scriptcmd.AddUseFlag(cmd)
	goals.Add("keep", "", "draw only from the states where `GOAL` holds, to drill what follows it")
	byMethod := addMethodFlags(cmd)
	scrambles := puzzles.NewScrambleCommand(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		scrambler, err := chooseScrambler(cmd, goals, byMethod)
		if err != nil {
			return err
		}
		return scrambles.Run(cmd, scrambler)
	}
	return cmd
}

func chooseScrambler(cmd *cobra.Command, goals *scriptcmd.GoalFlags, byMethod *methodFlags) (puzzles.Scrambler, error) {
	keep := cmd.Flags().Changed("keep")
	method := cmd.Flags().Changed("method")
	usageErr := cli.OnlyOne(cmd, "keep", "method")
	if !keep {
		usageErr = cmp.Or(usageErr, cli.RefuseFlags(cmd, "only gives names to --keep", "use"))
	}
	if !method {
		usageErr = cmp.Or(usageErr, cli.RefuseFlags(cmd, "needs a --method", "stage", "case", "scheme"))
	}
	switch {
	case usageErr != nil:
		return nil, usageErr
	case method:
		return byMethod.scrambler(cmd)
	case keep:
		kept, err := goals.Goal("keep")
		if err != nil {
			return nil, err
		}
		if ignored := kept.Ignored(cube.Solved()); ignored[cube.Up.Center()] && ignored[cube.Left.Center()] && ignored[cube.Front.Center()] {
			cli.PrintNote(cmd, "--keep", `a goal with by(...) keeps only the centres that it names; to keep a block on its centre, name that too, such as L`)
		}
		return keeping(kept), nil
	default:
		return solver.Scramble, nil
	}
}

// keeping scrambles to uniformly random states in which a goal holds.
func keeping(kept *goal.Goal) puzzles.Scrambler {
	return func(ctx context.Context, rng *rand.Rand) (cube.Sequence, error) {
		c, err := kept.Random(rng)
		if err != nil {
			return nil, err
		}
		solution, err := solver.Solve(ctx, c)
		return solution.Inverse().WithClockwiseHalves(), err
	}
}

// methodFlags choose the stage and the cases of a method that scrambles are made for.
type methodFlags struct {
	method, stage string
	cases         []string
	scheme        cube.Scheme
}

func addMethodFlags(cmd *cobra.Command) *methodFlags {
	f := &methodFlags{scheme: cube.Western}
	cmd.Flags().StringVar(&f.method, "method", "", "make scrambles for a stage of `SCRIPT`")
	cmd.Flags().StringVar(&f.stage, "stage", "", "leave the stages before `NAME` solved")
	cmd.Flags().StringArrayVar(&f.cases, "case", nil, "deal only the case that the stage prints as `TEXT`; may be repeated")
	cli.AddChoiceFlag(cmd, &f.scheme, "scheme", "take the colour scheme `NAME`", cube.Western, cube.Rubikarna)
	cli.CompleteFlag(cmd, "method", scriptcmd.CompleteScripts())
	return f
}

func (f *methodFlags) scrambler(cmd *cobra.Command) (puzzles.Scrambler, error) {
	stage, err := f.findStage(cmd)
	if err != nil {
		return nil, err
	}
	chosen, err := f.findCases(cmd.Context(), stage)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, rng *rand.Rand) (cube.Sequence, error) {
		deal := stage.Deal
		if len(chosen) > 0 {
			deal = chosen[rng.IntN(len(chosen))].Deal
		}
		problem, err := deal(ctx, rng)
		return problem.Setup(), err
	}, nil
}

func (f *methodFlags) findStage(cmd *cobra.Command) (*drill.Stage, error) {
	var puzzle cube.Puzzle
	if cmd.Flags().Changed("scheme") {
		puzzle.Scheme = f.scheme
	}
	program, err := scriptcmd.CompileToRun(cmd, f.method, puzzle, "")
	if err != nil {
		return nil, err
	}
	method, err := drill.New(cmd.Context(), program, cube.Down)
	if err != nil {
		return nil, err
	}
	if f.stage == "" {
		var names []string
		for _, stage := range method.Stages() {
			names = append(names, stage.Name)
		}
		return nil, cli.UsageErrorf("give a --stage; those of %s are %s", f.method, strings.Join(names, ", "))
	}
	stage, err := method.Stage(f.stage)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.method, err)
	}
	return stage, nil
}

// findCases returns the cases that --case names. Without that flag it returns none, and any case may be dealt.
func (f *methodFlags) findCases(ctx context.Context, stage *drill.Stage) ([]*drill.Case, error) {
	if len(f.cases) == 0 {
		return nil, nil
	}
	all, err := stage.Cases(ctx)
	if err != nil {
		return nil, err
	}
	var chosen []*drill.Case
	for _, text := range f.cases {
		matches, err := drill.Match(all, text)
		if err != nil {
			return nil, fmt.Errorf("%s, stage %s: %w", f.method, stage.Name, err)
		}
		chosen = append(chosen, matches...)
	}
	return chosen, nil
}
