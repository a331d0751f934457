package cubecmd

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/scriptcmd"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/drill"
)

// drillFlags choose the stage and the cases of a method that scrambles are made for.
type drillFlags struct {
	method, stage string
	cases         []string
	scheme        cube.Scheme
}

func addDrillFlags(cmd *cobra.Command) *drillFlags {
	f := &drillFlags{scheme: cube.Western}
	cmd.Flags().StringVar(&f.method, "method", "", "make scrambles for a stage of `SCRIPT`")
	cmd.Flags().StringVar(&f.stage, "stage", "", "leave the stages before `NAME` solved")
	cmd.Flags().StringArrayVar(&f.cases, "case", nil, "deal only the case that the stage prints as `TEXT`; may be repeated")
	cli.AddChoiceFlag(cmd, &f.scheme, "scheme", "take the colour scheme `NAME`", cube.Western, cube.Rubikarna)
	cli.CompleteFlag(cmd, "method", scriptcmd.CompleteScripts())
	return f
}

func (f *drillFlags) scrambler(cmd *cobra.Command) (scrambler, error) {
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

func (f *drillFlags) findStage(cmd *cobra.Command) (*drill.Stage, error) {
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

func (f *drillFlags) findCases(ctx context.Context, stage *drill.Stage) (chosen []*drill.Case, err error) {
	if len(f.cases) == 0 {
		return nil, nil
	}
	all, err := stage.Cases(ctx)
	if err != nil {
		return nil, err
	}
	for _, text := range f.cases {
		matches, err := drill.Match(all, text)
		if err != nil {
			return nil, fmt.Errorf("%s, stage %s: %w", f.method, stage.Name, err)
		}
		chosen = append(chosen, matches...)
	}
	return chosen, nil
}
